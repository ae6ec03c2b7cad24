#include <gmock/gmock.h>

#include <numeric>

#include "fill/suggestions.hpp"
#include "fixtures.hpp"
#include "support/puzzles.hpp"
#include "words/list_text.hpp"

namespace gridwright {
namespace {

using namespace testing;
using fill::Outcome;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::Pair;

std::vector<std::string> words_of(const Suggestions& suggestions) {
  std::vector<std::string> words;
  words.reserve(suggestions.candidates.size());
  for (const Candidate& candidate : suggestions.candidates) words.push_back(candidate.answer);
  return words;
}

TEST(Suggester, ProvesExactlyTheWordsThatSomeFillUses) {
  int proved = 0;
  for (std::uint64_t seed = 1; seed <= 60; ++seed) {
    const SmallCase small = small_case(seed);
    const Entry& entry = small.puzzle.entries[seed % small.puzzle.entries.size()];
    if (whole_answer(small.puzzle, entry)) continue;
    std::set<std::string> used, found;
    for (const auto& [cells, scores] : brute_force(small)) {
      std::string word;
      for (const Pos pos : entry.cells) word += cells[pos.row * small.puzzle.grid.width() + pos.col];
      used.insert(word);
    }
    const WordList words = list_of(small.words);
    Suggester suggester(small.puzzle, {.words = &words, .settings = small.settings});
    const std::vector<std::string> offered = words_of(suggester.suggest(entry.id));
    // Backwards, so that a place among the wanted is not mistaken for one among the candidates.
    std::vector<std::uint32_t> wanted(offered.size());
    std::iota(wanted.rbegin(), wanted.rend(), 0);
    suggester.prove(wanted, {}, [&](std::size_t at, Outcome verdict) {
      if (verdict == Outcome::Filled) found.insert(offered[wanted[at]]);
    });
    EXPECT_EQ(found, used) << "seed " << seed;
    for (const Candidate& again : suggester.suggest(entry.id).candidates)
      EXPECT_EQ(again.verdict == Outcome::Filled, used.contains(again.answer)) << "seed " << seed;
    proved += static_cast<int>(found.size());
  }
  EXPECT_GT(proved, 50);
}

TEST(Suggester, ReplacesOnlyTheLettersThatNoWholeEntryNeeds) {
  const WordList words = list_of("CAT;60 COW;55 CAB;50 BAT;90 TEN WIN BIN");
  const Puzzle puzzle = puzzle_from({"CAT", "O#.", "W.."});
  Suggester suggester(puzzle, {.words = &words});
  const Suggestions& found = suggester.suggest(entry_named(puzzle, "1A").id);
  EXPECT_TRUE(found.vacancy.replacing);
  ASSERT_THAT(words_of(found), ElementsAre("CAT", "CAB"));
  EXPECT_THAT(letters_of(found.candidates[1].letters, found.vacancy, Alphabet(english())),
              ElementsAre(Pair(Pos{0, 1}, "A"), Pair(Pos{0, 2}, "B")));
}

TEST(Suggester, WritesAroundARebus) {
  const WordList words = list_of("START STAMP");
  Puzzle puzzle = puzzle_from({"..P"});
  puzzle.grid[{0, 0}].solution = "STA";
  Suggester suggester(puzzle, {.words = &words});
  const Suggestions& found = suggester.suggest(puzzle.entries[0].id);
  ASSERT_THAT(words_of(found), ElementsAre("STAMP"));
  EXPECT_THAT(letters_of(found.candidates[0].letters, found.vacancy, Alphabet(english())),
              ElementsAre(Pair(Pos{0, 1}, "M")));
}

TEST(Suggester, SaysHowMuchOfADeadGridItsWordsSuit) {
  const WordList words = list_of("CAT COW TEN WIN");
  const Puzzle puzzle = puzzle_from({"...#C..", "Q#.#.#.", "...#..."});
  Suggester suggester(puzzle, {.words = &words});
  const Suggestions& far = suggester.suggest(entry_named(puzzle, "3A").id);
  EXPECT_EQ(far.vacancy.suits, Suits::Crossings);
  EXPECT_THAT(words_of(far), ElementsAre("CAT", "COW"));
  const Suggestions& near = suggester.suggest(entry_named(puzzle, "1A").id);
  EXPECT_EQ(near.vacancy.suits, Suits::Entry);
  EXPECT_EQ(near.candidates.size(), 4);
  EXPECT_THAT(suggester.suggest(entry_named(puzzle, "1D").id).candidates, IsEmpty());
  EXPECT_EQ(suggester.tightest_entry(), entry_named(puzzle, "1D").id);
}

TEST(Suggester, FiltersByLettersOrByAPattern) {
  const WordList words = list_of("CAT;60 COW;55 ACT;50");
  const Puzzle puzzle = puzzle_from({"..."});
  Suggester suggester(puzzle, {.words = &words});
  const auto filtered = [&](const char* filter) {
    return filter_candidates(suggester.suggest(puzzle.entries[0].id).candidates, filter, Alphabet(english()));
  };
  EXPECT_THAT(filtered(""), ElementsAre(0, 1, 2));
  EXPECT_THAT(filtered("t"), ElementsAre(0, 2));
  EXPECT_THAT(filtered("#@?"), ElementsAre(0, 1));
  EXPECT_THAT(filtered("????"), IsEmpty());
  EXPECT_THROW(filtered("[a"), Error);
}

TEST(Refill, FindsAFillWheneverThereIsOne) {
  int refilled = 0;
  for (std::uint64_t seed = 1; seed <= 60; ++seed) {
    SmallCase small = small_case(seed);
    const WordList words = list_of(small.words);
    const FillRequest request{.words = &words, .settings = small.settings};
    const AutofillResult first = autofill(small.puzzle, request, {.first = true});
    if (first.fills.empty()) continue;
    const Lettering earlier = new_letters(small.puzzle, first.fills[0].puzzle);
    EXPECT_EQ(new_letters(small.puzzle, refill(small.puzzle, request, earlier).fills.at(0).puzzle), earlier);
    const auto& [pos, letter] = *earlier.begin();
    small.puzzle.grid[pos].solution = letter == "A" ? "B" : "A";
    const auto possible = brute_force(small);
    const AutofillResult again = refill(small.puzzle, request, earlier, {.first = true});
    ASSERT_EQ(again.outcome, possible.empty() ? Outcome::Impossible : Outcome::Filled) << "seed " << seed;
    if (possible.empty()) continue;
    EXPECT_TRUE(possible.contains(cells_of(again.fills[0].puzzle))) << "seed " << seed;
    ++refilled;
  }
  EXPECT_GT(refilled, 10);
}

TEST(Refill, ChangesOnlyThePartThatABanSpoils) {
  const WordList words = list_of("CAT COW TEN WIN BAT;90 BOW;90 CAB;90 ZEBRA LEMUR;40");
  const Puzzle puzzle = puzzle_from({"...#.....", ".#.######", "...######"});
  const Lettering earlier = new_letters(puzzle, puzzle_from({"CAT#ZEBRA", "O#E######", "WIN######"}));
  const AutofillResult result = refill(puzzle, {.words = &words, .settings = {.banned = {"ZEBRA"}}}, earlier);
  ASSERT_EQ(result.outcome, Outcome::Filled);
  EXPECT_EQ(cells_of(result.fills[0].puzzle), "CAT#LEMURO#E######WIN######");
}

TEST(Proposals, OutlastOnlyEditsThatHaveNoBearingOnAFill) {
  const Document before{puzzle_from({"C..", ".#.", "..."})};
  const auto alike_after = [&](const std::function<void(Document&)>& edit) {
    Document after = before;
    edit(after);
    return fill_alike(before, after);
  };
  EXPECT_TRUE(alike_after([](Document& it) { add_test_clue(it.puzzle, "1A", "Mouser"); }));
  EXPECT_TRUE(alike_after([](Document& it) { it.puzzle.grid[{0, 0}].given = true; }));
  EXPECT_FALSE(alike_after([](Document& it) { it.puzzle.grid[{0, 1}].solution = "A"; }));
  EXPECT_FALSE(alike_after([](Document& it) { it.puzzle.entries.pop_back(); }));
  EXPECT_FALSE(alike_after([](Document& it) { it.puzzle.language = *find_language("nl"); }));
  EXPECT_FALSE(alike_after([](Document& it) { it.settings.fill.min_score = 0; }));
}

TEST(Proposals, FillASelectionThoughTheRestIsDead) {
  const WordList words = list_of("CAT;60 COW;90");
  const Puzzle puzzle = puzzle_from({"C..#Q..#COW"});
  const FillRequest request{.words = &words, .area = {{0, 1}, {0, 2}}};
  EXPECT_EQ(autofill(puzzle, request).outcome, Outcome::Impossible);
  const AutofillResult result = autofill(entries_through(puzzle, request.area), request);
  EXPECT_EQ(cells_of(result.fills.at(0).puzzle), "CAT#Q..#COW");
}

TEST(Proposals, TakeARemedyWithoutItsFillOrLosingOtherEdits) {
  const WordList words = list_of("CAT COW TEN WIN;20");
  Document document{puzzle_from({"C..", ".#.", "..."})};
  const Diagnosis diagnosis = diagnose(document.puzzle, {.words = &words});
  const auto lower = std::ranges::find(diagnosis.remedies, Remedy::Kind::LowerScore, &Remedy::kind);
  ASSERT_NE(lower, diagnosis.remedies.end());
  document.puzzle.grid[{0, 0}].given = true;
  const Puzzle before = document.puzzle;
  apply_remedy(document, *lower);
  EXPECT_EQ(document.settings.fill.min_score, 20);
  EXPECT_TRUE(document.puzzle == before);
}

TEST(Proposals, ListTheGridsWordsWeakestFirst) {
  ListBuilder list({});
  add_scored_text(list, "cat;60\ncow;40\n", "list");
  list.add("ten", {.score = 90, .status = WordStatus::Excluded});
  ListStack lists;
  lists.push(ListFile(list.bytes(), "list"));
  const Puzzle puzzle = puzzle_from({"CAT", "O#E", "W.N"});
  const auto named = [&](const Lettering& proposed) {
    std::vector<std::string> lines;
    for (const GridWord& word : words_in_grid(puzzle, proposed, lists))
      lines.push_back(word.answer + (word.proposed ? "?" : ""));
    return lines;
  };
  EXPECT_THAT(named({{{2, 1}, "I"}}), ElementsAre("TEN", "COW", "CAT", "WIN?"));
  EXPECT_THAT(named({}), Not(Contains("WIN?")));
}

}  // namespace
}  // namespace gridwright
