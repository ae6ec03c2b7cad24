#include "layout/grid_changes.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <tuple>

namespace gridwright::layout {
namespace {

Box around(std::span<const Point> points, double reach) {
  if (points.empty()) return {};
  const auto [left, right] = std::ranges::minmax(points, {}, &Point::x);
  const auto [top, bottom] = std::ranges::minmax(points, {}, &Point::y);
  return Box{left.x, top.y, right.x - left.x, bottom.y - top.y}.inset(-reach);
}

struct Bounds {
  Box operator()(const Fill& fill) const { return fill.box; }
  Box operator()(const Image& image) const { return image.box; }
  Box operator()(const Line& line) const { return around({{line.from, line.to}}, line.width); }
  Box operator()(const Ring& ring) const { return around({{ring.from, ring.to}}, ring.radius + ring.width); }
  // A mitre reaches past its corner.
  Box operator()(const Polyline& shape) const {
    return around(shape.points, shape.width * (shape.style == PathStyle::Rounded ? 0.5 : 2));
  }
  // A glyph, above all a slanted one, may overhang its advance.
  Box operator()(const Text& text) const {
    const Box box = text.bounds();
    return {box.x - 0.25 * text.size, box.y, box.width + 0.5 * text.size, box.height};
  }
};

struct Placed {
  Box box;
  const PageShape* shape;
  std::size_t order;
  auto key() const { return std::tuple(box.y, box.x, box.width, box.height, shape->index()); }
};

std::vector<Placed> by_place(const Page& page) {
  std::vector<Placed> shapes;
  shapes.reserve(page.shapes.size());
  for (const PageShape& shape : page.shapes) shapes.push_back({bounds_of(shape), &shape, shapes.size()});
  std::ranges::stable_sort(shapes, {}, &Placed::key);
  return shapes;
}

}  // namespace

Box bounds_of(const PageShape& shape) { return std::visit(Bounds{}, shape); }

std::vector<Box> changed_areas(const Page& before, const Page& after) {
  const std::vector<Placed> old = by_place(before), now = by_place(after);
  std::vector<Box> areas;
  // For each shape that was there before, where it came then, counting from 1.
  std::vector<std::size_t> old_order(now.size());
  auto was = old.begin(), is = now.begin();
  while (was != old.end() || is != now.end()) {
    if (is == now.end() || (was != old.end() && was->key() < is->key())) {
      areas.push_back(was++->box);
    } else if (was == old.end() || is->key() < was->key() || *was->shape != *is->shape) {
      areas.push_back(is++->box);
    } else {
      old_order[is++->order] = was++->order + 1;
    }
  }
  // A shape that now comes after one that used to cover it, as a picture brought to the front, has changed too.
  std::size_t latest = 0;
  for (std::size_t i = 0; i < old_order.size(); ++i) {
    if (old_order[i] != 0 && old_order[i] < latest) areas.push_back(bounds_of(after.shapes[i]));
    latest = std::max(latest, old_order[i]);
  }
  return areas;
}

}  // namespace gridwright::layout
