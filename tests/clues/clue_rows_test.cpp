#include "clues/clue_rows.hpp"

#include <gmock/gmock.h>

#include "base/strings.hpp"
#include "clues/typed_query.hpp"
#include "model/clue_filing.hpp"
#include "support/puzzles.hpp"

namespace gridwright::testing {
namespace {

using namespace ::testing;

/// "Across: 1 Mouser CAT; 3 B?W".
std::vector<std::string> written(const std::vector<ClueSection>& sections) {
  std::vector<std::string> lists;
  for (const ClueSection& section : sections) {
    std::vector<std::string> rows;
    rows.reserve(section.rows.size());
    for (const ClueRow& row : section.rows) {
      rows.push_back(collapse_space(join(std::vector{row.label, row.text.plain(), row.answer}, " ")));
    }
    lists.push_back(section.title + ": " + join(rows, "; "));
  }
  return lists;
}

Clue& add_clue(Puzzle& puzzle, std::string_view name, std::string_view text) {
  return *find_clue(puzzle, add_test_clue(puzzle, name, text));
}

Puzzle half_clued() {
  Puzzle puzzle = puzzle_from({"CAT", "A#O", "B.W"});
  add_clue(puzzle, "1A", "Mouser").alternative = RichText("Pet");
  add_clue(puzzle, "2D", "Haul");
  file_clue(puzzle, {.id = next_clue_id(puzzle), .answer = "Emu", .text = RichText("Big bird")});
  return puzzle;
}

TEST(SettersSections, HoldEveryEntryAndEveryClue) {
  Puzzle puzzle = half_clued();
  puzzle.clue_lists.push_back({.title = RichText("Theme")});
  puzzle.entries.push_back({next_entry_id(puzzle), {{0, 2}, {0, 1}}, false, true});
  EXPECT_THAT(written(setters_sections(puzzle)), ElementsAre("Across: 1 Mouser CAT; 3 B?W", "Down: 1 CAB; 2 Haul TOW",
                                                             "Theme: TA", "Pending: Big bird Emu"));
  puzzle.rules = Sudoku{};
  EXPECT_THAT(setters_sections(puzzle), IsEmpty());
  EXPECT_FALSE(takes_clues(puzzle));
}

TEST(SettersSections, LeadFromAStubToItsClue) {
  Puzzle puzzle = puzzle_from({"BIG", "A#U", "BEN"});
  Clue& clue = add_clue(puzzle, "1A", "Bell");
  clue.entries.push_back(entry_named(puzzle, "3A").id);
  clue.answer = "Big Ben";
  const std::vector<ClueSection> sections = setters_sections(puzzle);
  EXPECT_EQ(written(sections).at(0), "Across: 1/3 Bell Big Ben; 3 See 1 BEN");
  const ClueRow& stub = sections[0].rows.at(1);
  EXPECT_EQ(std::tuple(stub.stub, stub.entry, stub.clue), std::tuple(true, clue.entries[1], clue.id));

  clue.answer = "Big Top";
  const ClueRow row = setters_sections(puzzle).at(0).rows.at(0);
  EXPECT_EQ(row.answer, "BIGBEN");
  EXPECT_EQ(row.written_for, "Big Top");
}

TEST(SettersSections, ListAnArrowwordByDirection) {
  Puzzle puzzle = half_clued();
  Clue moved = take_clue(puzzle, puzzle.clue_lists.at(0).clues.at(0).id);
  list_for(puzzle, ListRole::InCells).clues.push_back(std::move(moved));
  EXPECT_EQ(written(setters_sections(puzzle)).at(0), "Across: 1 Mouser CAT; 3 B?W");
}

TEST(SolversSections, HoldNoAnswersAndNothingPending) {
  Document document{half_clued()};
  EXPECT_THAT(written(solvers_sections(document)), ElementsAre("Across: 1 Mouser", "Down: 2 Haul"));
  EXPECT_THAT(written(solvers_sections(document, true)), ElementsAre("Across: 1 Pet", "Down: 2 Haul"));

  document.puzzle.grid[{0, 0}].given = true;
  document.progress.guesses = Grid<Guess>(3, 3);
  for (const int col : {1, 2}) document.progress.guesses[{0, col}].text = "X";
  EXPECT_TRUE(solvers_sections(document).at(0).rows.at(0).done);
  EXPECT_FALSE(solvers_sections(document).at(1).rows.at(0).done);
}

TEST(SolversSections, DoNotLeadToSquaresThatAreSecret) {
  Document document{half_clued()};
  const auto first_entry = [&] { return solvers_sections(document).at(0).rows.at(0).entry; };
  const EntryId id = entry_named(document.puzzle, "1A").id;
  EXPECT_EQ(first_entry(), id);
  for (const Rules& rules : {Rules(Crossword{.diagramless = true}), Rules(WordSearch{})}) {
    document.puzzle.rules = rules;
    EXPECT_EQ(first_entry(), EntryId{});
  }
  document.puzzle.rules = Crossword{};
  find_entry(document.puzzle, id)->hidden = true;
  EXPECT_EQ(first_entry(), EntryId{});
}

TEST(TypedQuery, FindsWhatIsHalfTyped) {
  Pool pool = Pool::in_memory("test");
  pool.add({.answer = "Big Ben", .text = "Small bell"});
  pool.add({.answer = "BIN", .text = "Smaller box"});
  pool.add({.answer = "R2D2", .text = "Droid"});
  const auto found = [&](const char* answer, const char* words) {
    return pool.ids(typed_query(answer, words, pool.alphabet()));
  };
  EXPECT_THAT(found(" ", "\" *"), SizeIs(3));
  EXPECT_THAT(found("bi", ""), ElementsAre(1, 2));
  EXPECT_THAT(found("big b", ""), ElementsAre(1));
  EXPECT_THAT(found("B?N", ""), ElementsAre(2));
  EXPECT_THAT(found("r2d2", ""), ElementsAre(3));
  EXPECT_THAT(found("", "small"), UnorderedElementsAre(1, 2));
  EXPECT_THAT(found("", "small "), ElementsAre(1));
  EXPECT_THAT(found("", "\"smaller b"), ElementsAre(2));
}

TEST(PoolClueParts, MustAddUpToTheAnswer) {
  const auto fault = [](const char* parts) {
    return why_parts_unfit({.answer = "Big Ben", .parts = parts}, Alphabet(english()));
  };
  for (const char* parts : {"", "3/3", "1/2/3"}) EXPECT_EQ(fault(parts), "") << parts;
  for (const char* parts : {"6", "3/", "0/6", "x/3"}) EXPECT_THAT(fault(parts), HasSubstr("like 3/3")) << parts;
  for (const char* parts : {"3/4", "9223372036854775807/9223372036854775807/8"}) {
    EXPECT_THAT(fault(parts), HasSubstr("6 letters")) << parts;
  }
}

}  // namespace
}  // namespace gridwright::testing
