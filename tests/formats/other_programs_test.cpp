// What other programs write, and what they need in order to show our files rightly.
#include <gmock/gmock.h>

#include "base/json.hpp"
#include "changes.hpp"
#include "conversions.hpp"
#include "formats/gw/lock.hpp"
#include "formats/gw/marking.hpp"
#include "formats/registry.hpp"
#include "model/entries.hpp"
#include "support/puzzles.hpp"

namespace gridwright::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

Json as_ipuz(const Document& document) { return parse_json(write_as(document, "ipuz").bytes); }

Document ring_with(const std::string& clue) {
  Document document{ring_puzzle()};
  first_clue(document).text = RichText(clue);
  return document;
}

Document solved_with(Document document, const std::string& first) {
  Grid<Guess>& guesses = document.progress.guesses = {3, 3};
  const Puzzle ring = ring_puzzle();
  for (const Pos pos : guesses.positions()) guesses[pos].text = pos == Pos{} ? first : ring.grid[pos].solution;
  return document;
}

TEST(TwoAnswers, AreKeptByTheFormatsThatHaveThem) {
  const Document document = sample_case("alternatives.ipuz");
  for (const char* format : {"gw", "ipuz", "xd", "exolve"}) {
    const Cell cell = by_way_of(format, document).puzzle.grid[{0, 0}];
    EXPECT_EQ(cell.solution, "C") << format;
    EXPECT_THAT(cell.alternatives, ElementsAre("B")) << format;
  }
  EXPECT_THAT(messages_of(write_as(document, "puz").losses), Contains(HasSubstr("other answers dropped")));
}

TEST(TwoAnswers, MayBeOneForEachDirection) {
  const Document document = read_document(
      with(case_bytes("alternatives.ipuz"), R"({"value": ["C", "B"]})", R"({"Across": "C", "Down": "T"})"));
  EXPECT_THAT(clues_of(document.puzzle), ElementsAre("1 CAT: Mouser", "3 BOW: Bend", "1 TAB: Taxi", "2 TOW: Haul"));
  EXPECT_EQ(faults_of_round_trip(document, "ipuz") + faults_of_round_trip(document, "gw"), "");
}

TEST(TwoAnswers, AreBothRightEvenWhenLocked) {
  const Document open = sample_case("alternatives.ipuz");
  for (const Document& puzzle : {open, lock_document(open, "key", {Checking::Entry, false, {1, 8192}}).document}) {
    for (const std::string letter : {"C", "B", "X"}) {
      Document tried = solved_with(puzzle, letter);
      const Pos first{};
      EXPECT_EQ(check_grid(tried) == gridwright::Verdict::Right, letter != "X") << letter;
      EXPECT_EQ(mark_wrong_guesses(tried, {&first, 1}), letter == "X") << letter;
    }
  }
}

TEST(Ipuz, CountsFromZeroWhereThatFitsTheGrid) {
  const Loaded loaded = read_puzzle(case_bytes("zero.ipuz"), "in");
  EXPECT_THAT(clues_of(loaded.document.puzzle), ElementsAre("1 CAT: Pet", "4 ORE: Rock", "5 WEN: Cyst"));
  EXPECT_THAT(messages_of(loaded.warnings), ElementsAre());
}

TEST(Ipuz, TakesTheLanguageFromLibipuzsLocale) { EXPECT_EQ(sample_case("locale.ipuz").puzzle.language.tag, "nl"); }

TEST(Ipuz, OpensWhatCrosswordCompilerWritesForNoClues) {
  const Puzzle puzzle = sample_case("cc-no-clues.ipuz").puzzle;
  EXPECT_EQ(rows_of(puzzle), ".#./#.#/.#.");
  EXPECT_THAT(clues_of(puzzle), ElementsAre());
}

TEST(Ipuz, HasAnItemForEveryEntry) {
  Document document = sample_case("linked.ipuz");
  document.puzzle.clue_lists[1].clues.erase(document.puzzle.clue_lists[1].clues.begin() + 1);
  Texts items;
  const Json json = as_ipuz(document);
  for (const auto& [key, list] : json.peek("clues").members()) {
    for (const Json& item : list.items())
      items.push_back(item.is_array() ? item.items()[0].text() + " " + item.items()[1].text()
                                      : item.peek("number").text() + " " + item.peek("clue").text());
  }
  EXPECT_THAT(items, ElementsAre("1 Pet rock (3,3)", "4 See 1", "5 Cyst (3)", "1 Mooer (3)", "2 (3)", "3 Decade (3)"));
}

