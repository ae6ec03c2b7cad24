#pragma once

#include "model/document.hpp"

// Changes to the grid's size and place. Cells take their bars, entries, clues and guesses with them, and placed
// pictures move too. New cells are of the kind `fill`. One that throws Error has changed nothing.
namespace gridwright {

/// A new puzzle of empty letter cells.
Document blank_document(int width, int height);

/// Adds or cuts rows at the bottom and columns at the far side. A sudoku gets the boxes and digits of its new size.
void resize_grid(Document& document, int width, int height, CellKind fill = CellKind::Letter);
/// Moves everything down and along; what leaves the grid is lost.
void shift_grid(Document& document, int rows, int cols, CellKind fill = CellKind::Letter);

// A line is a row if it runs Across, and a column if Down. A new one gets the number `index`.
void insert_line(Document& document, Axis axis, int index, CellKind fill = CellKind::Letter);
void delete_line(Document& document, Axis axis, int index);

}  // namespace gridwright
