#include "check/sudoku_candidates.hpp"

#include <algorithm>

namespace gridwright {
namespace {

// A unit's single is noted as unit and digit in one number.
constexpr int kDigitBits = 5;
constexpr int unit_single(int unit, int digit) { return unit << kDigitBits | digit; }

}  // namespace

SudokuLayout::SudokuLayout(Sudoku box_shape)
    : boxes(box_shape), side(sudoku_side(box_shape)), cells(cell_count()), members(std::size_t{3} * cell_count()) {
  for (int cell = 0; cell < cell_count(); ++cell) {
    const int row = cell / side, col = cell % side;
    const int box = row / boxes.box_height * boxes.box_height + col / boxes.box_width;
    const int units[] = {box, side + row, 2 * side + col};
    const int places[] = {row % boxes.box_height * boxes.box_width + col % boxes.box_width, col, row};
    for (int kind = 0; kind < 3; ++kind) {
      cells[cell].unit[kind] = static_cast<std::uint8_t>(units[kind]);
      cells[cell].place[kind] = static_cast<std::uint8_t>(places[kind]);
      members[units[kind] * side + places[kind]] = static_cast<std::uint16_t>(cell);
    }
  }
}

SudokuCandidates::SudokuCandidates(const SudokuLayout& layout)
    : layout_(&layout),
      side_(layout.side),
      digits_(layout.cell_count()),
      places_(layout.members.size()),
      missing_(layout.unit_count()),
      filled_(layout.cell_count()) {
  // Nothing becomes a single twice, and note writes one place ahead.
  const int room[] = {layout.unit_count(), layout.cell_count(), 2 * layout.cell_count(), layout.cell_count()};
  int used = 0;
  for (std::size_t kind = 0; kind < waiting_.size(); used += room[kind++] + 1) waiting_[kind] = {used, used};
  singles_.resize(used);
}

[[gnu::always_inline]] inline void SudokuCandidates::note(SudokuSingle kind, int item, bool is_single) {
  int& end = waiting_[static_cast<std::size_t>(kind)].end;
  singles_[end] = static_cast<std::uint16_t>(item);
  end += is_single;
}

void SudokuCandidates::load(std::span<const std::uint8_t> digits) {
  const int cells = layout_->cell_count(), side = side_;
  const SudokuLayout::CellUnits* units = layout_->cells.data();
  std::ranges::copy(digits, filled_.begin());
  std::ranges::fill(places_, 0);
  std::ranges::fill(digits_, 0);
  std::ranges::fill(missing_, ~SudokuMask{0} >> (kMaxSudokuSide - side));
  for (Waiting& waiting : waiting_) waiting.end = waiting.first;
  std::array<std::uint16_t, kMaxSudokuSide * kMaxSudokuSide + 1> empty;
  int open = 0;
  for (int cell = 0; cell < cells; ++cell) {
    const auto others = static_cast<SudokuMask>(~(std::uint64_t{1} << digits[cell] >> 1));
    for (const int unit : units[cell].unit) missing_[unit] &= others;
    empty[open] = static_cast<std::uint16_t>(cell);
    open += digits[cell] == 0;
  }
  open_ = open;
  broken_ = false;
  for (const int cell : std::span(empty).first(open)) {
    const auto [unit, place] = units[cell];
    const SudokuMask left = digits_[cell] = missing_[unit[0]] & missing_[unit[1]] & missing_[unit[2]];
    broken_ |= left == 0;
    note(SudokuSingle::Naked, cell, has_one_bit(left));
    for (const int digit : BitsOf{left}) {
      places_[unit[0] * side + digit] |= sudoku_bit(place[0]);
      places_[unit[1] * side + digit] |= sudoku_bit(place[1]);
      places_[unit[2] * side + digit] |= sudoku_bit(place[2]);
    }
  }
  for (int unit = 0; unit < 3 * side; ++unit) {
    const SudokuSingle kind = unit < side ? SudokuSingle::HiddenInBox : SudokuSingle::HiddenInLine;
    note(SudokuSingle::LastInUnit, unit_single(unit, std::countr_zero(missing_[unit])), has_one_bit(missing_[unit]));
    for (const int digit : BitsOf{missing_[unit]}) {
      broken_ |= places(unit, digit) == 0;
      note(kind, unit_single(unit, digit), has_one_bit(places(unit, digit)));
    }
  }
}

[[gnu::always_inline]] inline void SudokuCandidates::remove_place(int cell, int digit) {
  const auto [unit, place] = layout_->cells[cell];
#pragma GCC unroll 3
  for (int kind = 0; kind < 3; ++kind) {
    const SudokuMask left = places_[unit[kind] * side_ + digit] &= ~sudoku_bit(place[kind]);
    broken_ |= left == 0;
    note(kind == SudokuLayout::kBox ? SudokuSingle::HiddenInBox : SudokuSingle::HiddenInLine,
         unit_single(unit[kind], digit), has_one_bit(left));
  }
}

void SudokuCandidates::eliminate(int cell, int digit) {
  const SudokuMask left = digits_[cell] &= ~sudoku_bit(digit);
  broken_ |= left == 0;
  note(SudokuSingle::Naked, cell, has_one_bit(left));
  remove_place(cell, digit);
}

void SudokuCandidates::place(int cell, int digit) {
  for (const int other : BitsOf{digits_[cell] & ~sudoku_bit(digit)}) remove_place(cell, other);
  const SudokuLayout::CellUnits where = layout_->cells[cell];
  for (int kind = 0; kind < 3; ++kind) {
    const int unit = where.unit[kind];
    for (const int place : BitsOf{places(unit, digit) & ~sudoku_bit(where.place[kind])}) {
      eliminate(layout_->cell_at(unit, place), digit);
    }
  }
  for (const int unit : where.unit) {
    places_[unit * side_ + digit] = 0;
    const SudokuMask left = missing_[unit] &= ~sudoku_bit(digit);
    note(SudokuSingle::LastInUnit, unit_single(unit, std::countr_zero(left)), has_one_bit(left));
  }
  digits_[cell] = 0;
  filled_[cell] = static_cast<std::uint8_t>(digit + 1);
  --open_;
}

std::optional<SudokuSingle> SudokuCandidates::fill_single(SudokuSingle hardest) {
  for (int kind = 0; kind <= static_cast<int>(hardest); ++kind) {
    for (Waiting& waiting = waiting_[kind]; waiting.end > waiting.first;) {
      const int item = singles_[--waiting.end];
      if (static_cast<SudokuSingle>(kind) == SudokuSingle::Naked) {
        if (digits_[item] == 0) continue;
        place(item, std::countr_zero(digits_[item]));
      } else {
        const int unit = item >> kDigitBits, digit = item & (kMaxSudokuSide - 1);
        if (places(unit, digit) == 0) continue;
        place(layout_->cell_at(unit, std::countr_zero(places(unit, digit))), digit);
      }
      return static_cast<SudokuSingle>(kind);
    }
  }
  return std::nullopt;
}

bool SudokuCandidates::fill_singles() {
  while (!broken_ && fill_single(SudokuSingle::Naked)) continue;
  return !broken_;
}

}  // namespace gridwright
