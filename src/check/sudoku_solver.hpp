#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "model/puzzle.hpp"

namespace gridwright {

/// A sudoku's cells in reading order: 0 for an empty one, or else 1 to the grid's side.
using SudokuDigits = std::vector<std::uint8_t>;

/// A set of digits is one 32-bit word.
inline constexpr int kMaxSudokuSide = 32;

constexpr int sudoku_side(Sudoku boxes) { return boxes.box_width * boxes.box_height; }

struct SudokuSolutions {
  /// No more than were asked for.
  int count = 0;
  /// The first two.
  std::vector<SudokuDigits> examples;
  /// The guesses ran out, so there may be more than `count`.
  bool gave_up = false;
};

/// Counts solutions, stopping at `enough`. The side must be within kMaxSudokuSide, and `digits` must fill the grid.
SudokuSolutions solve_sudoku(Sudoku boxes, std::span<const std::uint8_t> digits, int enough = 2,
                             std::uint64_t most_guesses = std::numeric_limits<std::uint64_t>::max());

/// Two cells of one row, column or box that hold the same digit.
std::optional<std::pair<Pos, Pos>> find_sudoku_clash(Sudoku boxes, std::span<const std::uint8_t> digits);

}  // namespace gridwright
