#pragma once

#include <string>

#include "model/puzzle.hpp"

namespace gridwright {

/// The standard number of each cell that starts an entry, and 0 elsewhere, whatever the puzzle's scheme and labels.
Grid<int> standard_numbers(const Puzzle& puzzle);

/// What each cell shows at its top left, by the puzzle's scheme and the cells' own labels.
Grid<std::string> cell_labels(const Puzzle& puzzle);

}  // namespace gridwright
