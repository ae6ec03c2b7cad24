#include <fmt/core.h>

#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/exolve/exolve.hpp"

namespace gridwright::formats::exolve {
namespace {

struct Token {
  std::string text, marks, drawing;
  bool is_literal = false;
};

/// With `by_spaces`, what stands between spaces is one cell; otherwise each character is.
std::vector<Token> split_row(const Line& line, bool by_spaces) {
  if (line.text.size() > std::size_t{kMaxGridSide} * 256) {
    throw Error(line.place(), fmt::format("this row is over the limit of {} squares", kMaxGridSide));
  }
  std::vector<Token> cells;
  bool starts = true, escaped = false;
  std::string_view closer;
  for (const std::string& character : graphemes(to_nfc(line.text))) {
    if (!closer.empty() || (!escaped && !cells.empty() && is_one_of(character, {"{", "["}))) {
      closer = closer.empty() ? (character == "{" ? "}" : "]") : character == closer ? "" : closer;
      cells.back().drawing += character;
      starts = true;
    } else if (trim(character).empty() || character == "\u00A0") {
      starts = true;
    } else if (!escaped && character == "&") {
      escaped = true;
    } else if (!escaped && !cells.empty() && contains(kDecorators, character)) {
      cells.back().marks += character;
      starts = true;
    } else {
      if (starts || !by_spaces) cells.emplace_back();
      cells.back().text += character;
      cells.back().is_literal = cells.back().is_literal || escaped;
      starts = escaped = false;
    }
  }
  return cells;
}

std::vector<Token> read_row(const Line& line, int width) {
  std::vector<Token> cells = split_row(line, false);
  if (std::ssize(cells) == width) return cells;
  if (std::vector<Token> spaced = split_row(line, true); std::ssize(spaced) == width) return spaced;
  throw Error(line.place(),
              fmt::format("this row has {}, but exolve-width is {}", counted(cells.size(), "square"), width));
}

void apply_marks(std::string_view marks, Grid<Cell>& grid, Pos pos) {
  Cell& cell = grid[pos];
  if (contains(marks, "|") || contains(marks, "+")) set_bar(grid, pos, Side::Right);
  if (contains(marks, "_") || contains(marks, "+")) set_bar(grid, pos, Side::Bottom);
  if (contains(marks, "@")) cell.style.shape = Shape::Circle;
  if (contains(marks, "~")) cell.no_entry = {true, true};
  if (contains(marks, "*")) cell.extras.push_back({kName, kDiagramlessExtra, ""});
  cell.given = contains(marks, "!") && !cell.solution.empty();
}

}  // namespace

void read_grid(const Lines& rows, bool allows_digits, Puzzle& puzzle) {
  Grid<Cell>& grid = puzzle.grid;
  std::vector<Pos> zeros;
  bool has_answers = false;
  for (int row = 0; const Line& line : rows) {
    for (int col = 0; const Token& token : read_row(line, grid.width())) {
      const Pos pos{row, col++};
      const bool is_special = !token.is_literal && is_one_of(token.text, {".", "0", "?"});
      if (!is_special) grid[pos].solution = to_upper(token.text, puzzle.language.tag);
      if (is_special && token.text == ".") grid[pos].kind = CellKind::Block;
      if (is_special && token.text == "0") zeros.push_back(pos);
      apply_marks(token.marks, grid, pos);
      if (!token.drawing.empty()) grid[pos].extras.push_back({kName, kDrawingExtra, token.drawing});
      has_answers = has_answers || (!is_special && !grid[pos].given);
    }
    ++row;
  }
  // Among other answers, and with digits allowed, 0 is one of them.
  for (const Pos pos : zeros) grid[pos].solution = std::string(allows_digits && has_answers ? "0" : "");
  if (std::ranges::any_of(grid, [](const Cell& cell) { return !find_extra(cell.extras, kName, kDiagramlessExtra); }))
    return;
  puzzle.rules = Crossword{.diagramless = true};
  for (Cell& cell : grid) cell.extras.erase(cell.extras.begin());
}

}  // namespace gridwright::formats::exolve
