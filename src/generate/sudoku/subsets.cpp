// Locked candidates, subsets and fish: so many things confined to so many places.
#include "generate/sudoku/techniques.hpp"

namespace gridwright::sudoku {
namespace {

using Masks = std::array<SudokuMask, kMaxSudokuSide>;

/// `unit` has claimed the digit within `target`, which may leave one place in a neighbour of `unit`.
bool fill_beside(Marks& marks, int unit, int target, int digit, SudokuMask ruled_out) {
  const Geometry& geometry = *marks.geometry;
  for (const int place : BitsOf{ruled_out}) {
    const int beside = geometry.cells[geometry.cell_at(target, place)].unit[geometry.kind_of(unit)];
    const SudokuMask rest = marks.places(beside, digit) & ~geometry.overlap(beside, target);
    if (!has_one_bit(rest)) continue;
    marks.place(geometry.cell_at(beside, std::countr_zero(rest)), digit);
    return true;
  }
  return false;
}

bool locked_candidates(Marks& marks, int first_unit, int end_unit, Reach reach) {
  const Geometry& geometry = *marks.geometry;
  bool found = false;
  for (int unit = first_unit; unit < end_unit; ++unit) {
    for (const int digit : BitsOf{marks.missing(unit)}) {
      const SudokuMask places = marks.places(unit, digit);
      if (places == 0) continue;
      for (const int target : geometry.cells[geometry.cell_at(unit, std::countr_zero(places))].unit) {
        if (target == unit || (places & ~geometry.overlap(unit, target)) != 0) continue;
        const SudokuMask ruled_out = marks.places(target, digit) & ~geometry.overlap(target, unit);
        if (reach == Reach::Any) {
          found |= marks.remove_places(target, digit, ruled_out);
        } else if (fill_beside(marks, unit, target, digit, ruled_out)) {
          return true;
        }
      }
    }
  }
  return found;
}

}  // namespace

Geometry::Geometry(Sudoku box_shape) : SudokuLayout(box_shape), overlaps(std::size_t{9} * cell_count()) {
  for (const CellUnits& cell : cells) {
    for (int kind = 0; kind < 3; ++kind) {
      for (const int other : cell.unit)
        overlaps[cell.unit[kind] * unit_count() + other] |= sudoku_bit(cell.place[kind]);
    }
  }
}

bool Marks::remove_digits(int cell, SudokuMask digits) {
  digits &= this->digits(cell);
  for (const int digit : BitsOf{digits}) eliminate(cell, digit);
  return digits != 0;
}

bool Marks::remove_places(int unit, int digit, SudokuMask places) {
  places &= this->places(unit, digit);
  for (const int place : BitsOf{places}) eliminate(geometry->cell_at(unit, place), digit);
  return places != 0;
}

bool pointing(Marks& marks, Reach reach) { return locked_candidates(marks, 0, marks.geometry->side, reach); }

bool claiming(Marks& marks, Reach reach) {
  return locked_candidates(marks, marks.geometry->side, marks.geometry->unit_count(), reach);
}

bool hidden_subset(Marks& marks, int size, Reach reach) {
  const Geometry& geometry = *marks.geometry;
  for (int unit = 0; unit < geometry.unit_count(); ++unit) {
    Masks places;
    for (int digit = 0; digit < geometry.side; ++digit) places[digit] = marks.places(unit, digit);
    const auto apply = [&](SudokuMask digits, SudokuMask taken) {
      bool found = false;
      for (const int other : BitsOf{marks.missing(unit) & ~digits}) {
        if (reach == Reach::Any) {
          found |= marks.remove_places(unit, other, taken);
        } else if (has_one_bit(places[other] & ~taken)) {
          marks.place(geometry.cell_at(unit, std::countr_zero(places[other] & ~taken)), other);
          return true;
        }
      }
      return found;
    };
    if (find_subsets(std::span(places).first(geometry.side), size, size, apply)) return true;
  }
  return false;
}

bool naked_subset(Marks& marks, int size) {
  const Geometry& geometry = *marks.geometry;
  for (int unit = 0; unit < geometry.unit_count(); ++unit) {
    Masks digits;
    for (int place = 0; place < geometry.side; ++place) digits[place] = marks.digits(geometry.cell_at(unit, place));
    const auto apply = [&](SudokuMask places, SudokuMask taken) {
      bool found = false;
      for (const int digit : BitsOf{taken}) found |= marks.remove_places(unit, digit, ~places);
      return found;
    };
    if (find_subsets(std::span(digits).first(geometry.side), size, size, apply)) return true;
  }
  return false;
}

bool fish(Marks& marks, int size) {
  const int side = marks.geometry->side;
  for (int digit = 0; digit < side; ++digit) {
    for (const int first_base : {side, 2 * side}) {
      Masks places;
      for (int line = 0; line < side; ++line) places[line] = marks.places(first_base + line, digit);
      const auto apply = [&](SudokuMask bases, SudokuMask covers) {
        bool found = false;
        for (const int line : BitsOf{covers}) found |= marks.remove_places(3 * side - first_base + line, digit, ~bases);
        return found;
      };
      if (find_subsets(std::span(places).first(side), size, size, apply)) return true;
    }
  }
  return false;
}

}  // namespace gridwright::sudoku
