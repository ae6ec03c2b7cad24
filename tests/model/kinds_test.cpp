#include "model/kinds.hpp"

#include <gmock/gmock.h>

#include "support/puzzles.hpp"

namespace gridwright::testing {
namespace {

TEST(Kinds, EachRowIsFoundFromAPuzzleOfItsKind) {
  for (const KindTraits& row : all_kinds()) {
    Puzzle puzzle = ring_puzzle();
    puzzle.rules = row.rules;
    if (row.kind == PuzzleKind::Arrowword) puzzle.grid[{1, 1}].clues = {ClueId{1}};
    EXPECT_EQ(&traits(kind_of(puzzle)), &row) << row.name;
    EXPECT_EQ(traits(puzzle.rules).entries_are_runs, row.entries_are_runs) << row.name;
    EXPECT_EQ(row.hides_entries(), row.name == "diagramless" || row.name == "wordsearch");
  }
}

}  // namespace
}  // namespace gridwright::testing
