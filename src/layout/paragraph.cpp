#include "layout/paragraph.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "base/unicode.hpp"
#include "layout/segmentation.hpp"

namespace gridwright::layout {
namespace {

constexpr char32_t kSoftHyphen = 0xAD, kNoBreakSpace = 0xA0;
// Wider words, in ems, are made ready to break anywhere. No column is narrower, and a cell rarely is.
constexpr double kLongWord = 8, kLongCrampedWord = 4;
// Past this many characters, measuring each prefix of a word would take too long.
constexpr std::size_t kMostPrefixes = 40;

bool is_line_end(char32_t c) { return c == '\n' || c == 0x2028 || c == 0x2029; }
bool is_gap(char32_t c) { return c == ' ' || c == '\t' || c == '\r' || c == kNoBreakSpace; }
/// Whether a line that starts after `c`, with no space between, would cut something like "e-mail" or "17-Across".
/// The punctuation of East Asian text, which has no spaces, does not count.
bool binds(char32_t c) { return c < 0x2000 ? is_space_or_punctuation(c) : c > 0x200A && c < 0x2E80; }
bool takes_hyphen(Break place) { return place == Break::InsideWord || place == Break::Hyphenation; }

}  // namespace

Paragraph::Paragraph(const RichText& text, ParagraphStyle style, Measurer& measurer) : style_(std::move(style)) {
  if (style_.cramped) {
    ascent_ = 0.8;
    descent_ = 0.24;
  }
  if (text.empty()) return;
  split(text);
  while (!fragments_.empty() && (fragments_.back().space || fragments_.back().text.empty())) fragments_.pop_back();
  if (fragments_.empty()) return;
  fragments_.back().after = Break::Forced;

  std::vector<Fragment> unmeasured = std::exchange(fragments_, {});
  fragments_.reserve(unmeasured.size());
  for (Fragment& fragment : unmeasured) add_measured(std::move(fragment), measurer);
  if (std::ranges::any_of(fragments_, takes_hyphen, &Fragment::after)) {
    hyphen_width_ = measurer.measure("-", style_.font, false).width;
  }
  for (std::size_t first = 0; first < fragments_.size();) {
    const TextLine line = next_line(first, std::numeric_limits<double>::infinity(), Break::Free);
    has_forced_break_ |= first > 0;
    width_ = std::max(width_, line.width);
    first = line.end;
  }
}

void Paragraph::split(const RichText& text) {
  const std::string plain = text.plain();
  const std::vector<bool> chances = line_break_chances(plain);
  const std::vector<std::uint8_t> levels = bidi_levels(plain, reads_right_to_left(plain, style_.right_to_left));
  fragments_.reserve(2 * std::ranges::count(plain, ' ') + 1);
  std::size_t at = 0;
  char32_t previous = 0;
  for (const TextRun& run : text.runs()) {
    for (std::string_view rest = run.text; !rest.empty();) {
      const std::size_t start = at, before = rest.size();
      const char32_t c = take_code_point(rest);
      at += before - rest.size();
      Fragment* last = fragments_.empty() ? nullptr : &fragments_.back();
      const bool at_line_start = !last || last->after == Break::Forced;
      if (is_line_end(c)) {
        if (last && at_line_start) fragments_.push_back({});
        if (last) fragments_.back().after = Break::Forced;
      } else if (is_gap(c)) {
        const Break after = c == kNoBreakSpace ? Break::NoBreakSpace : Break::Free;
        if (!at_line_start && !last->space) fragments_.push_back({" ", run.style, levels[start], after, true});
      } else if (is_invisible(c)) {
        if (last && last->after == Break::Joined && c == kSoftHyphen) last->after = Break::Hyphenation;
      } else {
        if (last && last->after == Break::Joined && chances[start]) {
          last->after = !style_.cramped && binds(previous) ? Break::NoBreakSpace : Break::Free;
        }
        previous = c;
        // Unicode allows no break at the space in "Quoi ?".
        if (last && last->space && last->after == Break::Free && !chances[start]) last->after = Break::NoBreakSpace;
        if (!last || last->after != Break::Joined || last->style != run.style || last->level != levels[start]) {
          fragments_.push_back({"", run.style, levels[start]});
        }
        if (c < 0x80) {
          fragments_.back().text += static_cast<char>(c);
        } else {
          fragments_.back().text += to_utf8(c);
        }
      }
    }
  }
}

Font Paragraph::font_for(const TextStyle& style) const {
  Font font = style_.font;
  font.bold |= style.bold;
  font.italic ^= style.italic;
  return font;
}

Extent Paragraph::measure(const Fragment& fragment, std::string_view text, Measurer& measurer) const {
  const bool backwards = fragment.level % 2 == 1;
  if (fragment.style == TextStyle{}) return measurer.measure(text, style_.font, backwards);
  const Extent full = measurer.measure(text, font_for(fragment.style), backwards);
  const double scale = scale_of(fragment.style);
  return {full.width * scale, full.ascent * scale, full.descent * scale};
}

void Paragraph::add_measured(Fragment fragment, Measurer& measurer) {
  fragment.extent = measure(fragment, fragment.text, measurer);
  ascent_ = std::max(ascent_, fragment.extent.ascent + rise_of(fragment.style));
  descent_ = std::max(descent_, fragment.extent.descent - rise_of(fragment.style));

  std::vector<std::size_t> points;
  if (style_.cramped && !fragment.space) points = measurer.hyphenation_points(fragment.text, style_.font.language);
  const bool anywhere = fragment.extent.width > (style_.cramped ? kLongCrampedWord : kLongWord);
  if (points.empty() && !anywhere) {
    fragments_.push_back(std::move(fragment));
    return;
  }

  // A part's width is what it adds to the word so far, so that the parts of an unbroken word sum to its kerned width.
  const std::string_view word = fragment.text;
  const std::vector<std::string> characters = graphemes(word);
  std::size_t start = 0, end = 0;
  double so_far = 0;
  for (const std::string& character : characters) {
    end += character.size();
    const bool listed = std::ranges::count(points, end) > 0;
    if (!listed && !anywhere && end < word.size()) continue;
    Fragment part{std::string(word.substr(start, end - start)), fragment.style, fragment.level};
    part.after = end == word.size() ? fragment.after : listed ? Break::Hyphenation : Break::InsideWord;
    part.extent = fragment.extent;
    part.extent.width = characters.size() > kMostPrefixes
                            ? measure(fragment, part.text, measurer).width
                            : measure(fragment, word.substr(0, end), measurer).width - so_far;
    so_far += part.extent.width;
    start = end;
    fragments_.push_back(std::move(part));
  }
}

TextLine Paragraph::next_line(std::size_t first, double room, Break weakest) const {
  TextLine best{first, first, 0, Break::Joined};
  double width = 0;
  for (std::size_t i = first; i < fragments_.size(); ++i) {
    const Fragment& fragment = fragments_[i];
    const double before = std::exchange(width, width + fragment.extent.width);
    const double shown = fragment.space ? before : width + (takes_hyphen(fragment.after) ? hyphen_width_ : 0);
    const bool found = best.end > first;
    if (found && !fragment.space && width > room) break;
    if (found && shown > room && !fragment.space) continue;
    if (fragment.after >= std::min(weakest, best.ending)) best = {first, i + 1, shown, fragment.after};
    if (fragment.after == Break::Forced) break;
  }
  return best;
}

Paragraph::Count Paragraph::count_lines(const Measure& measure) const {
  if (!has_forced_break_ && width_ <= measure.width + measure.hang) return {empty() ? 0 : 1};
  Count count;
  for (std::size_t first = 0; first < fragments_.size(); ++count.lines) {
    const double room = measure.width + (first == 0 ? measure.hang : 0);
    const TextLine line = next_line(first, room, measure.weakest);
    count.worst = std::min(count.worst, line.width > room ? Break::Joined : line.ending);
    first = line.end;
  }
  return count;
}

std::vector<TextLine> Paragraph::lines(const Measure& measure) const {
  std::vector<TextLine> all;
  for (std::size_t first = 0; first < fragments_.size(); first = all.back().end) {
    all.push_back(next_line(first, measure.width + (first == 0 ? measure.hang : 0), measure.weakest));
  }
  return all;
}

std::vector<LineRun> Paragraph::runs(const TextLine& line) const {
  std::vector<LineRun> all;
  for (std::size_t i = line.first; i < line.end; ++i) {
    const Fragment& fragment = fragments_[i];
    if (fragment.space && i + 1 == line.end) break;
    if (all.empty() || all.back().style != fragment.style || all.back().level != fragment.level) {
      all.push_back({"", fragment.style, fragment.level});
    }
    LineRun& run = all.back();
    run.text += fragment.text;
    run.extent = {run.extent.width + fragment.extent.width, std::max(run.extent.ascent, fragment.extent.ascent),
                  std::max(run.extent.descent, fragment.extent.descent)};
  }
  if (takes_hyphen(line.ending) && !all.empty()) {
    all.back().text += '-';
    all.back().extent.width += hyphen_width_;
  }
  if (all.size() < 2) return all;

  std::vector<std::uint8_t> levels(all.size());
  std::ranges::transform(all, levels.begin(), &LineRun::level);
  double x = 0;
  for (const std::int32_t index : visual_order(levels)) {
    all[index].x = x;
    x += all[index].extent.width;
  }
  return all;
}

}  // namespace gridwright::layout
