#include "support/puzzles.hpp"

#include "base/error.hpp"
#include "base/unicode.hpp"
#include "model/entries.hpp"
#include "model/numbering.hpp"
#include "model/reconcile.hpp"

namespace gridwright::testing {

Puzzle puzzle_from(const std::vector<std::string>& rows, const Language& language) {
  Puzzle puzzle{.language = language};
  puzzle.grid = Grid<Cell>(static_cast<int>(graphemes(rows.at(0)).size()), static_cast<int>(rows.size()));
  for (const Pos pos : puzzle.grid.positions()) {
    const std::string symbol = graphemes(rows[pos.row]).at(pos.col);
    Cell& cell = puzzle.grid[pos];
    if (symbol == "#" || symbol == "_") {
      cell.kind = symbol == "#" ? CellKind::Block : CellKind::Void;
    } else if (symbol != ".") {
      cell.solution = symbol;
    }
  }
  reconcile(puzzle);
  return puzzle;
}

const Entry& entry_named(const Puzzle& puzzle, std::string_view name) {
  const Grid<int> numbers = standard_numbers(puzzle);
  for (const Entry& entry : puzzle.entries) {
    const std::optional<Axis> axis = axis_of(entry.cells);
    if (axis && std::to_string(numbers[entry.cells[0]]) + (axis == Axis::Across ? "A" : "D") == name) return entry;
  }
  throw Error("no entry " + std::string(name));
}

ClueId add_test_clue(Puzzle& puzzle, std::string_view entry_name, std::string_view text) {
  const Clue clue{.id = next_clue_id(puzzle), .entries = {entry_named(puzzle, entry_name).id}, .text = RichText(text)};
  list_for(puzzle, entry_name.ends_with('A') ? ListRole::Across : ListRole::Down).clues.push_back(clue);
  return clue.id;
}

Puzzle ring_puzzle() {
  Puzzle puzzle = puzzle_from({"CAT", "A#O", "BOW"});
  add_test_clue(puzzle, "1A", "Mouser");
  add_test_clue(puzzle, "3A", "Ship's front");
  add_test_clue(puzzle, "1D", "Taxi");
  add_test_clue(puzzle, "2D", "Haul");
  return puzzle;
}

std::string error_from(const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace gridwright::testing
