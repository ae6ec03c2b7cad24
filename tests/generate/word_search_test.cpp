#include "generate/word_search/word_search.hpp"

#include <gmock/gmock.h>

#include <set>

#include "generate/judges.hpp"
#include "model/entries.hpp"
#include "support/files.hpp"
#include "support/puzzles.hpp"

namespace gridwright::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

const Texts kFruit{"apple", "banana", "cherry", "damson",        "grape", "lemon",
                   "mango", "orange", "peach",  "passion fruit", "melon", "apricot"};

Maker maker_for(const Texts& words, WordSearchOptions options = {}) {
  options.vocabulary = vocabulary_of(words);
  return word_search_maker(std::move(options));
}

WordList list_of(const Texts& words) {
  WordList list;
  for (const std::string& word : words) list.add(Alphabet(english()).fold(word).letters, 0);
  return list;
}

void expect_each_once(const Made& made, const Texts& forms) {
  ASSERT_TRUE(made.puzzle) << made.failure;
  ASSERT_EQ(made.puzzle->entries.size(), forms.size());
  for (std::size_t i = 0; i < forms.size(); ++i) {
    EXPECT_EQ(solution_of(*made.puzzle, made.puzzle->entries[i].cells), forms[i]);
    EXPECT_EQ(count_readings(*made.puzzle, forms[i]), 1) << forms[i];
  }
}

TEST(WordSearch, NeverLetsFillerSpellAWordAgain) {
  const Maker maker = maker_for({"TEA", "SEA"}, {.outline = {GridSize{15, 15}}, .filler = "AEST"});
  for (std::uint64_t seed = 1; seed <= 1000; ++seed) expect_each_once(maker({seed}), {"TEA", "SEA"});
}

TEST(WordSearch, NeverLetsNeighbouringWordsSpellOne) {
  const Texts words{"ANT", "APE", "ATE", "EAR", "EAT", "ERA", "NAP", "NET", "PAT", "PEA",
                    "PEN", "PET", "RAN", "RAP", "RAT", "SAT", "SEA", "SET", "TEA", "SAP"};
  const Maker maker = maker_for(words, {.outline = {GridSize{9, 9}}});
  for (std::uint64_t seed = 1; seed <= 30; ++seed) expect_each_once(maker({seed}), words);
}

TEST(WordSearch, AllowsABlockedWordOnlyInsideAListedOne) {
  const Maker maker =
      maker_for({"CAT", "HOTDOG"}, {.outline = {GridSize{20, 20}}, .filler = "DOG", .blocked = list_of({"DOG"})});
  for (std::uint64_t seed = 1; seed <= 50; ++seed) {
    const Made made = maker({seed});
    expect_each_once(made, {"CAT", "HOTDOG"});
    EXPECT_EQ(count_readings(*made.puzzle, "DOG"), 0);
  }
}

TEST(WordSearch, HidesAWordOnceOutsideALongerOneThatHoldsIt) {
  const Maker maker = maker_for({"RAINBOW", "RAIN"}, {.outline = {GridSize{7, 2}}});
  for (std::uint64_t seed = 1; seed <= 100; ++seed) expect_each_once(maker({seed}), {"RAINBOW", "RAIN"});
  EXPECT_THAT(maker({}).warnings, ElementsAre("\"RAIN\" can also be read inside \"RAINBOW\""));
}

TEST(WordSearch, GivesAWordAndItsReverseTheSameSquares) {
  const Made made = maker_for({"STOP", "LEVEL", "POTS"})({});
  expect_each_once(made, {"STOP", "LEVEL", "POTS"});
  EXPECT_EQ(made.puzzle->entries[0].cells.front(), made.puzzle->entries[2].cells.back());
  EXPECT_THAT(made.warnings, ElementsAre(HasSubstr("share their squares")));
}

TEST(WordSearch, UsesEachChosenDirectionAndNoOther) {
  const auto directions_in = [](const char* names) {
    std::set<std::pair<int, int>> steps;
    const Made made = maker_for(kFruit, {.directions = parse_directions(names)})({});
    for (const Entry& entry : made.puzzle->entries)
      steps.emplace(entry.cells[1].row - entry.cells[0].row, entry.cells[1].col - entry.cells[0].col);
    return steps;
  };
  EXPECT_THAT(directions_in("easy"), ElementsAre(std::pair(0, 1), std::pair(1, 0)));
  EXPECT_THAT(directions_in("NW, e"), ElementsAre(std::pair(-1, -1), std::pair(0, 1)));
  EXPECT_GE(directions_in("all").size(), 7U);
  EXPECT_THAT(error_from([] { parse_directions("up"); }), HasSubstr("\"up\" is not a direction"));
}

