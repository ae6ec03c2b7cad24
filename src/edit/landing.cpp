#include "edit/landing.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "edit/grid_edits.hpp"
#include "edit/pending.hpp"

namespace gridwright {

std::optional<CellAndAxis> find_landing(const Document& document, ClueId id, CellAndAxis aim) {
  const Puzzle& puzzle = document.puzzle;
  const Clue* clue = find_clue(puzzle, id);
  if (!clue || !is_letter(puzzle.grid, aim.pos)) return std::nullopt;
  for (const Axis axis : {aim.axis, aim.axis == Axis::Across ? Axis::Down : Axis::Across}) {
    try {
      const std::size_t length = answer_cells(clue->answer, Alphabet(puzzle.language)).size();
      const auto space = std::ranges::find_if(puzzle.entries, [&](const Entry& entry) {
        return entry.cells.size() == length && axis_of(entry.cells) == axis &&
               std::ranges::count(entry.cells, aim.pos) > 0;
      });
      const Pos start = space == puzzle.entries.end() ? aim.pos : space->cells[0];
      Document trial = document;
      drop_clue(trial, id, start, axis);
      return CellAndAxis{start, axis};
    } catch (const Error&) {
      continue;
    }
  }
  return std::nullopt;
}

}  // namespace gridwright
