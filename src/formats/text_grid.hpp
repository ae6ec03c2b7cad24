#pragma once

#include "formats/format.hpp"

namespace gridwright {

/// One row a line: # block, . empty, _ void, a letter for itself, [STAR] for several letters in one cell.
/// A | after a cell is a bar on its right. A line of - and + has a bar under each cell above that it marks -.
Format text_grid_format();

/// The puzzle's grid in that form, each row ending in a line break.
std::string grid_as_text(const Puzzle& puzzle);

}  // namespace gridwright
