#pragma once

#include <optional>
#include <string>

#include "edit/targets.hpp"

namespace gridwright {

/// The squares that a puzzle may use.
struct Outline {
  /// If unset, as large as the words need.
  std::optional<GridSize> size;
  /// One of shape_names; empty for a plain rectangle.
  std::string shape;
  /// A shape of the user's own, which outranks the other two: 1 for each square that is in it.
  Grid<char> drawn;

  bool is_shaped() const { return !drawn.empty() || (!shape.empty() && shape != "rectangle"); }
  std::optional<GridSize> fixed_size() const;
  /// Its squares at this size, which a drawn one ignores.
  Grid<char> squares(GridSize at) const;
  /// The least square size at which it has this many squares, and a side of at least `side`.
  GridSize size_for(int square_count, int side) const;
};

std::vector<std::string> shape_names();

/// "15x13".
std::string to_string(GridSize size);

}  // namespace gridwright
