#include "edit/symmetry.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"

namespace gridwright {
namespace {

/// Each of a cell's eight symmetries is some choice of these three steps, in this order.
struct Motion {
  bool transpose = false, flip_rows = false, flip_cols = false;
};

constexpr Motion kStay{}, kHalfTurn{false, true, true}, kLeftRight{false, false, true}, kTopBottom{false, true, false};
constexpr Motion kDiagonal{true, false, false}, kAntiDiagonal{true, true, true};
constexpr Motion kClockwise{true, false, true}, kAnticlockwise{true, true, false};

std::vector<Motion> motions_of(Symmetry symmetry) {
  switch (symmetry) {
    case Symmetry::None:
      break;
    case Symmetry::HalfTurn:
      return {kStay, kHalfTurn};
    case Symmetry::QuarterTurn:
      return {kStay, kClockwise, kHalfTurn, kAnticlockwise};
    case Symmetry::LeftRight:
      return {kStay, kLeftRight};
    case Symmetry::TopBottom:
      return {kStay, kTopBottom};
    case Symmetry::BothMirrors:
      return {kStay, kLeftRight, kTopBottom, kHalfTurn};
    case Symmetry::Diagonal:
      return {kStay, kDiagonal};
    case Symmetry::AntiDiagonal:
      return {kStay, kAntiDiagonal};
    case Symmetry::BothDiagonals:
      return {kStay, kDiagonal, kAntiDiagonal, kHalfTurn};
    case Symmetry::Full:
      return {kStay, kClockwise, kHalfTurn, kAnticlockwise, kLeftRight, kTopBottom, kDiagonal, kAntiDiagonal};
  }
  return {kStay};
}

Pos moved(const Grid<Cell>& grid, Pos pos, Motion motion) {
  if (motion.transpose && grid.width() != grid.height()) {
    throw Error(
        fmt::format("this symmetry needs a square grid, not {}x{}; change edit.symmetry", grid.width(), grid.height()));
  }
  if (motion.transpose) pos = {pos.col, pos.row};
  return {motion.flip_rows ? grid.height() - 1 - pos.row : pos.row,
          motion.flip_cols ? grid.width() - 1 - pos.col : pos.col};
}

template <typename T>
void add_once(std::vector<T>& items, const T& item) {
  if (std::ranges::find(items, item) == items.end()) items.push_back(item);
}

}  // namespace

void check_inside(const Grid<Cell>& grid, Pos pos) {
  if (grid.contains(pos)) return;
  throw Error(fmt::format("{} is outside the {}x{} grid", to_string(pos), grid.width(), grid.height()));
}

std::vector<Pos> symmetric_cells(const Grid<Cell>& grid, Pos pos, Symmetry symmetry) {
  check_inside(grid, pos);
  std::vector<Pos> cells;
  for (const Motion motion : motions_of(symmetry)) add_once(cells, moved(grid, pos, motion));
  return cells;
}

std::vector<Edge> symmetric_edges(const Grid<Cell>& grid, Edge edge, Symmetry symmetry) {
  check_inside(grid, edge.pos);
  std::vector<Edge> edges;
  for (const Motion motion : motions_of(symmetry)) {
    const Pos pos = moved(grid, edge.pos, motion), beyond = moved(grid, step(edge.pos, toward(edge.side)), motion);
    for (const Side side : {Side::Top, Side::Right, Side::Bottom, Side::Left}) {
      const bool known_from_beyond = std::ranges::find(edges, Edge{beyond, opposite(side)}) != edges.end();
      if (step(pos, toward(side)) == beyond && !known_from_beyond) add_once(edges, {pos, side});
    }
  }
  return edges;
}

}  // namespace gridwright