TEST(Ipuz, ShowsEnumerationsOnceInEveryProgram) {
  Document document{ring_puzzle()};
  document.puzzle.automatic_enumerations = true;
  const Json json = as_ipuz(document);
  EXPECT_THAT(json.peek("clues").peek("Across").items().at(0).peek("clue").text(), ::testing::EndsWith(" (3)"));
  EXPECT_EQ(json.peek("showenumerations").text(), "false");
  EXPECT_EQ(clues_of(by_way_of("ipuz", document).puzzle), clues_of(document.puzzle));
  EXPECT_TRUE(by_way_of("ipuz", document).puzzle.automatic_enumerations);
}

TEST(Ipuz, NamesItsListsAcrossAndDownInEveryLanguage) {
  Document document{ring_puzzle()};
  document.puzzle.language = *find_language("fr");
  document.puzzle.clue_lists[0].title = RichText("Horizontales");
  const Json json = as_ipuz(document);
  EXPECT_TRUE(json.peek("clues").find("Across") && json.peek("clues").find("Down"));
  EXPECT_EQ(by_way_of("ipuz", document).puzzle.clue_lists[0].title.plain(), "Horizontales");
}

TEST(Ipuz, GivesAWordSearchsSquaresAsTheValidatorWants) {
  EXPECT_EQ(write_json(as_ipuz(sample_case("word-search.ipuz")).peek("solution")),
            R"({"CAT":{"cells":[[1,1],[2,1],[3,1]]}})");
}

TEST(Jpz, RepeatsAnArrowwordsCluesInLists) {
  const Document document = fixture("arrowword.xml");
  EXPECT_THAT(write_as(document, "xml").bytes, HasSubstr("<clues "));
  EXPECT_EQ(faults_of_round_trip(document, "xml"), "");
}

TEST(Xd, TakesADotBesideAHashForAnEmptySquare) {
  EXPECT_THAT(clues_of(sample_case("unsolved.xd").puzzle), Contains("1 ???: Mouser"));
  const Loaded loaded = read_puzzle(case_bytes("part-filled.xd"), "in");
  EXPECT_EQ(rows_of(loaded.document.puzzle), "CAT/A#./B..");
  EXPECT_THAT(messages_of(loaded.warnings), ElementsAre());
}

TEST(Xd, IsWrittenWithBlocksForVoids) {
  EXPECT_THAT(write_as({puzzle_from({"CAT", "A__", "B__"})}, "xd").bytes, HasSubstr("CAT\nA##\nB##\n"));
  // Crossword Nexus would take the first row for a heading.
  EXPECT_THAT(write_as({puzzle_from({"__T", "__O", "BOW"})}, "xd").bytes, HasSubstr("## Grid\n\n##T\n"));
}

TEST(Puz, HasItsEntitiesAndStylesDecoded) {
  const Document document = sample_case("entities.puz");
  EXPECT_EQ(document.puzzle.metadata.title, "Cats & Cabs");
  EXPECT_THAT(clues_of(document.puzzle), ElementsAre("1 CAT: Tom of Tom & Jerry", "3 BOW: Ship's front",
                                                     "1 CAB: <i>Taxi Driver</i> vehicle", "2 TOW: Haul, if 1 < 2 > 0"));
  EXPECT_EQ(faults_of_round_trip(document, "puz"), "");
}

TEST(Puz, GetsPlainQuotesUnlessItCameWithCurlyOnes) {
  const Bytes plain = write_as(ring_with("“It’s brewed” — hot…"), "puz").bytes;
  EXPECT_THAT(plain, HasSubstr("\"It's brewed\" -- hot..."));
  const Bytes curly = write_as(read_document(with(plain, "It's", "It\x92s")), "puz").bytes;
  EXPECT_THAT(curly, HasSubstr("It\x92s"));
}

TEST(Puz, KeepsAPowerApartFromItsBase) {
  EXPECT_THAT(clues_of(by_way_of("puz", sample_case("superscript.ipuz")).puzzle),
              ::testing::IsSupersetOf({"1 CAT: One of about 10^9 pets", "3 BOW: It cuts through H2O"}));
}

TEST(Puz, ReportsSquaresThatAcrossLiteCannotTake) {
  Document document{ring_puzzle()};
  EXPECT_THAT(messages_of(write_as(document, "puz").notes), Not(Contains(HasSubstr("Across Lite"))));
  document.puzzle.grid[{0, 1}].solution = "Ñ";
  EXPECT_THAT(messages_of(write_as(document, "puz").notes), Contains(HasSubstr("A to Z, digits and @#$%&+?")));
  EXPECT_THAT(messages_of(write_as(sample_case("longrebus.txt"), "puz").notes), Contains(HasSubstr("8 letters")));
}

}  // namespace
}  // namespace gridwright::testing
