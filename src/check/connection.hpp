#pragma once

#include <vector>

#include "model/puzzle.hpp"

namespace gridwright {

/// How the cells hang together through their entries. A cell that is in no entry is in no piece.
struct Connection {
  /// Largest first.
  std::vector<std::vector<Pos>> pieces;
  /// Cells that are all that joins two parts of a piece.
  std::vector<Pos> bottlenecks;
};

/// Only parts of at least `least_part` cells make a bottleneck.
Connection find_connection(const Puzzle& puzzle, std::size_t least_part);

}  // namespace gridwright
