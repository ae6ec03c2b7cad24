#include "edit/clipping.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "edit/change.hpp"
#include "edit/grid_edits.hpp"
#include "edit/guesses.hpp"
#include "edit/pending.hpp"
#include "model/entries.hpp"
#include "model/kinds.hpp"

namespace gridwright {
namespace {

constexpr Side kSides[] = {Side::Top, Side::Right, Side::Bottom, Side::Left};

/// The id that another puzzle's picture has in this one, which takes it in if need be.
std::optional<PictureId> adopt_picture(Puzzle& puzzle, const Puzzle& from, std::optional<PictureId> id) {
  const Picture* picture = id ? find_picture(from, *id) : nullptr;
  if (!picture) return std::nullopt;
  std::vector<Picture>& library = puzzle.pictures.library;
  if (const auto same = std::ranges::find(library, picture->data, &Picture::data); same != library.end())
    return same->id;
  Picture added = *picture;
  added.id = next_picture_id(puzzle);
  for (int number = 2; std::ranges::count(library, added.name, &Picture::name) > 0; ++number) {
    added.name = picture->name + " " + std::to_string(number);
  }
  return library.emplace_back(std::move(added)).id;
}

void carry(const Puzzle& source, Pos from, Puzzle& target, Pos to) {
  const Sides bars = target.grid[to].bars;
  Cell& cell = target.grid[to] = source.grid[from];
  cell.bars = bars;
  cell.clues.clear();
  cell.style.picture = adopt_picture(target, source, cell.style.picture);
  cell.span = {std::min(cell.span.rows, target.grid.height() - to.row),
               std::min(cell.span.cols, target.grid.width() - to.col)};
  for (const Side side : kSides) {
    const bool barred = has_bar(source.grid, from, side);
    // A copy with no bar on its edge says nothing about the cell beyond.
    if (barred || source.grid.contains(step(from, toward(side)))) set_bar(target.grid, to, side, barred);
  }
}

}  // namespace

std::vector<Pos> cells_between(Pos corner, Pos opposite_corner) {
  const auto [top, bottom] = std::minmax(corner.row, opposite_corner.row);
  const auto [left, right] = std::minmax(corner.col, opposite_corner.col);
  std::vector<Pos> cells;
  for (const Pos by : Positions{right - left + 1, bottom - top + 1}) cells.push_back({top + by.row, left + by.col});
  return cells;
}

Pos covering_cell(const Grid<Cell>& grid, Pos pos) {
  if (!grid.contains(pos) || grid[pos].kind != CellKind::Void) return pos;
  for (const Pos corner : Positions{pos.col + 1, pos.row + 1}) {
    const Span span = grid[corner].span;
    if (corner.row + span.rows > pos.row && corner.col + span.cols > pos.col) return corner;
  }
  return pos;
}

Puzzle copy_cells(const Document& document, std::span<const Pos> cells) {
  const Puzzle& puzzle = document.puzzle;
  if (cells.empty()) throw Error("there are no squares to copy");
  for (const Pos pos : cells) check_inside(puzzle.grid, pos);
  const auto [top, bottom] = std::ranges::minmax(cells, {}, &Pos::row);
  const auto [left, right] = std::ranges::minmax(cells, {}, &Pos::col);
  Puzzle copy{.language = puzzle.language, .grid = Grid<Cell>(right.col - left.col + 1, bottom.row - top.row + 1)};
  const bool solving = is_solving(document), secret_pattern = traits(puzzle.rules).hides_pattern;
  for (const Pos to : copy.grid.positions()) {
    const Pos from{top.row + to.row, left.col + to.col};
    if (!solving) {
      carry(puzzle, from, copy, to);
      continue;
    }
    const std::string& text = shown_text(document, from);
    const bool block = secret_pattern ? text == "#" : !is_letter(puzzle.grid, from);
    copy.grid[to] = block ? Cell{.kind = CellKind::Block} : Cell{.solution = text};
  }
  reconcile(copy);
  return copy;
}

void paste_cells(Document& document, const Puzzle& copy, Pos corner) {
  check_inside(document.puzzle.grid, corner);
  const Positions landing{std::min(copy.grid.width(), document.puzzle.grid.width() - corner.col),
                          std::min(copy.grid.height(), document.puzzle.grid.height() - corner.row)};
  const auto place = [&](Pos from) { return Pos{corner.row + from.row, corner.col + from.col}; };
  if (is_solving(document)) {
    const bool any_cell = traits(document.puzzle.rules).hides_pattern;
    for (const Pos from : landing) {
      const bool open = any_cell || is_letter(document.puzzle.grid, place(from));
      if (open && !copy.grid[from].solution.empty()) set_guess(document, place(from), copy.grid[from].solution);
    }
    return;
  }
  const Alphabet alphabet(document.puzzle.language);
  change_puzzle(document.puzzle, [&](Puzzle& changed) {
    for (const Pos from : landing) {
      carry(copy, from, changed, place(from));
      Cell& cell = changed.grid[place(from)];
      if (cell.kind == CellKind::Letter) cell.solution = cell_text(cell.solution, alphabet);
    }
  });
}

void paste_word(Document& document, const Cursor& cursor, std::string_view word) {
  const std::size_t length = answer_cells(word, Alphabet(document.puzzle.language)).size();
  if (length == 0) throw Error("there are no letters to paste");
  const Entry* entry = current_entry(document, cursor);
  if (entry && entry->cells.size() == length && !is_solving(document)) {
    return enter_answer(document, std::vector{entry->id}, word);
  }
  Path cells = entry ? entry->cells : Path();
  if (cells.size() != length) cells.erase(cells.begin(), std::ranges::find(cells, cursor.pos));
  const Direction ahead = cursor.axis == Axis::Across ? Direction::Right : Direction::Down;
  for (Pos pos = cursor.pos; !entry && document.puzzle.grid.contains(pos); pos = step(pos, ahead)) cells.push_back(pos);
  cells.resize(std::min(cells.size(), length));
  is_solving(document) ? guess_answer(document, cells, word) : write_letters(document.puzzle, cells, word);
}

}  // namespace gridwright
