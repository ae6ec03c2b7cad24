#include "generate/crisscross/crisscross.hpp"

#include <gmock/gmock.h>

#include "generate/judges.hpp"
#include "model/clue_index.hpp"
#include "support/files.hpp"

namespace gridwright::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::UnorderedElementsAre;
using ::testing::UnorderedElementsAreArray;

constexpr double kBrief = 0.03;

Made lay_out(const Texts& words, CrisscrossOptions options = {}, const MakeRun& run = {.effort = kBrief}) {
  options.vocabulary = vocabulary_of(words);
  return crisscross_maker(std::move(options))(run);
}

/// The runs are the words, in one piece, and each has its own clue.
void expect_whole(const Made& made, const Vocabulary& vocabulary) {
  ASSERT_TRUE(made.puzzle);
  EXPECT_THAT(words_left_out(made), ElementsAre());
  Texts runs = runs_in(*made.puzzle), wanted = grid_forms(vocabulary);
  std::ranges::sort(runs);
  std::ranges::sort(wanted);
  EXPECT_EQ(runs, wanted);
  EXPECT_EQ(count_pieces(*made.puzzle), 1);
  const ClueIndex index(*made.puzzle);
  const Alphabet alphabet(vocabulary.language);
  for (const Entry& entry : made.puzzle->entries)
    EXPECT_EQ(alphabet.spell(alphabet.fold(index.clue_of(entry.id)->answer).letters),
              solution_of(*made.puzzle, entry.cells));
}

TEST(Crisscross, PlacesEveryWordOfListsThatHaveTrippedOthers) {
  for (const Texts& words : std::vector<Texts>{{"CARPET", "PETAL"},
                                               {"MOON", "NOSE", "STAR"},
                                               {"HORSE", "DUCK", "CAR"},
                                               {"LAMP", "MILK", "KITE", "TENT"},
                                               {"RAIN", "RAINBOW", "LEVEL", "STOP", "POTS", "PILE"},
                                               {"alone"}}) {
    for (std::uint64_t seed = 1; seed <= 100; ++seed)
      expect_whole(lay_out(words, {}, {.seed = seed, .effort = 0.01}), vocabulary_of(words));
  }
}

TEST(Crisscross, LaysOutAnyList) {
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    const Texts words = invented_words(static_cast<int>(8 + 3 * seed), seed);
    expect_whole(lay_out(words), vocabulary_of(words));
  }
}

TEST(Crisscross, TakesAThousandWords) {
  const Texts words = invented_words(1000, 1);
  expect_whole(lay_out(words), vocabulary_of(words));
}

TEST(Crisscross, GivesASeedTheSameGridOnAnyNumberOfThreads) {
  const Texts words = invented_words(15, 1);
  EXPECT_EQ(lay_out(words).puzzle, lay_out(words, {}, {.threads = 3, .effort = kBrief}).puzzle);
  EXPECT_NE(lay_out(words).puzzle, lay_out(words, {}, {.seed = 2, .effort = kBrief}).puzzle);
}

TEST(Crisscross, GivesSpacesNoSquareAndKeepsThemForTheEnumeration) {
  const Puzzle puzzle = *lay_out({"ice cream", "cone"}).puzzle;
  EXPECT_THAT(runs_in(puzzle), UnorderedElementsAre("ICECREAM", "CONE"));
  Texts enumerations;
  for (const ClueList& list : puzzle.clue_lists)
    enumerations.push_back(ClueIndex(puzzle).shown_enumeration(list.clues.at(0)));
  EXPECT_THAT(enumerations, UnorderedElementsAre("3,5", "4"));
}

