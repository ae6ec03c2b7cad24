#include "render/shaper.hpp"

#include <algorithm>
#include <span>
#include <stdexcept>

#include "render/fonts.hpp"

namespace gridwright::render {
namespace {

constexpr double kEm = kReferenceSize * PANGO_SCALE;

// Naming these keeps a page the same on machines that have other fonts too. fonts.cpp orders the rest.
constexpr const char* kSansFallbacks =
    ",Noto Sans,Noto Sans Hebrew,Noto Naskh Arabic,Noto Sans Math,Noto Sans Symbols,Noto Sans Symbols2";
constexpr const char* kSerifFallbacks = ",Noto Serif Hebrew";

std::string family_list(const std::string& family) {
  return family + (family == layout::kSerifFamily ? kSerifFallbacks : "") + kSansFallbacks;
}

/// A joiner or a variation selector has no glyph, but is still part of the text that a reader copies.
void add_unseen(GlyphRun& run, std::string_view text) {
  if (run.clusters.empty()) return;
  run.clusters.back().num_bytes += static_cast<int>(text.size());
  run.text += text;
}

}  // namespace

std::string drawable_text(std::string_view text) {
  if (text.empty()) return {};
  const Handle<char, g_free> valid(g_utf8_make_valid(text.data(), static_cast<gssize>(text.size())));
  std::string result;
  for (const char* at = valid.get(); *at; at = g_utf8_next_char(at)) {
    const gunichar c = g_utf8_get_char(at);
    const bool is_noncharacter = (c >= 0xFDD0 && c <= 0xFDEF) || (c & 0xFFFE) == 0xFFFE;
    result += is_noncharacter ? std::string_view("\uFFFD") : std::string_view(at, g_utf8_next_char(at));
  }
  return result;
}

Shaper::Shaper() : font_map_(new_font_map()), attributes_(pango_attr_list_new()), glyphs_(pango_glyph_string_new()) {
  // Without ligatures, the text of a PDF can be searched and copied letter for letter.
  pango_attr_list_insert(attributes_.get(), pango_attr_font_features_new("liga=0,clig=0"));
}

Shaper::Face& Shaper::face_for(const layout::Font& font) {
  for (Face& face : faces_) {
    if (face.font == font) return face;
  }
  Face& face = faces_.emplace_back(Face{font, decltype(Face::context)(pango_font_map_create_context(font_map_.get()))});
  const Handle<cairo_font_options_t, cairo_font_options_destroy> options(cairo_font_options_create());
  cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options(face.context.get(), options.get());
  pango_context_set_round_glyph_positions(face.context.get(), false);
  pango_context_set_language(face.context.get(),
                             pango_language_from_string(font.language.empty() ? "en" : font.language.c_str()));

  const Handle<PangoFontDescription, pango_font_description_free> description(pango_font_description_new());
  pango_font_description_set_family(description.get(), drawable_text(family_list(font.family)).c_str());
  pango_font_description_set_weight(description.get(), font.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_style(description.get(), font.italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
  pango_font_description_set_absolute_size(description.get(), kEm);
  pango_context_set_font_description(face.context.get(), description.get());
  return face;
}

Shaper::LoadedFont& Shaper::loaded(PangoFont* font) {
  LoadedFont& entry = fonts_[font];
  if (!entry.font) {
    entry.font.reset(PANGO_FONT(g_object_ref(font)));
    entry.scaled = pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(font));
  }
  if (!entry.scaled || cairo_scaled_font_status(entry.scaled) != CAIRO_STATUS_SUCCESS)
    throw std::runtime_error("a font could not be loaded");
  return entry;
}

const std::vector<PathStep>& Shaper::outline_of(cairo_scaled_font_t* font, std::uint32_t glyph) {
  if (const auto known = outlines_.find({font, glyph}); known != outlines_.end()) return known->second;
  const Handle<cairo_surface_t, cairo_surface_destroy> surface(cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1));
  const Handle<cairo_t, cairo_destroy> context(cairo_create(surface.get()));
  const cairo_glyph_t alone{glyph, 0, 0};
  cairo_set_scaled_font(context.get(), font);
  cairo_glyph_path(context.get(), &alone, 1);
  const Handle<cairo_path_t, cairo_path_destroy> path(cairo_copy_path(context.get()));
  if (path->status != CAIRO_STATUS_SUCCESS)
    throw std::runtime_error(std::string("a letter could not be drawn: ") + cairo_status_to_string(path->status));
  constexpr PathStep::Kind kKinds[] = {PathStep::Move, PathStep::Line, PathStep::Curve, PathStep::Close};
  std::vector<PathStep>& steps = outlines_[{font, glyph}];
  for (const cairo_path_data_t* at = path->data; at < path->data + path->num_data; at += at->header.length) {
    PathStep& step = steps.emplace_back(PathStep{kKinds[at->header.type]});
    for (int i = 1; i < std::min(at->header.length, 4); ++i)
      step.points[i - 1] = {at[i].point.x / kReferenceSize, at[i].point.y / kReferenceSize};
  }
  return steps;
}

void Shaper::add_item(Word& word, std::string_view text, PangoItem& item) {
  if (!item.analysis.font) throw std::runtime_error("no fonts are installed; install fonts-noto-core");
  LoadedFont& font = loaded(item.analysis.font);
  const std::string_view part = text.substr(item.offset, item.length);
  pango_shape_with_flags(part.data(), item.length, text.data(), static_cast<int>(text.size()), &item.analysis,
                         glyphs_.get(), PANGO_SHAPE_NONE);
  const int count = glyphs_->num_glyphs;
  const int* starts = glyphs_->log_clusters;
  const bool backwards = item.analysis.level % 2 == 1;
  GlyphRun run{font.scaled};
  run.glyphs.reserve(count);
  run.clusters.reserve(count);
  for (int first = 0, end = 0; first < count; first = end) {
    while (end < count && starts[end] == starts[first]) ++end;
    const int next = backwards ? first - 1 : end;
    const std::string_view source =
        part.substr(starts[first], (next >= 0 && next < count ? starts[next] : item.length) - starts[first]);
    int drawn = 0;
    for (const PangoGlyphInfo& info : std::span(glyphs_->glyphs + first, end - first)) {
      const double x = word.extent.width + info.geometry.x_offset / kEm, y = info.geometry.y_offset / kEm;
      word.extent.width += info.geometry.width / kEm;
      if (info.glyph == PANGO_GLYPH_EMPTY) continue;
      const bool unknown = info.glyph & PANGO_GLYPH_UNKNOWN_FLAG;
      if (unknown) word.missing += static_cast<char32_t>(info.glyph & ~PANGO_GLYPH_UNKNOWN_FLAG);
      const PangoGlyph index = unknown ? 0 : info.glyph;
      const auto [ink, added] = font.ink.try_emplace(index);
      if (added) {
        PangoRectangle box;
        pango_font_get_glyph_extents(font.font.get(), index, &box, nullptr);
        ink->second = {0, -box.y / kEm, (box.y + box.height) / kEm};
      }
      word.extent.ascent = std::max(word.extent.ascent, ink->second.ascent - y);
      word.extent.descent = std::max(word.extent.descent, ink->second.descent + y);
      run.glyphs.push_back({index, static_cast<float>(x), static_cast<float>(y)});
      ++drawn;
    }
    if (drawn == 0) {
      add_unseen(run.glyphs.empty() && !word.runs.empty() ? word.runs.back() : run, source);
      continue;
    }
    run.clusters.push_back({static_cast<int>(source.size()), drawn});
    run.text += source;
  }
  if (!run.glyphs.empty()) word.runs.push_back(std::move(run));
}

const Word& Shaper::word_for(std::string_view text, Face& face, bool right_to_left) {
  auto& words = face.words[right_to_left];
  if (const auto found = words.find(text); found != words.end()) return found->second;

  const std::string source = drawable_text(text);
  GList* list =
      pango_itemize_with_base_dir(face.context.get(), right_to_left ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR,
                                  source.data(), 0, static_cast<int>(source.size()), attributes_.get(), nullptr);
  GList* ordered = pango_reorder_items(list);
  std::vector<Handle<PangoItem, pango_item_free>> items;
  for (GList* node = ordered; node; node = node->next) items.emplace_back(static_cast<PangoItem*>(node->data));
  g_list_free(ordered);
  g_list_free(list);

  Word word;
  for (const auto& item : items) add_item(word, source, *item);
  return words.emplace(text, std::move(word)).first->second;
}

bool Shaper::has_family(const std::string& family) {
  const auto [known, added] = families_.try_emplace(family, true);
  if (added) known->second = is_installed(family);
  return known->second;
}

}  // namespace gridwright::render
