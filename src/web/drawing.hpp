#pragma once

#include <string>

#include "layout/measurer.hpp"
#include "web/edition.hpp"

namespace gridwright::web {

/// The grid as print draws it, less its letters and a codeword's key. The table of cells, which holds the letters
/// and the solver's highlights, goes between its two layers.
struct Drawing {
  std::string under, over;  // SVG elements
  layout::Box cells;        // where the cells are, as fractions of the whole
  int unknown_pictures = 0;
};

/// In cells.
layout::Size drawing_size(const Edition& edition);

enum class Showing {
  Puzzle,
  Solver,  // the puzzle, with the solution's pictures held ready
  Solution,
};

Drawing draw_grid(const Edition& edition, Showing showing, layout::Measurer& measurer);

}  // namespace gridwright::web
