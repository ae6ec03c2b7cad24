#include "check/sudoku_solver.hpp"

#include <cassert>

#include "base/interruption.hpp"
#include "check/sudoku_candidates.hpp"

namespace gridwright {
namespace {

/// What a search has found, and what it may still spend.
struct Tally {
  int enough;
  std::uint64_t guesses_left;
  SudokuSolutions found;

  bool is_over() const { return found.count >= enough || found.gave_up; }
  bool take_guess() { return !(found.gave_up = guesses_left-- == 0); }
  void add(SudokuDigits solution) {
    if (++found.count <= 2) found.examples.push_back(std::move(solution));
  }
};

/// A cell and a digit, which the search tries both ways: among the fewest choices, and then the most entangled.
std::pair<int, int> choose_guess(const SudokuCandidates& marks) {
  const SudokuLayout& layout = marks.layout();
  std::pair<int, int> best;
  int best_worth = std::numeric_limits<int>::min();
  for (int cell = 0; cell < layout.cell_count(); ++cell) {
    if (marks.digits(cell) == 0) continue;
    const int choices = std::popcount(marks.digits(cell));
    if (best_worth > 0 && choices > 2) continue;
    int worth = (2 - choices) * layout.cell_count() * 3 + 1;
    for (const int digit : BitsOf{marks.digits(cell)}) {
      for (const int unit : layout.cells[cell].unit) worth += std::popcount(marks.places(unit, digit));
    }
    if (worth <= best_worth) continue;
    best_worth = worth;
    best = {cell, std::countr_zero(marks.digits(cell))};
  }
  return best;
}

void search_any_size(SudokuCandidates& marks, Tally& tally) {
  while (!tally.is_over() && marks.fill_singles()) {
    if (marks.is_solved()) return tally.add(marks.filled());
    if (!tally.take_guess()) return;
    interruption_point();
    const auto [cell, digit] = choose_guess(marks);
    SudokuCandidates guessed = marks;
    guessed.place(cell, digit);
    search_any_size(guessed, tally);
    marks.eliminate(cell, digit);
  }
}

// The 9x9 grid has a solver of its own, several times as fast. A digit's places in a band of three rows are 27 bits,
// and tables apply the rules of the band's rows and boxes to all of them at once.
constexpr SudokuMask kRowBits = 0777, kBandBits = 0777777777, kEveryRow = 0001001001;

struct BandTables {
  /// For a row's places: the boxes that they lie in.
  std::array<std::uint8_t, 512> boxes{};
  /// For those of three rows: the places left by the ways to give each row a box of its own.
  std::array<SudokuMask, 512> feasible{};
  /// For the columns in use: what other bands keep, given that a box with one column has claimed it.
  std::array<SudokuMask, 512> unclaimed{};
  /// For a row's places: the same if there is just one, and otherwise none.
  std::array<std::uint16_t, 512> lone{};
};

constexpr BandTables make_band_tables() {
  constexpr int kOrders[6][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
  BandTables tables;
  for (SudokuMask bits = 0; bits <= kRowBits; ++bits) {
    tables.unclaimed[bits] = kBandBits;
    tables.lone[bits] = static_cast<std::uint16_t>(has_one_bit(bits) ? bits : 0);
    for (int box = 0; box < 3; ++box) {
      const SudokuMask part = bits & (7U << (3 * box));
      if (part != 0) tables.boxes[bits] |= 1 << box;
      if (has_one_bit(part)) tables.unclaimed[bits] &= ~(part * kEveryRow);
    }
    for (const auto& order : kOrders) {
      SudokuMask needed = 0, places = 0;
      for (int row = 0; row < 3; ++row) {
        needed |= sudoku_bit(3 * row + order[row]);
        places |= 7U << (9 * row + 3 * order[row]);
      }
      if ((bits & needed) == needed) tables.feasible[bits] |= places;
    }
  }
  return tables;
}
constexpr BandTables kBands = make_band_tables();

struct BandGrid {
  using Digits = std::array<SudokuMask, 9>;
  std::array<Digits, 3> places, settled{};
  std::array<SudokuMask, 3> open{kBandBits, kBandBits, kBandBits}, pairs{};

  void confine(int band, int digit, int cell) {
    places[band][digit] &= ~(kRowBits << (cell / 9 * 9)) | sudoku_bit(cell);
  }

  /// Applies the rules to each digit that has lost places. Returns whether any had, or nothing at a dead end.
  template <int Band>
  std::optional<bool> settle() {
    Digits& band = places[Band];
    SudokuMask changed = 0;
#pragma GCC unroll 9
    for (int digit = 0; digit < 9; ++digit) changed |= SudokuMask{band[digit] != settled[Band][digit]} << digit;
    for (const int digit : BitsOf{changed}) {
      SudokuMask left = band[digit];
      left &= kBands.feasible[kBands.boxes[left & kRowBits] | kBands.boxes[left >> 9 & kRowBits] << 3 |
                              kBands.boxes[left >> 18] << 6];
      if (left == 0) return std::nullopt;
      const SudokuMask top = left & kRowBits, middle = left >> 9 & kRowBits, bottom = left >> 18;
      places[(Band + 1) % 3][digit] &= kBands.unclaimed[top | middle | bottom];
      places[(Band + 2) % 3][digit] &= kBands.unclaimed[top | middle | bottom];
      const SudokuMask others = ~SudokuMask(kBands.lone[top] | kBands.lone[middle] << 9 | kBands.lone[bottom] << 18);
      open[Band] &= others;
#pragma GCC unroll 9
      for (int other = 0; other < 9; ++other) band[other] &= others;
      band[digit] = settled[Band][digit] = left;
    }
    return changed != 0;
  }

  /// Returns whether any cell had one digit left, or nothing at a dead end.
  std::optional<bool> fill_naked_singles() {
    bool found = false;
    for (int band = 0; band < 3; ++band) {
      SudokuMask once = 0, twice = 0, thrice = 0;
#pragma GCC unroll 9
      for (const SudokuMask cells : places[band]) {
        thrice |= twice & cells;
        twice |= once & cells;
        once |= cells;
      }
      if (once != kBandBits) return std::nullopt;
      pairs[band] = twice & ~thrice;
      const SudokuMask singles = open[band] & ~twice;
      if (singles == 0) continue;
      found = true;
      for (int digit = 0; digit < 9; ++digit) {
        for (const int cell : BitsOf{places[band][digit] & singles}) confine(band, digit, cell);
      }
    }
    return found;
  }

  bool propagate() {
    for (;;) {
      const std::optional<bool> top = settle<0>(), middle = top ? settle<1>() : top;
      const std::optional<bool> bottom = middle ? settle<2>() : middle;
      if (!bottom) return false;
      if (*top || *middle || *bottom) continue;
      const std::optional<bool> found = fill_naked_singles();
      if (!found || !*found) return found.has_value();
    }
  }

  SudokuDigits solution() const {
    SudokuDigits digits(81);
    for (int band = 0; band < 3; ++band) {
      for (int digit = 0; digit < 9; ++digit) {
        for (const int cell : BitsOf{places[band][digit]}) digits[27 * band + cell] = digit + 1;
      }
    }
    return digits;
  }
};

void search_bands(BandGrid& grid, Tally& tally) {
  while (!tally.is_over() && grid.propagate()) {
    if ((grid.open[0] | grid.open[1] | grid.open[2]) == 0) return tally.add(grid.solution());
    if (!tally.take_guess()) return;
    const auto& choices = (grid.pairs[0] | grid.pairs[1] | grid.pairs[2]) != 0 ? grid.pairs : grid.open;
    const int band = choices[0] != 0 ? 0 : choices[1] != 0 ? 1 : 2, cell = std::countr_zero(choices[band]);
    int digit = 0;
    while ((grid.places[band][digit] & sudoku_bit(cell)) == 0) ++digit;
    BandGrid guessed = grid;
    guessed.confine(band, digit, cell);
    search_bands(guessed, tally);
    grid.places[band][digit] &= ~sudoku_bit(cell);
  }
}

void solve_nine_by_nine(std::span<const std::uint8_t> digits, Tally& tally) {
  BandGrid grid;
  for (int band = 0; band < 3; ++band) {
    std::array<SudokuMask, 10> given{};
    for (int cell = 0; cell < 27; ++cell) given[digits[27 * band + cell]] |= sudoku_bit(cell);
    for (int digit = 0; digit < 9; ++digit) {
      grid.places[band][digit] = given[0] | given[digit + 1];
      for (const int cell : BitsOf{given[digit + 1]}) grid.confine(band, digit, cell);
    }
  }
  search_bands(grid, tally);
}

}  // namespace

SudokuSolutions solve_sudoku(Sudoku boxes, std::span<const std::uint8_t> digits, int enough,
                             std::uint64_t most_guesses) {
  assert(sudoku_side(boxes) <= kMaxSudokuSide && std::ssize(digits) == sudoku_side(boxes) * sudoku_side(boxes));
  Tally tally{enough, most_guesses};
  if (boxes == Sudoku{3, 3}) {
    solve_nine_by_nine(digits, tally);
  } else if (!find_sudoku_clash(boxes, digits)) {
    const SudokuLayout layout(boxes);
    SudokuCandidates marks(layout);
    marks.load(digits);
    search_any_size(marks, tally);
  }
  return std::move(tally.found);
}

SudokuSolutions solve_sudoku(SudokuCandidates& marks, int enough, std::uint64_t most_guesses) {
  Tally tally{enough, most_guesses};
  search_any_size(marks, tally);
  return std::move(tally.found);
}

std::optional<std::pair<Pos, Pos>> find_sudoku_clash(Sudoku boxes, std::span<const std::uint8_t> digits) {
  const SudokuLayout layout(boxes);
  const auto position = [&](int cell) { return Pos{cell / layout.side, cell % layout.side}; };
  for (int unit = 0; unit < layout.unit_count(); ++unit) {
    std::array<int, kMaxSudokuSide + 1> seen_at;
    seen_at.fill(-1);
    for (int place = 0; place < layout.side; ++place) {
      const int cell = layout.cell_at(unit, place), earlier = std::exchange(seen_at[digits[cell]], cell);
      if (digits[cell] != 0 && earlier >= 0) return std::pair(position(earlier), position(cell));
    }
  }
  return std::nullopt;
}

}  // namespace gridwright
