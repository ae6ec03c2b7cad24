#pragma once

#include <pango/pangocairo.h>

#include <deque>
#include <map>
#include <unordered_map>

#include "layout/measurer.hpp"
#include "render/handles.hpp"

namespace gridwright::render {

/// Fonts are loaded at this one size, and scaled when painted.
inline constexpr double kReferenceSize = 100;

/// In ems, from its word's left end.
struct Glyph {
  std::uint32_t index = 0;
  float x = 0, y = 0;
};

/// Glyphs of one font, and the text that they stand for. All three lists run from left to right.
struct GlyphRun {
  cairo_scaled_font_t* font = nullptr;
  std::vector<Glyph> glyphs;
  std::vector<cairo_text_cluster_t> clusters;
  std::string text;
};

struct Word {
  std::vector<GlyphRun> runs;
  layout::Extent extent;
  std::u32string missing;
};

/// Turns text into glyphs a word at a time, and remembers each word: a book's clues share most of theirs.
class Shaper {
 public:
  Shaper();

  /// Calls `visit` with each word and each space, in logical order.
  template <typename Visit>
  void for_each_word(std::string_view text, const layout::Font& font, bool right_to_left, Visit visit) {
    Face& face = face_for(font);
    while (!text.empty()) {
      const std::string_view word = text.substr(0, text[0] == ' ' ? 1 : text.find(' '));
      visit(word_for(word, face, right_to_left));
      text.remove_prefix(word.size());
    }
  }

  bool has_family(const std::string& family);

 private:
  struct Hash {
    using is_transparent = void;
    std::size_t operator()(std::string_view text) const { return std::hash<std::string_view>{}(text); }
  };
  struct Face {
    layout::Font font;
    Handle<PangoContext, g_object_unref> context;
    std::unordered_map<std::string, Word, Hash, std::equal_to<>> words[2];  // by direction
  };
  struct LoadedFont {
    Handle<PangoFont, g_object_unref> font;
    cairo_scaled_font_t* scaled = nullptr;
    std::unordered_map<PangoGlyph, layout::Extent> ink;
  };

  Face& face_for(const layout::Font& font);
  const Word& word_for(std::string_view text, Face& face, bool right_to_left);
  void add_item(Word& word, std::string_view text, PangoItem& item);
  LoadedFont& loaded(PangoFont* font);

  Handle<PangoFontMap, g_object_unref> font_map_;
  Handle<PangoAttrList, pango_attr_list_unref> attributes_;
  Handle<PangoGlyphString, pango_glyph_string_free> glyphs_;
  std::deque<Face> faces_;
  std::map<PangoFont*, LoadedFont> fonts_;
  std::map<std::string, bool> families_;
};

}  // namespace gridwright::render
