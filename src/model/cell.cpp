#include "model/cell.hpp"

namespace gridwright {

const std::string& solution_along(const Cell& cell, Axis axis) {
  return axis == Axis::Down && cell.differs_down && !cell.alternatives.empty() ? cell.alternatives[0] : cell.solution;
}

bool is_letter(const Grid<Cell>& grid, Pos pos) { return grid.contains(pos) && grid[pos].kind == CellKind::Letter; }

bool has_bar(const Grid<Cell>& grid, Pos pos, Side side) {
  const Pos neighbour = step(pos, toward(side));
  return grid[pos].bars[side] || (grid.contains(neighbour) && grid[neighbour].bars[opposite(side)]);
}

void set_bar(Grid<Cell>& grid, Pos pos, Side side, bool present) {
  const Pos neighbour = step(pos, toward(side));
  const bool held_here = side == Side::Top || side == Side::Left || !grid.contains(neighbour);
  grid[pos].bars[side] = present && held_here;
  if (grid.contains(neighbour)) grid[neighbour].bars[opposite(side)] = present && !held_here;
}

}  // namespace gridwright
