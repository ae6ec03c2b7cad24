#pragma once

#include "generate/sudoku/techniques.hpp"

namespace gridwright {

/// The rating of a puzzle that no technique known here can solve.
inline constexpr int kTopSudokuRating = 100;

/// "4.2".
std::string rating_text(int tenths);

/// Solves as a person would, always by the easiest step. The geometry must outlive it.
class SudokuGrader {
 public:
  explicit SudokuGrader(const sudoku::Geometry& geometry) : marks_(geometry) {}

  /// The hardest step needed, or nothing if that is above `ceiling`. The puzzle must have one solution.
  std::optional<sudoku::Rating> rate(std::span<const std::uint8_t> digits, int ceiling = kTopSudokuRating);

  /// Whether steps up to `ceiling` fill these cells. None of them assumes that there is one solution.
  bool can_fill(std::span<const std::uint8_t> digits, std::span<const int> cells, int ceiling);

  /// The grid as the last of those left it.
  SudokuCandidates& marks() { return marks_; }

 private:
  /// `free` is the hardest so far: the order of the steps below it no longer matters.
  std::optional<sudoku::Rating> step(int free, int ceiling, bool assume_unique);

  sudoku::Marks marks_;
};

}  // namespace gridwright
