#include "edit/clue_upkeep.hpp"

#include <gmock/gmock.h>

#include "edit/alphabet_edits.hpp"
#include "edit/clue_edits.hpp"
#include "edit/edited.hpp"
#include "edit/pending.hpp"
#include "model/clue_filing.hpp"

namespace gridwright::testing {
namespace {

using namespace ::testing;

EntryId entry(const Puzzle& puzzle, std::string_view name) { return entry_named(puzzle, name).id; }
ClueId clue(const Puzzle& puzzle, std::string_view name) { return clue_of(puzzle, entry(puzzle, name))->id; }

TEST(Categories, AreKeptOnceAndRenamedEverywhere) {
  Puzzle puzzle = ring_puzzle();
  const ClueId one = clue(puzzle, "1A"), other = add_pending_clue(puzzle, "EMU", {});
  set_categories(puzzle, one, {"easy", "pets", "easy"});
  set_categories(puzzle, other, {"birds", "pets"});
  EXPECT_THAT(puzzle.metadata.categories, ElementsAre("easy", "pets", "birds"));
  rename_category(puzzle, "pets", "birds");
  EXPECT_THAT(find_clue(puzzle, one)->categories, ElementsAre("easy", "birds"));
  EXPECT_THAT(find_clue(puzzle, other)->categories, ElementsAre("birds"));
  rename_category(puzzle, "birds", "");
  EXPECT_THAT(puzzle.metadata.categories, ElementsAre("easy"));
  EXPECT_THAT(find_clue(puzzle, other)->categories, IsEmpty());
}

TEST(RemoveClueList, GivesItsCluesBack) {
  Puzzle puzzle = ring_puzzle();
  const std::size_t list = add_clue_list(puzzle, RichText("Theme"));
  for (const char* name : {"2D", "1A"}) move_clue_to_list(puzzle, clue(puzzle, name), list);
  remove_clue_list(puzzle, list);
  EXPECT_TRUE(puzzle == ring_puzzle());
  for (const std::size_t wrong : {0, 9}) {
    EXPECT_THAT(error_from([&] { remove_clue_list(puzzle, wrong); }), HasSubstr("only a further list"));
  }
}

TEST(PlaceAtCursor, FillsTheWholeEntryAndThoseJoinedToIt) {
  Document document{puzzle_from({"...", ".#.", "..."})};
  Puzzle& puzzle = document.puzzle;
  const std::vector parts{entry(puzzle, "1A"), entry(puzzle, "3A")};
  link_entries(puzzle, parts);
  EXPECT_EQ(parts_with(puzzle, parts[1]), parts);
  const ClueId id = add_pending_clue(puzzle, "Big Ben", RichText("Bell"));
  place_at_cursor(document, id, {{2, 1}, Axis::Across});
  EXPECT_EQ(rows_of(document), "BIG/.#./BEN");
  EXPECT_EQ(find_clue(puzzle, id)->entries, parts);
  EXPECT_THAT(pending_clues(puzzle), IsEmpty());
}

TEST(PlaceAtCursor, CutsALongerSpaceOnlyIfAllowed) {
  Document document{puzzle_from({".....", ".###.", "....."})};
  const ClueId id = add_pending_clue(document.puzzle, "Emu", {});
  ensure_clue(document.puzzle, entry(document.puzzle, "1A"));
  const Document before = document;
  EXPECT_NE(error_from([&] { place_at_cursor(document, id, {{0, 0}, Axis::Across}); }), "no error");
  EXPECT_TRUE(document == before);
  document.settings.editing.longer_spaces = true;
  place_at_cursor(document, id, {{0, 0}, Axis::Across});
  EXPECT_EQ(rows_of(document), "EMU#./.###./.....");
}

TEST(KeepClueFor, TakesTheGridsAnswer) {
  Puzzle puzzle = ring_puzzle();
  const ClueId id = clue(puzzle, "1A");
  find_clue(puzzle, id)->enumeration = "1,2";
  make_pending(puzzle, id);
  puzzle.grid[{0, 1}].solution = "U";
  ensure_clue(puzzle, entry(puzzle, "1A"));
  keep_clue_for(puzzle, id, entry(puzzle, "1A"));
  EXPECT_EQ(clue(puzzle, "1A"), id);
  EXPECT_EQ(known_answer(puzzle, *find_clue(puzzle, id)), "CUT");
  EXPECT_EQ(find_clue(puzzle, id)->enumeration, std::nullopt);
  EXPECT_THAT(pending_clues(puzzle), IsEmpty());
}

TEST(SetAlphabet, StoresCodesOnlyIfTheyAreNotInOrder) {
  Puzzle puzzle = ring_puzzle();
  const Language& spanish = *find_language("es");
  Codes codes = codes_in_order(spanish);
  EXPECT_EQ(codes.at("Ñ"), 15);
  EXPECT_THAT(set_alphabet(puzzle, spanish, codes), IsEmpty());
  EXPECT_EQ(puzzle.language, spanish);
  EXPECT_THAT(puzzle.codes, IsEmpty());
  std::swap(codes["A"], codes["Z"]);
  set_alphabet(puzzle, spanish, codes);
  EXPECT_EQ(puzzle.codes, codes);
}

TEST(SetAlphabet, NamesWhatItLacksAndKeepsItsCode) {
  Puzzle puzzle = ring_puzzle();
  puzzle.grid[{0, 0}].solution = "CAB";
  puzzle.codes = {{"CAB", 30}, {"W", 1}};
  Language few = english();
  few.letters = {"A", "B", "C", "O", "T"};
  EXPECT_THAT(set_alphabet(puzzle, few, codes_in_order(few)), ElementsAre("W"));
  EXPECT_EQ((puzzle.grid[{2, 2}].solution), "W");
  EXPECT_EQ(puzzle.codes, (Codes{{"A", 1}, {"B", 2}, {"C", 3}, {"CAB", 30}, {"O", 4}, {"T", 5}}));
}

TEST(SetAlphabet, ChangesNothingIfItRefuses) {
  Puzzle puzzle = ring_puzzle();
  const auto refusal = [&](const Language& language, const Codes& codes) {
    return error_from([&] { set_alphabet(puzzle, language, codes); });
  };
  EXPECT_EQ(refusal(english(), {{"A", 2}, {"B", 2}}), "A and B both have the code 2");
  EXPECT_EQ(refusal(english(), {{"A", 0}}), "the code of A must be 1 or more");
  EXPECT_NE(refusal({.tag = "en"}, {}), "no error");
  EXPECT_TRUE(puzzle == ring_puzzle());
}

}  // namespace
}  // namespace gridwright::testing
