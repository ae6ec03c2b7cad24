#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/puzzle.hpp"

// How people name parts of a puzzle on the command line. The parsers throw if it has no such part.
namespace gridwright {

/// "R3C5", counting from 1.
std::string cell_name(Pos pos);
/// "R3C5" or "3,5".
Pos parse_cell(const Puzzle& puzzle, std::string_view name);
/// "17A", "17D" or "17 Across".
const Entry& parse_entry(const Puzzle& puzzle, std::string_view name);
/// A cell, an entry, or a rectangle between two cells, as "R1C1:R5C5".
std::vector<Pos> parse_area(const Puzzle& puzzle, std::string_view name);

}  // namespace gridwright
