#pragma once

#include <span>

#include "check/sudoku_solver.hpp"
#include "generate/maker.hpp"
#include "model/document.hpp"

namespace gridwright {

/// A band of ratings, in tenths, both ends included.
struct SudokuGrade {
  std::string_view name;
  int lowest = 0, highest = 0;
};

/// Easiest first. Between them they hold every rating.
std::span<const SudokuGrade> sudoku_grades();
SudokuGrade sudoku_grade_of(int tenths);
/// A grade's name, "any", a rating ("4.2") or a range ("3.0-4.0"). Throws on anything else.
SudokuGrade parse_sudoku_grade(std::string_view text);

/// The usual boxes of a grid with this side: as nearly square as can be, and wider than tall. Nothing if there are
/// none from 2x2 to 5x5.
std::optional<Sudoku> usual_sudoku_boxes(int side);
/// 1 to 9 and then letters.
std::vector<std::string> usual_sudoku_symbols(int side);

struct SudokuOptions {
  Sudoku boxes;
  /// If unset, medium, or the hardest that a smaller grid has.
  std::optional<SudokuGrade> grade;
  Symmetry symmetry = Symmetry::HalfTurn;
  /// One for each digit; empty for the usual ones.
  std::vector<std::string> symbols;
  Language language = english();
};

/// The first letters of the options' language, one for each digit.
std::vector<std::string> lettered_sudoku_symbols(const SudokuOptions& options);

/// Its puzzles have one solution, and their grade as their difficulty. Throws on unusable options.
Maker sudoku_maker(const SudokuOptions& options);

/// The givens in reading order, with a full stop for each other cell.
std::string sudoku_line(const Puzzle& puzzle);

}  // namespace gridwright
