#include "formats/summary.hpp"

#include "base/strings.hpp"
#include "formats/ipuz/ipuz.hpp"
#include "formats/puz/puz.hpp"
#include "formats/support/text.hpp"

namespace gridwright {
namespace {

std::string title_of(const Puzzle& puzzle, const ClueList& list) {
  if (list.role == ListRole::InCells) return "(in cells)";
  if (list.role == ListRole::Pending) return "(pending)";
  const std::string* direction = find_extra(list.extras, formats::ipuz::kName, formats::ipuz::kDirectionExtra);
  return (direction ? *direction + ":" : "") + collapse_space(list_title(puzzle, list).plain());
}

void count_cell(const Grid<Cell>& grid, Pos pos, Summary& summary) {
  const Cell& cell = grid[pos];
  std::size_t* const kinds[] = {&summary.letters, &summary.blocks, &summary.voids, &summary.clue_cells};
  ++*kinds[static_cast<int>(cell.kind)];
  summary.circled += cell.style.shape == Shape::Circle;
  summary.bars += has_bar(grid, pos, Side::Top) + has_bar(grid, pos, Side::Left);
  summary.bars += (pos.col + 1 == grid.width() && cell.bars.right) + (pos.row + 1 == grid.height() && cell.bars.bottom);
  if (cell.kind != CellKind::Letter) return;
  summary.unknown += cell.solution.empty();
  summary.rebuses += !cell.solution.empty() && !formats::is_one_character(cell.solution);
  summary.given += cell.given;
}

}  // namespace

Summary summarise(const Document& document) {
  const Puzzle& puzzle = document.puzzle;
  Summary summary{collapse_space(puzzle.metadata.title), collapse_space(puzzle.metadata.author)};
  for (const ClueList& list : puzzle.clue_lists) {
    summary.lists.emplace_back(title_of(puzzle, list), list.clues.size());
    if (list.clues.empty() || list.role == ListRole::Pending) continue;
    if (!summary.first_clue) summary.first_clue = collapse_space(list.clues.front().text.plain());
    summary.last_clue = collapse_space(list.clues.back().text.plain());
  }
  for (const Pos pos : puzzle.grid.positions()) count_cell(puzzle.grid, pos, summary);
  for (const Guess& guess : document.progress.guesses) summary.guesses += !guess.text.empty();
  summary.locked =
      is_distributable(document) || find_extra(puzzle.extras, formats::puz::kName, formats::puz::kLockedExtra);
  return summary;
}

}  // namespace gridwright