TEST(Crisscross, KeepsToTheLanguage) {
  const Vocabulary hebrew = vocabulary_of({"ספר", "פרח"}, *find_language("he"));
  const Made made = crisscross_maker({hebrew})({});
  expect_whole(made, hebrew);
  EXPECT_EQ(made.puzzle->language.direction, ReadingDirection::RightToLeft);
  const Made norwegian = crisscross_maker({vocabulary_of({"BLÅ", "BÅT", "AS"}, *find_language("Norwegian"))})({});
  EXPECT_THAT(runs_in(*norwegian.puzzle), UnorderedElementsAre("BLÅ", "BÅT"));
  EXPECT_EQ(count_letters(*norwegian.puzzle), 5);
}

TEST(Crisscross, KeepsTheLargestPieceAndNamesTheRest) {
  const Texts words{"JUG", "GUM", "TEA", "EAST", "SEAT", "XYZ"};
  const Made made = lay_out(words);
  EXPECT_THAT(runs_in(*made.puzzle), UnorderedElementsAre("TEA", "EAST", "SEAT"));
  EXPECT_THAT(words_left_out(made), ElementsAre("JUG", "GUM", "XYZ"));
  EXPECT_EQ(made.puzzle->clue_lists.back().role, ListRole::Pending);
  EXPECT_EQ(made.puzzle->clue_lists.back().clues.size(), 3U);

  const Puzzle islands = *lay_out(words, {.islands = true}).puzzle;
  EXPECT_THAT(runs_in(islands), UnorderedElementsAreArray(words));
  EXPECT_EQ(count_pieces(islands), 3);
}

TEST(Crisscross, NamesAWordWhoseOnlyCrossingIsTaken) {
  const Made made = lay_out({"AB", "AC", "AD"});
  EXPECT_EQ(runs_in(*made.puzzle).size(), 2U);
  EXPECT_EQ(made.left_out.size(), 1U);
}

TEST(Crisscross, KeepsWithinASize) {
  const Texts words = invented_words(16, 4);
  const Made roomy = lay_out(words, {.outline = {GridSize{24, 10}}}, {.effort = 0.2});
  expect_whole(roomy, vocabulary_of(words));
  EXPECT_LE(roomy.puzzle->grid.width(), 24);
  EXPECT_LE(roomy.puzzle->grid.height(), 10);

  const Made tight = lay_out(words, {.outline = {GridSize{8, 8}}});
  EXPECT_LE(std::max(tight.puzzle->grid.width(), tight.puzzle->grid.height()), 8);
  EXPECT_EQ(count_pieces(*tight.puzzle), 1);
  EXPECT_EQ(runs_in(*tight.puzzle).size() + tight.left_out.size(), words.size());
  EXPECT_THAT(lay_out({"tea", "elephant"}, {.outline = {GridSize{5, 5}}}).left_out.at(0).reason, HasSubstr("8x5"));
  EXPECT_TRUE(lay_out({"elephant"}, {.outline = {GridSize{5, 5}}}).impossible);
}

TEST(Crisscross, KeepsWithinAShape) {
  const Texts words = invented_words(20, 2);
  for (const std::string& shape : shape_names()) {
    const Outline outline{.shape = shape};
    const Made made = lay_out(words, {.outline = outline});
    expect_whole(made, vocabulary_of(words));
    const Grid<Cell>& grid = made.puzzle->grid;
    const Grid<char> inside = outline.cells({grid.width(), grid.height()});
    for (const Pos pos : grid.positions()) EXPECT_TRUE(inside[pos] != 0 || grid[pos].kind == CellKind::Void) << shape;
  }
}

TEST(Crisscross, PlacesEveryWordOfRealLists) {
  SKIP_WITHOUT_SHARED_DATA();
  const std::pair<const char*, const char*> lists[] = {
      {"hebrew-home-18", "he"}, {"german-schule-20", "de"}, {"biology-50", "en"}, {"animals-100", "en"}};
  for (const auto& [name, language] : lists) {
    const Vocabulary vocabulary = shared_vocabulary(name, *find_language(language));
    expect_whole(crisscross_maker({vocabulary})({.threads = 2}), vocabulary);
  }
}

}  // namespace
}  // namespace gridwright::testing
