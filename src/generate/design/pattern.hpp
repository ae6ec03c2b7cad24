#pragma once

#include <array>

#include "base/alphabet.hpp"
#include "model/puzzle.hpp"

namespace gridwright::design {

/// Letter cells in a row or a column: `length` of them, `stride` apart.
struct Run {
  int first = 0, stride = 1, length = 0;
  int cell(int index) const { return first + index * stride; }
  bool operator==(const Run&) const = default;
};

/// A grid's blocks and bars, and the letters that are settled. Cells are numbered in reading order; axis 0 is
/// across and 1 is down.
struct Pattern {
  /// What a cell can have. A bar stands before it, on its own axis.
  enum Mark : std::uint8_t { Block = 1, BarAcross = 2, BarDown = 4 };
  static constexpr LetterId kNoLetter = 0xFF;
  /// A cell with this letter or a later one holds one of the rebuses.
  static constexpr LetterId kFirstRebus = 0x80;
  static bool is_rebus(LetterId letter) { return letter >= kFirstRebus && letter != kNoLetter; }

  Pattern(int columns, int rows)
      : width(columns),
        height(rows),
        marks(static_cast<std::size_t>(columns) * rows),
        fixed(marks),
        letters(marks.size(), kNoLetter) {}

  int size() const { return width * height; }
  int cell(Pos pos) const { return pos.row * width + pos.col; }
  Pos position(int cell) const { return {cell / width, cell % width}; }
  bool contains(Pos pos) const { return pos.row >= 0 && pos.row < height && pos.col >= 0 && pos.col < width; }
  bool is_block(int cell) const { return (marks[cell] & Block) != 0; }
  static Mark bar(int axis) { return axis == 0 ? BarAcross : BarDown; }

  int line_count(int axis) const { return axis == 0 ? height : width; }
  Run line(int axis, int index) const { return axis == 0 ? Run{index * width, 1, width} : Run{index, width, height}; }

  /// Calls `visit` with each run of the line, those of one cell too.
  template <typename Visit>
  void for_each_run(int axis, int index, const Visit& visit) const {
    const Run whole = line(axis, index);
    for (int start = 0, end = 0; start < whole.length; start = end) {
      end = start + 1;
      if (is_block(whole.cell(start))) continue;
      while (end < whole.length && (marks[whole.cell(end)] & (Block | bar(axis))) == 0) ++end;
      visit(Run{whole.cell(start), whole.stride, end - start});
    }
  }
  /// The runs of two cells or more, across and then down.
  std::vector<Run> entries() const;
  /// What the run holds in `from`, which has a letter or kNoLetter for each cell, with its rebuses spelled out.
  Letters spelled(const Run& run, const Letters& from) const;
  /// Settles a mark for good. False if it was settled the other way.
  bool fix(int cell, Mark mark, bool present);

  int width, height;
  std::vector<std::uint8_t> marks, fixed;
  Letters letters;
  std::vector<Letters> rebuses;
};

/// With its entries, and no clues.
Puzzle to_puzzle(const Pattern& pattern, const Language& language);

}  // namespace gridwright::design
