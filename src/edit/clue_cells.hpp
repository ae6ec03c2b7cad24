#pragma once

#include <optional>
#include <vector>

#include "model/puzzle.hpp"

// The cells that hold an arrowword's clues. move_clue_to_cell puts one clue in one.
namespace gridwright {

/// The cell that shows the entry's clue.
std::optional<Pos> clue_cell_of(const Puzzle& puzzle, EntryId entry);
/// The cells that could: those touching its first that take no letter.
std::vector<Pos> clue_cell_choices(const Puzzle& puzzle, EntryId entry);

/// Makes a clue cell, and moves into it the clues of the entries that start after it and below it, unless they are in
/// cells already.
void make_clue_cell(Puzzle& puzzle, Pos pos);
/// Takes the entry's clue out of its cell, with its arrow, and back to Across, Down or another printed list.
void move_clue_out_of_cell(Puzzle& puzzle, EntryId entry);

}  // namespace gridwright
