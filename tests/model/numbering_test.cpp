#include "model/numbering.hpp"

#include <gmock/gmock.h>

#include "model/clue_index.hpp"
#include "model/reconcile.hpp"
#include "support/puzzles.hpp"

namespace gridwright::testing {
namespace {

using ::testing::ElementsAre;

std::vector<std::string> answers(const Puzzle& puzzle) {
  const ClueIndex index(puzzle);
  std::vector<std::string> found;
  found.reserve(puzzle.entries.size());
  for (const Entry& entry : puzzle.entries) found.push_back(index.name(entry) + " " + solution_of(puzzle, entry.cells));
  return found;
}

std::vector<std::string> labels(const Puzzle& puzzle) {
  const Grid<std::string> grid = cell_labels(puzzle);
  return {grid.begin(), grid.end()};
}

TEST(Numbering, SkipsRunsOfOne) {
  EXPECT_THAT(labels(ring_puzzle()), ElementsAre("1", "", "2", "", "", "", "3", "", ""));
}

TEST(Numbering, CountsRunsOfTwoAtTheEdges) {
  EXPECT_THAT(answers(puzzle_from({"AT", "NO"})), ElementsAre("1 Across AT", "1 Down AN", "2 Down TO", "3 Across NO"));
}

TEST(Numbering, BarsAndVoidsEndEntries) {
  Puzzle puzzle = puzzle_from({"ATOM_UP"});
  set_bar(puzzle.grid, {0, 1}, Side::Right);
  reconcile(puzzle);
  EXPECT_THAT(answers(puzzle), ElementsAre("1 Across AT", "2 Across OM", "3 Across UP"));
  puzzle.bars_end_entries = false;
  reconcile(puzzle);
  EXPECT_THAT(answers(puzzle), ElementsAre("1 Across ATOM", "2 Across UP"));
}

TEST(Numbering, ACellCanStartNoEntry) {
  Puzzle puzzle = puzzle_from({"AT", "NO"});
  puzzle.grid[{0, 1}].no_entry.down = true;
  reconcile(puzzle);
  EXPECT_THAT(answers(puzzle), ElementsAre("1 Across AT", "1 Down AN", "2 Across NO"));
}

TEST(Numbering, FollowsTheSchemeAndOwnLabels) {
  Puzzle puzzle = puzzle_from({"BA#B"});
  puzzle.numbering.scheme = NumberingScheme::Sequential;
  EXPECT_THAT(labels(puzzle), ElementsAre("1", "2", "", "3"));
  puzzle.numbering.scheme = NumberingScheme::Coded;
  EXPECT_THAT(labels(puzzle), ElementsAre("2", "1", "", "2"));
  puzzle.codes = {{"A", 9}, {"B", 4}};
  puzzle.grid[{0, 3}].label = "x";
  EXPECT_THAT(labels(puzzle), ElementsAre("4", "9", "", "x"));
}

TEST(Enumeration, CountsSquaresAndKeepsHyphens) {
  EXPECT_EQ(enumerate("Halley's Comet", english()), "7,5");
  EXPECT_EQ(enumerate("check-in desk", english()), "5-2,4");
  EXPECT_EQ(enumerate("Größe", *find_language("de")), "7");
  EXPECT_EQ(enumerate("ijzer", *find_language("nl")), "4");
}

}  // namespace
}  // namespace gridwright::testing
