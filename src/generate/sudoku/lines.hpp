#pragma once

#include "generate/sudoku/grader.hpp"

// Grading sudoku as people hand them over, sound or not.
namespace gridwright {

struct WrittenSudoku {
  int line = 0;
  Sudoku boxes;
  SudokuDigits digits;
  /// Why it could not be read; empty if it could.
  std::string flaw;
};

/// One a line, of any size, with 0, a full stop, _ or * for an empty cell. What follows a space, comma or semicolon
/// is passed over, as are blank lines and those that start with #. A 9x9 may also take nine lines.
std::vector<WrittenSudoku> read_sudoku_lines(std::string_view text, std::optional<Sudoku> boxes = {});
WrittenSudoku sudoku_of(const Puzzle& puzzle);

struct SudokuVerdict {
  std::optional<sudoku::Rating> rating;
  /// Without a rating: "malformed", "contradictory", "unsolvable", "ambiguous" or "undecided", and the details.
  std::string_view fault;
  std::string message;
};

SudokuVerdict grade_sudoku(const WrittenSudoku& sudoku);

}  // namespace gridwright
