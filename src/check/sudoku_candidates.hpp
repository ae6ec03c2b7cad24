#pragma once

#include <array>
#include <bit>

#include "check/sudoku_solver.hpp"

namespace gridwright {

/// A set of digits, or of places in a unit, each counted from 0.
using SudokuMask = std::uint32_t;

constexpr SudokuMask sudoku_bit(int index) { return SudokuMask{1} << index; }
constexpr bool has_one_bit(SudokuMask mask) { return (mask ^ (mask - 1)) > mask - 1; }

/// A mask's members, for a range-based for loop.
struct BitsOf {
  SudokuMask mask;
  BitsOf begin() const { return *this; }
  static BitsOf end() { return {0}; }
  int operator*() const { return std::countr_zero(mask); }
  void operator++() { mask &= mask - 1; }
  bool operator==(const BitsOf&) const = default;
};

/// Which cells make up which units. The units are numbered boxes first, then rows, then columns.
struct SudokuLayout {
  static constexpr int kBox = 0, kRow = 1, kColumn = 2;
  /// A cell's box, row and column, and its place in each.
  struct CellUnits {
    std::array<std::uint8_t, 3> unit, place;
  };

  explicit SudokuLayout(Sudoku box_shape);

  int cell_count() const { return side * side; }
  int unit_count() const { return 3 * side; }
  int cell_at(int unit, int place) const { return members[unit * side + place]; }
  Sudoku boxes;
  int side;
  std::vector<CellUnits> cells;
  std::vector<std::uint16_t> members;
};

/// The ways in which a digit can be forced outright, easiest first.
enum class SudokuSingle { LastInUnit, HiddenInBox, HiddenInLine, Naked };

/// Pencil marks, kept both by cell and by unit, with the singles that they have turned up. Digits count from 0.
class SudokuCandidates {
 public:
  /// The layout must outlive it.
  explicit SudokuCandidates(const SudokuLayout& layout);

  /// Starts again from these givens, of which no two may clash.
  void load(std::span<const std::uint8_t> digits);

  const SudokuLayout& layout() const { return *layout_; }
  /// Empty once the cell is filled.
  SudokuMask digits(int cell) const { return digits_[cell]; }
  /// Empty once the unit has the digit.
  SudokuMask places(int unit, int digit) const { return places_[unit * side_ + digit]; }
  /// The digits that the unit still lacks.
  SudokuMask missing(int unit) const { return missing_[unit]; }
  const SudokuDigits& filled() const { return filled_; }
  bool is_solved() const { return open_ == 0; }
  /// Some cell or digit has run out of choices.
  bool is_broken() const { return broken_; }

  /// Both need the digit to be one of the cell's candidates.
  void place(int cell, int digit);
  void eliminate(int cell, int digit);
  /// Fills the easiest single that is no harder than `hardest`, and says which kind it was.
  std::optional<SudokuSingle> fill_single(SudokuSingle hardest);
  /// Fills singles until there are none. False if that breaks the grid.
  bool fill_singles();

 private:
  /// Singles waiting to be filled: a cell for Naked, and otherwise an index into places_.
  struct Waiting {
    int first = 0, end = 0;
  };

  void note(SudokuSingle kind, int item, bool is_single);
  void remove_place(int cell, int digit);

  const SudokuLayout* layout_;
  int side_, open_ = 0;
  bool broken_ = false;
  std::vector<SudokuMask> digits_, places_, missing_;
  SudokuDigits filled_;
  std::array<Waiting, 4> waiting_;
  std::vector<std::uint16_t> singles_;
};

/// As the other solve_sudoku, carrying on from these marks.
SudokuSolutions solve_sudoku(SudokuCandidates& marks, int enough, std::uint64_t most_guesses);

}  // namespace gridwright
