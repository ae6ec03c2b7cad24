#include "layout/canvas.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "layout/segmentation.hpp"

namespace gridwright::layout {

Point Canvas::mirrored(Point point) const {
  return right_to_left_ ? Point{area_.x + area_.right() - point.x, point.y} : point;
}

Box Canvas::mirrored(Box box) const {
  if (right_to_left_) box.x = area_.x + area_.right() - box.right();
  return box;
}

double Canvas::left_end(Box frame, double width, Align align) const {
  const double share = align == Align::Start ? 0 : align == Align::Centre ? 0.5 : 1;
  return mirrored(Box{frame.x + share * (frame.width - width), 0, width, 0}).x;
}

void Canvas::fill(Box box, Paint color) { page_.shapes.emplace_back(Fill{mirrored(box), color}); }

void Canvas::line(Point from, Point to, double width, Paint color) {
  if (width > 0) page_.shapes.emplace_back(Line{mirrored(from), mirrored(to), width, color});
}

void Canvas::rule(Box box, double width, Paint color) {
  line({box.x + width / 2, box.y}, {box.right() - width / 2, box.y}, width, color);
}

void Canvas::outline(Box box, double width, Paint color) {
  const Point corners[] = {{box.x, box.y}, {box.right(), box.y}, {box.right(), box.bottom()}, {box.x, box.bottom()}};
  for (int i = 0; i < 4; ++i) line(corners[i], corners[(i + 1) % 4], width, color);
}

void Canvas::polyline(Polyline shape) {
  for (Point& point : shape.points) point = mirrored(point);
  page_.shapes.emplace_back(std::move(shape));
}

void Canvas::ring(Ring shape) {
  shape.from = mirrored(shape.from);
  shape.to = mirrored(shape.to);
  page_.shapes.emplace_back(shape);
}

void Canvas::image(Image shape) {
  shape.box = mirrored(shape.box);
  page_.shapes.emplace_back(std::move(shape));
}

void Canvas::word(std::string_view text, const Font& font, Box frame, double baseline, Pen pen) {
  const bool backwards = reads_right_to_left(text, false);
  const Extent extent = measurer_.measure(text, font, backwards);
  const double height = extent.ascent + extent.descent;
  if (height <= 0 || frame.width <= 0 || frame.height <= 0) return;
  const double size = std::min({pen.size, frame.width / std::max(extent.width, 1e-9), frame.height / height});
  // Shrunken letters keep their middle, rather than their baseline.
  baseline -= (pen.size - size) * extent.ascent / 2;
  baseline = std::min(std::max(baseline, frame.y + extent.ascent * size), frame.bottom() - extent.descent * size);
  page_.shapes.emplace_back(Text{std::string(text),
                                 font,
                                 size,
                                 backwards,
                                 {left_end(frame, extent.width * size, pen.align), baseline},
                                 extent.width * size,
                                 extent.ascent * size,
                                 extent.descent * size,
                                 pen.color,
                                 pen.role,
                                 mirrored(frame)});
}

void Canvas::text_line(const Paragraph& paragraph, const TextLine& line, Box frame, double baseline, Pen pen) {
  if (line.width <= 0 || frame.width <= 0) return;
  const double em = std::min(pen.size, frame.width / line.width);
  const double left = left_end(frame, line.width * em, pen.align);
  for (LineRun& run : paragraph.runs(line)) {
    const Point origin{left + run.x * em, baseline - Paragraph::rise_of(run.style) * em};
    const double width = run.extent.width * em, stroke = std::max(0.05 * em, 0.75);
    for (const auto& [wanted, drop] : {std::pair{run.style.underline, 0.14}, std::pair{run.style.strike, -0.28}}) {
      const double y = origin.y + drop * em;
      if (wanted) page_.shapes.emplace_back(Line{{origin.x, y}, {origin.x + width, y}, stroke, pen.color});
    }
    if (trim(run.text).empty()) continue;
    page_.shapes.emplace_back(Text{
        std::move(run.text), paragraph.font_for(run.style), em * Paragraph::scale_of(run.style), run.level % 2 == 1,
        origin, width, run.extent.ascent * em, run.extent.descent * em, pen.color, pen.role, mirrored(frame)});
  }
}

double Canvas::paragraph(const Paragraph& paragraph, Box frame, Pen pen) {
  if (frame.width <= 0 || frame.height <= 0) return 0;
  pen.size = size_to_fit(paragraph, {frame.width, frame.height}, pen.size);
  double height = 0;
  for (const TextLine& line : paragraph.lines({frame.width / pen.size})) {
    text_line(paragraph, line, frame, frame.y + height + paragraph.ascent() * pen.size, pen);
    height += paragraph.line_height() * pen.size;
  }
  return height;
}

double height_of(const Paragraph& paragraph, double width, double size) {
  return paragraph.count_lines({width / size}).lines * paragraph.line_height() * size;
}

double size_to_fit(const Paragraph& paragraph, Size room, double size) {
  while (size > 1e-3 && height_of(paragraph, room.width, size) > room.height + 1e-9) size *= 0.96;
  return size;
}

}  // namespace gridwright::layout
