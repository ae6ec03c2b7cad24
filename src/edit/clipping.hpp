#pragma once

#include <span>

#include "edit/cursor.hpp"

// Copying cells from one place or puzzle to another.
namespace gridwright {

/// The rectangle with these corners, in reading order.
std::vector<Pos> cells_between(Pos corner, Pos opposite_corner);

/// The cell whose span covers this one, or else this one.
Pos covering_cell(const Grid<Cell>& grid, Pos pos);

/// A puzzle of the rectangle round `cells`, with the cells' bars, looks and pictures, but no clues. While solving,
/// it has the solver's letters and gives nothing away.
Puzzle copy_cells(const Document& document, std::span<const Pos> cells);

/// Lays a copy with its first cell at `corner`; what falls outside the grid is left out. While solving, only its
/// letters go in, as guesses.
void paste_cells(Document& document, const Puzzle& copy, Pos corner);
/// Writes a word over the cursor's entry if it is just as long, and otherwise on from the cursor. Throws if there is no
/// room for it.
void paste_word(Document& document, const Cursor& cursor, std::string_view word);

}  // namespace gridwright
