#include "edit/clue_cells.hpp"

#include <algorithm>

#include "edit/clipping.hpp"
#include "edit/clue_edits.hpp"
#include "edit/grid_edits.hpp"
#include "model/clue_filing.hpp"

namespace gridwright {

std::optional<Pos> clue_cell_of(const Puzzle& puzzle, EntryId entry) {
  const Clue* clue = clue_of(puzzle, entry);
  if (!clue) return std::nullopt;
  for (const Pos pos : puzzle.grid.positions()) {
    if (std::ranges::count(puzzle.grid[pos].clues, clue->id) > 0) return pos;
  }
  return std::nullopt;
}

std::vector<Pos> clue_cell_choices(const Puzzle& puzzle, EntryId entry) {
  const Pos first = entry_with_id(puzzle, entry).cells[0];
  std::vector<Pos> cells = cells_between(step(first, Direction::UpLeft), step(first, Direction::DownRight));
  std::erase_if(cells, [&](Pos pos) {
    return !puzzle.grid.contains(pos) || is_letter(puzzle.grid, pos) || covering_cell(puzzle.grid, pos) != pos;
  });
  return cells;
}

void make_clue_cell(Puzzle& puzzle, Pos pos) {
  set_kind(puzzle, {&pos, 1}, CellKind::Clue);
  for (const Entry& entry : puzzle.entries) {
    const std::optional<Axis> axis = axis_of(entry.cells);
    const bool follows = axis && entry.cells[0] == step(pos, axis == Axis::Across ? Direction::Right : Direction::Down);
    if (!follows || entry.hidden || clue_cell_of(puzzle, entry.id)) continue;
    const ClueId id = ensure_clue(puzzle, entry.id);
    if (find_clue(puzzle, id)->entries[0] == entry.id) move_clue_to_cell(puzzle, id, pos);
  }
}

void move_clue_out_of_cell(Puzzle& puzzle, EntryId entry) {
  if (!clue_cell_of(puzzle, entry)) return;
  Clue clue = take_clue(puzzle, clue_of(puzzle, entry)->id);
  const Path& cells = entry_with_id(puzzle, clue.entries[0]).cells;
  std::erase_if(puzzle.grid[cells[0]].arrows, [&](const Arrow& arrow) {
    return !arrow.continues_word && cells.size() > 1 && step(cells[0], arrow.to) == cells[1];
  });
  const std::optional<Axis> axis = axis_of(cells);
  std::vector<Clue>& clues = list_for(puzzle, !axis                  ? ListRole::Other
                                              : axis == Axis::Across ? ListRole::Across
                                                                     : ListRole::Down)
                                 .clues;
  const auto later = std::ranges::find_if(clues, [&](const Clue& other) {
    const Path path = cells_of(puzzle, other.entries);
    return !path.empty() && cells[0] < path[0];
  });
  clues.insert(later, std::move(clue));
}

}  // namespace gridwright
