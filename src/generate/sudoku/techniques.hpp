#pragma once

#include <string_view>

#include "check/sudoku_candidates.hpp"

// The ways in which people solve a sudoku. Each function takes a step if it finds one, and says whether it did.
namespace gridwright::sudoku {

/// A layout, and where its units cross.
struct Geometry : SudokuLayout {
  explicit Geometry(Sudoku box_shape);
  /// The places of `unit` that are in `other` too.
  SudokuMask overlap(int unit, int other) const { return overlaps[unit * unit_count() + other]; }
  int kind_of(int unit) const { return (unit >= side) + (unit >= 2 * side); }

  std::vector<SudokuMask> overlaps;
};

struct Marks : SudokuCandidates {
  explicit Marks(const Geometry& shared) : SudokuCandidates(shared), geometry(&shared) {}

  bool has(int cell, int digit) const { return (digits(cell) & sudoku_bit(digit)) != 0; }
  // These pass over what is already gone, and say whether anything was not.
  bool remove_digits(int cell, SudokuMask digits);
  bool remove_places(int unit, int digit, SudokuMask places);

  const Geometry* geometry;
};

/// Calls `visit(chosen, covered)` for each `size` of the masks that between them cover just `cover` bits, until it
/// returns true. Empty masks take no part.
template <typename Visit>
bool find_subsets(std::span<const SudokuMask> masks, int size, int cover, const Visit& visit) {
  const auto fits = [](SudokuMask mask, int most) {
    for (; most > 0; --most) mask &= mask - 1;
    return mask == 0;
  };
  SudokuMask usable = 0;
  for (int i = 0; i < std::ssize(masks); ++i) usable |= SudokuMask{masks[i] != 0 && fits(masks[i], cover)} << i;
  const auto extend = [&](const auto& self, SudokuMask rest, SudokuMask chosen, SudokuMask covered, int wanted) {
    if (wanted == 0) return !fits(covered, cover - 1) && visit(chosen, covered);
    for (const int i : BitsOf{rest}) {
      rest &= rest - 1;
      if (fits(covered | masks[i], cover) && self(self, rest, chosen | sudoku_bit(i), covered | masks[i], wanted - 1))
        return true;
    }
    return false;
  };
  return !fits(usable, size - 1) && extend(extend, usable, 0, 0, size);
}

/// A direct step counts only where it leads straight to a digit, which is then filled; it needs no pencil marks.
enum class Reach { Direct, Any };

bool pointing(Marks& marks, Reach reach);
bool claiming(Marks& marks, Reach reach);
bool hidden_subset(Marks& marks, int size, Reach reach);
bool naked_subset(Marks& marks, int size);
bool fish(Marks& marks, int size);

/// Which strong links a chain on one digit may use. Each allows those before it.
enum class LinkShape { Parallel, Lines, Cells, Groups };
bool strong_links(Marks& marks, int count, LinkShape shape);
/// A cell of two digits, with `size` cells of one unit that hold one digit more than their number.
bool wing(Marks& marks, int size, bool only_pairs);

// These two assume that the puzzle has one solution.
bool unique_rectangle(Marks& marks);
bool universal_grave(Marks& marks);

/// In tenths of Sudoku Explainer's scale.
struct Rating {
  int tenths = 0;
  std::string_view technique;
};

/// Applies the easiest chains, and all rated up to `free`. Nothing if there is none up to `ceiling`.
std::optional<Rating> apply_chains(Marks& marks, int free, int ceiling);

}  // namespace gridwright::sudoku
