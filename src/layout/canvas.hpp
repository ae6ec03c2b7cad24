#pragma once

#include <string_view>

#include "layout/paragraph.hpp"

namespace gridwright::layout {

/// Start is where reading starts.
enum class Align { Start, Centre, End };

struct Pen {
  double size = 10;
  TextRole role = TextRole::Note;
  Align align = Align::Start;
  Paint color = kBlack;
};

/// Adds shapes to a page. Its callers work as if all text ran from left to right; for a right-to-left puzzle it
/// mirrors every position within `area`, though never a glyph or a picture.
class Canvas {
 public:
  Canvas(Page& page, Box area, bool right_to_left, Measurer& measurer)
      : page_(page), area_(area), right_to_left_(right_to_left), measurer_(measurer) {}

  Measurer& measurer() const { return measurer_; }
  bool right_to_left() const { return right_to_left_; }

  void fill(Box box, Paint color);
  void line(Point from, Point to, double width, Paint color = kBlack);
  /// A horizontal line that stays within `box`'s sides, along its top.
  void rule(Box box, double width, Paint color = kBlack);
  void outline(Box box, double width, Paint color = kBlack);
  void polyline(Polyline shape);
  void ring(Ring shape);
  void image(Image shape);

  /// A number or a few letters, shrunk if need be to stay inside `frame`.
  void word(std::string_view text, const Font& font, Box frame, double baseline, Pen pen);
  /// One line of a paragraph, shrunk if it is wider than `frame`.
  void text_line(const Paragraph& paragraph, const TextLine& line, Box frame, double baseline, Pen pen);
  /// From the top of `frame`, shrunk if need be to stay inside it. Returns the height that it takes.
  double paragraph(const Paragraph& paragraph, Box frame, Pen pen);

 private:
  Point mirrored(Point point) const;
  Box mirrored(Box box) const;
  /// Of text `width` wide, on the page.
  double left_end(Box frame, double width, Align align) const;

  Page& page_;
  Box area_;
  bool right_to_left_;
  Measurer& measurer_;
};

/// The largest size, up to `size`, at which a paragraph fits `room`.
double size_to_fit(const Paragraph& paragraph, Size room, double size);
double height_of(const Paragraph& paragraph, double width, double size);

}  // namespace gridwright::layout
