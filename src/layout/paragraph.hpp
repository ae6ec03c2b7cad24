#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "layout/measurer.hpp"
#include "model/rich_text.hpp"

namespace gridwright::layout {

/// How good a place is for ending a line, from worst to best.
enum class Break : std::uint8_t { Joined, InsideWord, NoBreakSpace, Hyphenation, Free, Forced };

struct ParagraphStyle {
  Font font;
  bool right_to_left = false;
  /// For clues in cells: lines are set close, and words are looked up in the hyphenation dictionary.
  bool cramped = false;
};

/// The room for each line, in ems.
struct Measure {
  double width = 0;
  double hang = 0;              // how much earlier than the others the first line starts
  Break weakest = Break::Free;  // anything worse is used only where a line could not end otherwise
};

struct TextLine {
  std::size_t first = 0, end = 0;  // its fragments
  double width = 0;
  Break ending = Break::Forced;
};

/// Part of a line, in one style and direction. Lengths are in ems of the paragraph's size.
struct LineRun {
  std::string text;
  TextStyle style;
  std::uint8_t level = 0;
  Extent extent;
  double x = 0;  // from the line's left end
};

/// Text measured once, which can then be broken into lines at any size and width for next to nothing.
class Paragraph {
 public:
  Paragraph() = default;
  Paragraph(const RichText& text, ParagraphStyle style, Measurer& measurer);

  bool empty() const { return fragments_.empty(); }
  /// Without any line breaks but the forced ones.
  double width() const { return width_; }
  double ascent() const { return ascent_; }
  double line_height() const { return ascent_ + descent_; }

  struct Count {
    int lines = 0;
    Break worst = Break::Forced;
  };
  Count count_lines(const Measure& measure) const;
  std::vector<TextLine> lines(const Measure& measure) const;
  /// In logical order.
  std::vector<LineRun> runs(const TextLine& line) const;

  Font font_for(const TextStyle& style) const;
  static double scale_of(const TextStyle& style) { return style.subscript || style.superscript ? 0.68 : 1; }
  static double rise_of(const TextStyle& style) { return style.superscript ? 0.34 : style.subscript ? -0.12 : 0; }

 private:
  /// A word, a part of one, or a space.
  struct Fragment {
    std::string text;
    TextStyle style;
    std::uint8_t level = 0;
    Break after = Break::Joined;
    bool space = false;
    Extent extent;
  };

  void split(const RichText& text);
  void add_measured(Fragment fragment, Measurer& measurer);
  Extent measure(const Fragment& fragment, std::string_view text, Measurer& measurer) const;
  TextLine next_line(std::size_t first, double room, Break weakest) const;

  ParagraphStyle style_;
  std::vector<Fragment> fragments_;
  double width_ = 0, ascent_ = 0.9, descent_ = 0.28, hyphen_width_ = 0;
  bool has_forced_break_ = false;
};

}  // namespace gridwright::layout
