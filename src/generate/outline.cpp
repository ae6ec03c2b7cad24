#include "generate/outline.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/strings.hpp"

namespace gridwright {
namespace {

/// `x` runs from 0 on the middle line to 1 at either side, and `y` from -1 at the top to 1 at the bottom.
struct NamedShape {
  std::string_view name;
  bool (*contains)(double x, double y);
};

bool in_heart(double x, double y) {
  const bool in_lobe = (x - 0.49) * (x - 0.49) + (y + 0.45) * (y + 0.45) <= 0.29;
  return in_lobe || (y > -0.45 && x <= 1 && x + y * 0.9 <= 0.93);
}

bool in_star(double x, double y) {
  // Five lines through the points bound it, and a place inside is behind at least four.
  constexpr double kNormals[][2] = {{0, -1}, {0.951, -0.309}, {0.588, 0.809}, {-0.588, 0.809}, {-0.951, -0.309}};
  const auto is_behind = [&](const double(&normal)[2]) { return normal[0] * x + normal[1] * (y - 0.12) <= 0.41; };
  return std::ranges::count_if(kNormals, is_behind) >= 4;
}

constexpr NamedShape kShapes[] = {
    {"rectangle", [](double, double) { return true; }},
    {"circle", [](double x, double y) { return x * x + y * y <= 1; }},
    {"diamond", [](double x, double y) { return x + std::abs(y) <= 1.01; }},
    {"triangle", [](double x, double y) { return 2 * x <= y + 1.1; }},
    {"cross", [](double x, double y) { return x <= 0.42 || std::abs(y) <= 0.42; }},
    {"heart", in_heart},
    {"star", in_star},
};

}  // namespace

std::optional<GridSize> Outline::fixed_size() const {
  return drawn.empty() ? size : GridSize{drawn.width(), drawn.height()};
}

Grid<char> Outline::cells(GridSize at) const {
  if (!drawn.empty()) return drawn;
  const auto* named = shape.empty() ? kShapes : std::ranges::find(kShapes, shape, &NamedShape::name);
  if (named == std::end(kShapes))
    throw Error(fmt::format("there is no shape \"{}\"; there are {}", shape, join(shape_names(), ", ")));
  Grid<char> inside(at.width, at.height);
  for (const Pos pos : inside.positions()) {
    const double x = std::abs(2 * pos.col + 1 - at.width), y = 2 * pos.row + 1 - at.height;
    inside[pos] = static_cast<char>(named->contains(x / at.width, y / at.height));
  }
  return inside;
}

GridSize Outline::size_for(int cell_count, int side) const {
  const auto is_enough = [&] {
    if (side * side < cell_count) return false;
    const Grid<char> inside = cells({side, side});
    return std::count(inside.begin(), inside.end(), 1) >= cell_count;
  };
  while (side < kMaxGridSide && !is_enough()) ++side;
  return {side, side};
}

std::vector<std::string> shape_names() {
  std::vector<std::string> names;
  for (const NamedShape& shape : kShapes) names.emplace_back(shape.name);
  return names;
}

std::string to_string(GridSize size) { return fmt::format("{}x{}", size.width, size.height); }

}  // namespace gridwright
