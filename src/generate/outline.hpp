#pragma once

#include <optional>
#include <string>

#include "edit/targets.hpp"

namespace gridwright {

/// The cells that a puzzle may use.
struct Outline {
  /// If unset, as large as the words need.
  std::optional<GridSize> size;
  /// One of shape_names; empty for a plain rectangle.
  std::string shape;
  /// A shape of the user's own, which outranks the other two: 1 for each cell that is in it.
  Grid<char> drawn;

  bool is_shaped() const { return !drawn.empty() || (!shape.empty() && shape != "rectangle"); }
  std::optional<GridSize> fixed_size() const;
  /// Its cells at this size, which a drawn one ignores.
  Grid<char> cells(GridSize at) const;
  /// The least cell size at which it has this many cells, and a side of at least `side`.
  GridSize size_for(int cell_count, int side) const;
};

std::vector<std::string> shape_names();

/// "15x13".
std::string to_string(GridSize size);

}  // namespace gridwright
