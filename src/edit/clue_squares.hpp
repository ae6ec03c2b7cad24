#pragma once

#include <optional>
#include <vector>

#include "model/puzzle.hpp"

// The squares that hold an arrowword's clues. move_clue_to_cell puts one clue in one.
namespace gridwright {

/// The square that shows the entry's clue.
std::optional<Pos> clue_square_of(const Puzzle& puzzle, EntryId entry);
/// The squares that could: those touching its first that take no letter.
std::vector<Pos> clue_square_choices(const Puzzle& puzzle, EntryId entry);

/// Makes a clue square, and moves into it the clues of the entries that start after it and below it, unless they are in
/// squares already.
void make_clue_square(Puzzle& puzzle, Pos pos);
/// Takes the entry's clue out of its square, with its arrow, and back to Across, Down or another printed list.
void move_clue_out_of_square(Puzzle& puzzle, EntryId entry);

}  // namespace gridwright
