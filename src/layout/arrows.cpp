#include <algorithm>
#include <cmath>

#include "layout/grid_scene.hpp"

namespace gridwright::layout {
namespace {

Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }

/// Each coordinate is -1, 0 or 1.
Point signs_of(Direction direction) {
  const Pos by = step({0, 0}, direction);
  return {static_cast<double>(by.col), static_cast<double>(by.row)};
}

Point unit(Direction direction) {
  const Point signs = signs_of(direction);
  return signs * (1 / std::hypot(signs.x, signs.y));
}

/// The arrow's line as far as its head, in a cell of side 1.
std::vector<Point> route(const Arrow& arrow, const ArrowShape& shape) {
  const Point from = signs_of(arrow.from), to = signs_of(arrow.to), inward = unit(opposite(arrow.from));
  const Point middle{0.5, 0.5};
  const bool straight = arrow.to == opposite(arrow.from);
  if (arrow.continues_word && !straight) {
    // It hugs the outside of the turn, and touches no side that a clue could be behind.
    const double leg = shape.head_length + 0.03;
    const Point bend = middle + from * -0.36 + to * (0.46 - leg - shape.head_length / 2);
    return {bend + inward * -std::max(shape.bend_start, 0.1), bend, bend + unit(arrow.to) * (leg / 2)};
  }
  const double offset = std::isfinite(arrow.offset) ? std::clamp(arrow.offset, 0.0, 1.0) : 0.5;
  // A bent arrow keeps to the side that its answer leaves from, clear of the letter.
  const auto along = [&](double heading) {
    return straight || offset != 0.5 ? offset : 0.5 - heading * (0.5 - shape.bend_side_offset);
  };
  Point start = middle + from * 0.5;
  if (from.x == 0) start.x = along(to.x);
  if (from.y == 0) start.y = along(to.y);
  if (straight) return {start, start + inward * shape.stem};
  Point bend = start + inward * shape.bend_start;
  // One that turns back on itself goes further in first, so that its head stays in the cell.
  const auto overshoots = [&] {
    const Point tip = bend + unit(arrow.to) * (shape.bend_end + shape.head_length);
    return (from.x != 0 && (tip.x - 0.5) * from.x > 0.44) || (from.y != 0 && (tip.y - 0.5) * from.y > 0.44);
  };
  for (double length = shape.bend_start; length < 0.7 && overshoots(); length += 0.02) bend = bend + inward * 0.02;
  return {start, bend, bend + unit(arrow.to) * shape.bend_end};
}

void draw_arrow(const GridScene& scene, Pos pos, const Arrow& arrow) {
  const ArrowShape& shape = scene.theme.arrows;
  const Box box = scene.box(pos);
  const auto placed = [&](std::vector<Point> points) {
    for (Point& point : points) point = Point{box.x, box.y} + point * std::min(box.width, box.height);
    return points;
  };
  std::vector<Point> line = route(arrow, shape);
  const Point neck = line.back(), heading = unit(arrow.to),
              wing = Point{-heading.y, heading.x} * (shape.head_width / 2);
  line.back() = neck + heading * (shape.head_length / 4);  // into the head, so that no seam shows
  const Paint color = scene.ink_on(pos, scene.paint(&ThemeColors::bar));
  if (const double width = scene.line_width(scene.theme.proportions.arrow); width > 0) {
    scene.canvas.polyline({placed(line), PathStyle::Mitred, width, color});
  }
  scene.canvas.polyline(
      {placed({neck + wing, neck + heading * shape.head_length, neck + wing * -1}), PathStyle::Filled, 0, color});
}

template <typename Wanted>
std::optional<Direction> find_direction(Pos from, Wanted wanted) {
  // Sides come before corners.
  for (const int number : {6, 0, 2, 4, 7, 1, 3, 5}) {
    if (wanted(step(from, static_cast<Direction>(number)))) return static_cast<Direction>(number);
  }
  return std::nullopt;
}

void draw_implied_arrow(const GridScene& scene, Pos clue_cell, ClueId id, double place) {
  const Path path = scene.index().cells(*scene.index().clue(id));
  if (path.empty() || !scene.is_drawn(path[0])) return;
  const auto from = find_direction(
      path[0], [&](Pos pos) { return scene.puzzle.grid.contains(pos) && scene.owner(pos) == clue_cell; });
  if (!from) return;
  const auto to = path.size() > 1 ? find_direction(path[0], [&](Pos pos) { return pos == path[1]; }) : opposite(*from);
  const auto stored = [&](const Arrow& arrow) { return arrow.to == to && !arrow.continues_word; };
  if (!to || std::ranges::any_of(scene.cell(path[0]).arrows, stored)) return;
  const bool level = signs_of(*from).y == 0 && *to == opposite(*from) && scene.cell(clue_cell).span.rows == 1;
  draw_arrow(scene, path[0], {.from = *from, .offset = level ? place : 0.5, .to = *to});
}

}  // namespace

void draw_arrows(const GridScene& scene, const CluePlaces& places) {
  for (const Pos pos : scene.cells()) {
    for (const Arrow& arrow : scene.cell(pos).arrows) {
      if (!arrow.hidden) draw_arrow(scene, pos, arrow);
    }
    for (const ClueId id : scene.cell(pos).clues) {
      if (const auto place = places.find(id); place != places.end()) draw_implied_arrow(scene, pos, id, place->second);
    }
  }
}

}  // namespace gridwright::layout