TEST(WordSearch, ListsWordsAsWrittenOrTheirClues) {
  EXPECT_EQ(maker_for({"ice cream"})({}).puzzle->clue_lists[0].clues[0].text.plain(), "ice cream");
  const Made made = maker_for({"ice cream"}, {.clues = true})({});
  EXPECT_EQ(made.puzzle->clue_lists[0].clues[0].text.plain(), "Clue 1");
  expect_each_once(made, {"ICECREAM"});
}

TEST(WordSearch, FillsWithThePuzzlesOwnAlphabet) {
  const Language& russian = *find_language("ru");
  const Made made = word_search_maker({vocabulary_of({"кошка", "собака"}, russian)})({});
  expect_each_once(made, {"КОШКА", "СОБАКА"});
  for (const Cell& cell : made.puzzle->grid) EXPECT_THAT(russian.letters, ::testing::Contains(cell.solution));
}

TEST(WordSearch, FillsEachShape) {
  for (const std::string& shape : shape_names()) {
    const Made made = maker_for(kFruit, {.outline = {.shape = shape}})({});
    expect_each_once(made, grid_forms(vocabulary_of(kFruit)));
    EXPECT_EQ((made.puzzle->grid[{0, 0}].kind == CellKind::Void), shape != "rectangle");
  }
}

TEST(WordSearch, SpellsTheMessageWithExactlyTheLettersLeftOver) {
  const Texts words = invented_words(20, 3);
  const Maker maker = maker_for(words, {.message = "Eat five a day, every day!"});
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    const Made made = maker({seed});
    expect_each_once(made, words);
    EXPECT_EQ(leftover_letters(*made.puzzle), "EATFIVEADAYEVERYDAY");
  }
}

TEST(WordSearch, SaysSoWhenTheMessageLeavesSquaresOver) {
  const Made made = maker_for(kFruit, {.outline = {GridSize{15, 15}}, .message = "Well done"})({});
  EXPECT_THAT(leftover_letters(*made.puzzle), ::testing::StartsWith("WELLDONE"));
  EXPECT_THAT(made.warnings, ElementsAre(HasSubstr("only the first 8")));
}

TEST(WordSearch, NamesWhatDoesNotFitAndASizeThatWould) {
  const Made made = maker_for({"cat", "hippopotamus"}, {.outline = {GridSize{6, 6}}})({});
  expect_each_once(made, {"CAT"});
  EXPECT_THAT(made.left_out, ElementsAre(LeftOut{"hippopotamus", 2, "it is longer than the grid; 12x12 would work"}));
  const Made crowded =
      maker_for({"cat", "dog"}, {.outline = {GridSize{3, 3}}, .message = "Far too long"})({.effort = 0.01});
  EXPECT_FALSE(crowded.puzzle);
  EXPECT_THAT(crowded.failure, ::testing::ContainsRegex("\"Far too long\" does not fit.*[0-9]x[0-9] would work"));
}

TEST(WordSearch, GivesUpOnFillerThatMustSpellABlockedWord) {
  EXPECT_FALSE(
      maker_for({"cat"}, {.outline = {GridSize{9, 9}}, .filler = "Z", .blocked = list_of({"ZZZ"})})({.effort = 0.01})
          .puzzle);
}

TEST(WordSearch, AccountsForEachOfAThousandWords) {
  const Texts words = invented_words(1000, 1);
  const Made crowded = maker_for(words, {.outline = {GridSize{50, 50}}})({.effort = 0.02});
  EXPECT_GT(crowded.puzzle->entries.size(), 350U);
  EXPECT_EQ(crowded.puzzle->entries.size() + crowded.left_out.size(), 1000U);
  EXPECT_EQ(maker_for(words)({.effort = 0.2}).puzzle->entries.size(), 1000U);
}

TEST(WordSearch, PlacesTightListsOnEverySeed) {
  SKIP_WITHOUT_SHARED_DATA();
  for (const auto& [name, side] : {std::pair("space-25", 14), std::pair("space-25", 13), std::pair("biology-50", 20)}) {
    const Vocabulary vocabulary = shared_vocabulary(name);
    const Maker maker = word_search_maker({.vocabulary = vocabulary, .outline = {GridSize{side, side}}});
    for (std::uint64_t seed = 1; seed <= 50; ++seed) expect_each_once(maker({seed}), grid_forms(vocabulary));
  }
}

}  // namespace
}  // namespace gridwright::testing
