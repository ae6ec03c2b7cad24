#include "generate/sudoku/lines.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "generate/sudoku/sudoku.hpp"
#include "model/kinds.hpp"

namespace gridwright {
namespace {

/// Numbers the symbols in their own order, whatever they are. An empty text is an empty cell.
void set_digits(WrittenSudoku& sudoku, const std::vector<std::string>& cells) {
  const int side = sudoku_side(sudoku.boxes);
  const std::vector<std::string> usual = usual_sudoku_symbols(side);
  std::set<std::string> used(cells.begin(), cells.end());
  used.erase("");
  const auto stranger =
      std::ranges::find_if(used, [&](const std::string& symbol) { return std::ranges::count(usual, symbol) == 0; });
  const bool has_digits = std::ranges::any_of(used, [](const std::string& symbol) { return is_digit(symbol[0]); });
  const bool has_marks =
      std::ranges::any_of(used, [](const std::string& symbol) { return !is_letter_or_digit(code_points(symbol)[0]); });
  if (stranger != used.end() && (has_digits || has_marks || std::ssize(used) > side) &&
      (sudoku.line > 0 || std::ssize(used) > side)) {
    sudoku.flaw = fmt::format("\"{0}\" is not a digit of a {1}x{1} sudoku", *stranger, side);
    return;
  }
  const std::vector<std::string> symbols = stranger == used.end() ? usual : std::vector(used.begin(), used.end());
  for (const std::string& cell : cells)
    sudoku.digits.push_back(cell.empty() ? 0 : std::ranges::find(symbols, cell) - symbols.begin() + 1);
}

WrittenSudoku read_line(std::string_view text, int line, std::optional<Sudoku> boxes) {
  constexpr std::size_t kMostBytes = 8192;
  std::vector<std::string> cells = graphemes(to_upper(text.substr(0, kMostBytes)));
  int side = 0;
  while (side * side < std::ssize(cells)) ++side;
  if (!boxes) boxes = usual_sudoku_boxes(side);
  if (!boxes || side * side != std::ssize(cells) || side != sudoku_side(*boxes) || side > kMaxSudokuSide) {
    const int nearest = boxes ? sudoku_side(*boxes) : 9;
    return {.line = line,
            .flaw = fmt::format("this line has {0}, and a {1}x{1} sudoku has {2}", counted(cells.size(), "square"),
                                nearest, nearest * nearest)};
  }
  for (std::string& cell : cells) {
    if (cell.size() == 1 && std::string_view("0._*-").find(cell[0]) != std::string_view::npos) cell.clear();
  }
  WrittenSudoku sudoku{line, *boxes};
  set_digits(sudoku, cells);
  return sudoku;
}

/// The nine cells of a row drawn with spaces and rules; empty for any other line.
std::string row_of_nine(std::string_view line) {
  std::string row(line);
  std::erase_if(row, [](char c) { return is_space(c) || c == '|' || c == ','; });
  return row.size() == 9 && row.find_first_not_of("0123456789._*") == std::string::npos ? row : "";
}

std::string as_line(const SudokuDigits& digits, int side) {
  const std::vector<std::string> symbols = usual_sudoku_symbols(side);
  std::string line;
  for (const int digit : digits) line += symbols[digit - 1];
  return line;
}

}  // namespace

std::vector<WrittenSudoku> read_sudoku_lines(std::string_view text, std::optional<Sudoku> boxes) {
  std::vector<WrittenSudoku> sudokus;
  std::string rows;
  int number = 0, first_row = 0;
  const auto end_rows = [&] {
    if (!rows.empty()) sudokus.push_back(read_line(std::exchange(rows, {}), first_row, Sudoku{}));
  };
  const std::string plain = replace_all(replace_all(text, "\u00A0", " "), "…", "...");
  for (const std::string_view whole : split_lines(plain)) {
    ++number;
    std::string_view line = trim(whole);
    if (line.find_first_not_of("-+|= \x1A") == std::string_view::npos || line.starts_with('#')) continue;
    if (const std::string row = row_of_nine(line); !row.empty()) {
      if (rows.empty()) first_row = number;
      if ((rows += row).size() == 81) end_rows();
      continue;
    }
    end_rows();
    if (line.starts_with('"')) line.remove_prefix(1);
    sudokus.push_back(read_line(line.substr(0, line.find_first_of(" \t,;\"")), number, boxes));
  }
  end_rows();
  return sudokus;
}

WrittenSudoku sudoku_of(const Puzzle& puzzle) {
  const auto* boxes = boxes_of(puzzle.rules);
  if (!boxes) return {.flaw = fmt::format("this is not a sudoku: its kind is {}", kind_name(puzzle))};
  const int side = sudoku_side(*boxes);
  if (puzzle.grid.width() != side || puzzle.grid.height() != side || side > kMaxSudokuSide)
    return {.flaw = fmt::format("its boxes don't fit its grid, or that is over {0}x{0}", kMaxSudokuSide)};
  std::vector<std::string> cells;
  for (const Cell& cell : puzzle.grid) cells.push_back(cell.given ? cell.solution : "");
  WrittenSudoku sudoku{.boxes = *boxes};
  set_digits(sudoku, cells);
  return sudoku;
}

SudokuVerdict grade_sudoku(const WrittenSudoku& sudoku) {
  // Some seconds' worth, which only the largest grids can use up.
  constexpr std::uint64_t kMostGuesses = 500'000;
  if (!sudoku.flaw.empty()) return {.fault = "malformed", .message = sudoku.flaw};
  if (const auto clash = find_sudoku_clash(sudoku.boxes, sudoku.digits)) {
    return {.fault = "contradictory",
            .message = fmt::format("the givens contradict each other: {} and {} are the same", to_string(clash->first),
                                   to_string(clash->second))};
  }
  const SudokuSolutions solutions = solve_sudoku(sudoku.boxes, sudoku.digits, 2, kMostGuesses);
  const int side = sudoku_side(sudoku.boxes);
  if (solutions.count > 1) {
    return {.fault = "ambiguous",
            .message = fmt::format("it has more than one solution, such as {} and {}",
                                   as_line(solutions.examples[0], side), as_line(solutions.examples[1], side))};
  }
  if (solutions.gave_up)
    return {.fault = "undecided", .message = "it is too open to tell whether it has just one solution"};
  if (solutions.count == 0) return {.fault = "unsolvable", .message = "it has no solution"};
  const sudoku::Geometry geometry(sudoku.boxes);
  return {SudokuGrader(geometry).rate(sudoku.digits)};
}

}  // namespace gridwright
