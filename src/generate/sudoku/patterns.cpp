// Short chains with names of their own, and the patterns that a puzzle with one solution can't have.
#include <algorithm>

#include "generate/sudoku/techniques.hpp"

namespace gridwright::sudoku {
namespace {

constexpr bool has_two_bits(SudokuMask mask) { return has_one_bit(mask & (mask - 1)); }

/// Some cells, with the box, row and column that hold them all, and their places in each.
struct Group {
  static constexpr int kNone = -1;
  std::array<int, 3> unit{};
  std::array<SudokuMask, 3> places{};

  Group(const Geometry& geometry, int home, SudokuMask home_places) {
    std::ranges::copy(geometry.cells[geometry.cell_at(home, std::countr_zero(home_places))].unit, unit.begin());
    for (const int place : BitsOf{home_places}) {
      const SudokuLayout::CellUnits& cell = geometry.cells[geometry.cell_at(home, place)];
      for (int kind = 0; kind < 3; ++kind) {
        if (cell.unit[kind] != unit[kind]) unit[kind] = kNone;
        places[kind] |= sudoku_bit(cell.place[kind]);
      }
    }
  }

  /// The two can't both hold one digit.
  bool excludes(const Group& other) const {
    for (int kind = 0; kind < 3; ++kind) {
      if (unit[kind] != kNone && unit[kind] == other.unit[kind]) return (places[kind] & other.places[kind]) == 0;
    }
    return false;
  }
};

/// One of the two holds the digit, so no cell that sees all of both does.
bool remove_between(Marks& marks, int digit, const Group& a, const Group& b) {
  bool found = false;
  for (int first = 0; first < 3; ++first) {
    for (int second = 0; second < 3 && a.unit[first] != Group::kNone; ++second) {
      if (b.unit[second] == Group::kNone) continue;
      for (const int place : BitsOf{marks.places(a.unit[first], digit) & ~a.places[first] &
                                    marks.geometry->overlap(a.unit[first], b.unit[second])}) {
        const int cell = marks.geometry->cell_at(a.unit[first], place);
        if ((b.places[second] & sudoku_bit(marks.geometry->cells[cell].place[second])) != 0) continue;
        found |= marks.remove_digits(cell, sudoku_bit(digit));
      }
    }
  }
  return found;
}

/// If the digit is not in `from`, it is in `to`.
struct StrongLink {
  Group from, to;
  int kind;
};

void find_links(const Marks& marks, int digit, LinkShape shape, std::vector<StrongLink>& links) {
  const Geometry& geometry = *marks.geometry;
  links.clear();
  for (int unit = shape <= LinkShape::Lines ? geometry.side : 0; unit < geometry.unit_count(); ++unit) {
    const SudokuMask places = marks.places(unit, digit);
    const auto add_if_group = [&](SudokuMask part) {
      if (part == places) return;
      const Group first(geometry, unit, part), second(geometry, unit, places & ~part);
      if (std::ranges::count(second.unit, Group::kNone) > 1) return;
      links.push_back({first, second, geometry.kind_of(unit)});
      links.push_back({second, first, geometry.kind_of(unit)});
    };
    if (has_two_bits(places)) {
      add_if_group(places & -places);
    } else if (shape == LinkShape::Groups && places != 0) {
      for (const int other : geometry.cells[geometry.cell_at(unit, std::countr_zero(places))].unit)
        add_if_group(places & geometry.overlap(unit, other));
    }
  }
}

bool follow_links(Marks& marks, int digit, std::span<const StrongLink> links, const StrongLink& first,
                  const StrongLink& last, int more, bool parallel) {
  if (more == 0) return remove_between(marks, digit, first.from, last.to);
  return std::ranges::any_of(links, [&](const StrongLink& next) {
    return (!parallel || next.kind == first.kind) && last.to.excludes(next.from) &&
           follow_links(marks, digit, links, first, next, more - 1, parallel);
  });
}

/// The cells `chosen` of `unit` hold `digits`, one more than their number, and `pair` has two of those.
bool apply_wing(Marks& marks, int unit, SudokuMask chosen, SudokuMask digits, int pair) {
  const Geometry& geometry = *marks.geometry;
  const SudokuLayout::CellUnits& cell = geometry.cells[pair];
  SudokuMask seen = 0, linked = 0;
  for (const int own : cell.unit) seen |= geometry.overlap(unit, own);
  if (const int kind = geometry.kind_of(unit); cell.unit[kind] == unit && (chosen & sudoku_bit(cell.place[kind])))
    return false;
  for (const int digit : BitsOf{marks.digits(pair)}) {
    if ((marks.places(unit, digit) & chosen & ~seen) == 0) linked |= sudoku_bit(digit);
  }
  if (linked == 0) return false;
  const SudokuMask own_digits = marks.digits(pair);
  const Group pair_group(geometry, cell.unit[0], sudoku_bit(cell.place[0]));
  bool found = false;
  for (const int digit : BitsOf{linked == own_digits ? digits : own_digits & ~linked}) {
    const Group holders(geometry, unit, marks.places(unit, digit) & chosen);
    found |= remove_between(marks, digit, holders, (own_digits & sudoku_bit(digit)) != 0 ? pair_group : holders);
  }
  return found;
}

/// Two cells have just `pair`; the other corners of their rectangle, `a` and `b`, must not come down to it as well.
bool spoil_rectangle(Marks& marks, SudokuMask pair, int a, int b) {
  const Geometry& geometry = *marks.geometry;
  if ((marks.digits(a) & marks.digits(b) & pair) != pair) return false;
  if (marks.digits(a) == pair) return marks.digits(b) != pair && marks.remove_digits(b, pair);
  if (marks.digits(b) == pair) return marks.remove_digits(a, pair);
  const SudokuMask extra = (marks.digits(a) | marks.digits(b)) & ~pair;
  for (int kind = 0; kind < 3; ++kind) {
    const int unit = geometry.cells[a].unit[kind];
    if (unit != geometry.cells[b].unit[kind]) continue;
    const SudokuMask both = sudoku_bit(geometry.cells[a].place[kind]) | sudoku_bit(geometry.cells[b].place[kind]);
    if (has_one_bit(extra) && marks.remove_places(unit, std::countr_zero(extra), ~both)) return true;
    for (const int digit : BitsOf{pair}) {
      if (marks.places(unit, digit) == both)
        return marks.remove_places(unit, std::countr_zero(pair & ~sudoku_bit(digit)), both);
    }
  }
  return false;
}

}  // namespace

bool strong_links(Marks& marks, int count, LinkShape shape) {
  std::vector<StrongLink> links;
  for (int digit = 0; digit < marks.geometry->side; ++digit) {
    find_links(marks, digit, shape, links);
    for (const StrongLink& first : links) {
      if (follow_links(marks, digit, links, first, first, count - 1, shape == LinkShape::Parallel)) return true;
    }
  }
  return false;
}

bool wing(Marks& marks, int size, bool only_pairs) {
  const Geometry& geometry = *marks.geometry;
  std::vector<int> pairs;
  for (int cell = 0; cell < geometry.cell_count(); ++cell) {
    if (has_two_bits(marks.digits(cell))) pairs.push_back(cell);
  }
  for (int unit = 0; unit < geometry.unit_count() && !pairs.empty(); ++unit) {
    std::array<SudokuMask, kMaxSudokuSide> held;
    for (int place = 0; place < geometry.side; ++place) {
      const SudokuMask digits = marks.digits(geometry.cell_at(unit, place));
      held[place] = only_pairs && !has_two_bits(digits) ? 0 : digits;
    }
    const auto apply = [&](SudokuMask chosen, SudokuMask digits) {
      return std::ranges::any_of(pairs, [&](int pair) {
        return (marks.digits(pair) & ~digits) == 0 && apply_wing(marks, unit, chosen, digits, pair);
      });
    };
    if (find_subsets(std::span(held).first(geometry.side), size, size + 1, apply)) return true;
  }
  return false;
}

bool unique_rectangle(Marks& marks) {
  const Geometry& geometry = *marks.geometry;
  const auto box_of = [&](int cell) { return geometry.cells[cell].unit[SudokuLayout::kBox]; };
  for (int line = geometry.side; line < geometry.unit_count(); ++line) {
    for (int one = 0; one < geometry.side; ++one) {
      const int first = geometry.cell_at(line, one);
      const SudokuMask pair = marks.digits(first);
      for (int two = one + 1; two < geometry.side && has_two_bits(pair); ++two) {
        const int second = geometry.cell_at(line, two), first_parallel = geometry.kind_of(line) * geometry.side;
        if (marks.digits(second) != pair) continue;
        for (int other = first_parallel; other < first_parallel + geometry.side; ++other) {
          const int a = geometry.cell_at(other, one), b = geometry.cell_at(other, two);
          const bool in_two_boxes = (box_of(first) == box_of(second)) != (box_of(first) == box_of(a));
          if (other != line && in_two_boxes && spoil_rectangle(marks, pair, a, b)) return true;
        }
      }
    }
  }
  return false;
}

bool universal_grave(Marks& marks) {
  const Geometry& geometry = *marks.geometry;
  int odd = -1;
  for (int cell = 0; cell < geometry.cell_count(); ++cell) {
    if (marks.digits(cell) == 0 || has_two_bits(marks.digits(cell))) continue;
    if (std::exchange(odd, cell) >= 0 || std::popcount(marks.digits(cell)) != 3) return false;
  }
  if (odd < 0) return false;
  for (const int saviour : BitsOf{marks.digits(odd)}) {
    Marks grave = marks;
    grave.eliminate(odd, saviour);
    bool all_twice = true;
    for (int unit = 0; unit < geometry.unit_count(); ++unit) {
      for (const int digit : BitsOf{grave.missing(unit)}) all_twice &= has_two_bits(grave.places(unit, digit));
    }
    if (all_twice) return marks.remove_digits(odd, ~sudoku_bit(saviour));
  }
  return false;
}

}  // namespace gridwright::sudoku
