#pragma once

#include <vector>

#include "model/document.hpp"

namespace gridwright {

/// One side of a cell.
struct Edge {
  Pos pos;
  Side side = Side::Top;
  bool operator==(const Edge&) const = default;
};

// Each gives the thing itself first, then its images, none twice. They throw if `pos` is outside the grid, or the
// symmetry needs a square grid and this is not one.
std::vector<Pos> symmetric_cells(const Grid<Cell>& grid, Pos pos, Symmetry symmetry);
std::vector<Edge> symmetric_edges(const Grid<Cell>& grid, Edge edge, Symmetry symmetry);

/// Throws unless `pos` is in the grid.
void check_inside(const Grid<Cell>& grid, Pos pos);

}  // namespace gridwright
