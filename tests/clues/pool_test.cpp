#include <gmock/gmock.h>

#include "base/delimited.hpp"
#include "base/strings.hpp"
#include "clues/clue_finder.hpp"
#include "clues/clue_table.hpp"
#include "clues/clue_text.hpp"
#include "clues/database.hpp"
#include "clues/puzzle_clues.hpp"
#include "clues/starter.hpp"
#include "model/clue_index.hpp"
#include "support/files.hpp"
#include "support/puzzles.hpp"
#include "words/builtin.hpp"

namespace gridwright::testing {
namespace {

using namespace ::testing;
using Texts = std::vector<std::string>;

Texts texts(const Pool& pool, const ClueQuery& query = {}) {
  Texts found;
  for (const PoolClue& clue : pool.find(query)) found.push_back(clue.text);
  return found;
}

std::vector<PoolClue> table(std::string_view text, const TableOptions& options = {}) {
  std::vector<PoolClue> clues;
  read_clue_table(text, "t.csv", Alphabet(english()), options,
                  [&](PoolClue clue) { clues.push_back(std::move(clue)); });
  return clues;
}

TEST(Pool, FindsByAnswerPatternTextAndCategory) {
  Pool pool = Pool::in_memory("test");
  pool.add({.answer = "cat", .text = "Café <i>mouser</i>", .categories = {"Easy"}});
  pool.add({.answer = "Cut up", .text = "Sad mouser's mood"});
  pool.add({.answer = "שלום", .text = "בְּרָכָה"});
  EXPECT_THAT(texts(pool, {.answer = "CUTUP"}), ElementsAre("Sad mouser's mood"));
  EXPECT_THAT(texts(pool, {.pattern = "C?T*"}), SizeIs(2));
  EXPECT_THAT(texts(pool, {.pattern = "*P"}), SizeIs(1));
  EXPECT_THAT(texts(pool, {.text = "CAFE mous*"}), ElementsAre("Café <i>mouser</i>"));
  EXPECT_THAT(texts(pool, {.text = "\"mouser cafe\""}), IsEmpty());
  EXPECT_THAT(texts(pool, {.text = "ברכה"}), SizeIs(1));
  EXPECT_THAT(texts(pool, {.text = "mouser", .category = "easy"}), SizeIs(1));
  EXPECT_THAT(texts(pool, {.text = "mouser OR (x\"; DROP TABLE clues; --"}), IsEmpty());
}

TEST(Pool, MergesDuplicatesAndFollowsEdits) {
  Pool pool = Pool::in_memory("test");
  const std::int64_t id = pool.add({.answer = "BIGBEN", .text = "London's bell", .uses = {{"2020-01-01", "A"}}}).id;
  EXPECT_FALSE(pool.add({.answer = "Big Ben",
                         .text = "london’s  <b>bell</b>",
                         .hint = "Tower",
                         .categories = {"UK"},
                         .uses = {{"2021-01-01", "B"}}})
                   .is_new);
  PoolClue clue = pool.get(id);
  EXPECT_EQ(clue, (PoolClue{.id = id,
                            .answer = "Big Ben",
                            .text = "London's bell",
                            .hint = "Tower",
                            .categories = {"UK"},
                            .uses = {{"2020-01-01", "A"}, {"2021-01-01", "B"}}}));
  clue.text = "Great chimer";
  pool.update(clue);
  EXPECT_THAT(texts(pool, {.text = "bell"}), IsEmpty());
  EXPECT_THAT(texts(pool, {.text = "chimer"}), SizeIs(1));
  clue.id = pool.add({.answer = "Big Ben", .text = "Other"}).id;
  EXPECT_THAT(error_from([&] { pool.update(clue); }), HasSubstr("the same as clue 1"));
  pool.remove(id);
  EXPECT_THAT(texts(pool, {.text = "chimer"}), IsEmpty());
  EXPECT_EQ(pool.counts().uses, 0);
  EXPECT_EQ(error_from([&] { pool.remove(id); }), "test: there is no clue 1");
  pool.remove(clue.id);
  EXPECT_EQ(pool.add(clue).id, 3);
}

TEST(Pool, ShowsAnotherProgramOnlyWholeChanges) {
  const ScratchFolder folder;
  const std::string path = folder.path("odd?name#%41.gwc");
  Pool writer = Pool::open_or_create(path);
  const Pool reader = Pool::open(path);
  writer.change([&] {
    writer.add({.answer = "CAT", .text = "Mouser"});
    EXPECT_THAT(texts(reader), IsEmpty());
  });
  EXPECT_THAT(error_from([&] {
                writer.change([&] {
                  writer.add({.answer = "DOG", .text = "Barker"});
                  writer.add({.answer = "EMU"});
                });
              }),
              HasSubstr("it has no clue"));
  EXPECT_THAT(texts(reader), ElementsAre("Mouser"));
  EXPECT_TRUE(folder.has("odd?name#%41.gwc"));
}

TEST(Pool, OpensALaterVersionUnlessItSaysOtherwise) {
  const ScratchFolder folder;
  const std::string path = folder.path("pool.gwc");
  Pool::open_or_create(path).add({.answer = "CAT", .text = "Mouser"});
  sql::Database later(path, sql::Opening::Existing);
  later.execute(
      "ALTER TABLE clues ADD COLUMN mood; UPDATE clues SET mood = 7; UPDATE meta SET value = 5 WHERE key = 'version'");
  Pool::open(path).update({.id = 1, .answer = "CAT", .text = "Purrer"});
  EXPECT_EQ(later.integer("SELECT mood FROM clues WHERE text = 'Purrer'"), 7);
  later.execute("UPDATE meta SET value = 5 WHERE key = 'least_version'");
  EXPECT_THAT(error_from([&] { Pool::open(path); }), HasSubstr("needs a later Gridwright"));
  EXPECT_THAT(error_from([&] { Pool::open_or_create(folder.write("a.txt", "Not a pool at all")); }),
              HasSubstr("not a clue pool"));
}

TEST(ClueTable, ReadsEveryWayOfSavingAlike) {
  const std::vector<PoolClue> expected{{.answer = "CAT", .text = "Pet, often"},
                                       {.answer = "HAMLET", .text = "\"To be\" speaker"}};
  for (const char* text :
       {"CAT\tPet, often\nHAMLET\t\"To be\" speaker\n", "CAT,\"Pet, often\"\r\nHAMLET,\"\"\"To be\"\" speaker\"",
        "My clues;\n;\nWord;Clue\nCAT;Pet, often\n\nHAMLET;\"\"\"To be\"\" speaker\"\n",
        "sep=;\nNo.;Clue:;Answer:\r1; Pet, often ;CAT\r2;\"To be\" speaker;HAMLET\r",
        "Spring term\nPet, often\tCAT\n\"To be\" speaker\tHAMLET\n",
        "ANSWER\tCLUE\nCAT\t\"Pet, often\"\nHAMLET\t\"\"\"To be\"\" speaker\"\n"}) {
    EXPECT_EQ(table(text), expected) << text;
  }
  EXPECT_EQ(table("A\tHe said \"no\"\nB\t\"Help!\"\n").at(1).text, "\"Help!\"");
  EXPECT_EQ(table("Exported,2024\nANSWER,CLUE\nCAT,Pet\n").size(), 1);
  EXPECT_EQ(table("CAT,Pet\nTERM,Word\n").size(), 2);
  EXPECT_EQ(table("Small bistro,café\nLondon bell,Big Ben\nA pet,cat\n").at(0).answer, "café");
  EXPECT_THAT(error_from([] { table("answer,date\nCAT,2020\n"); }), StartsWith("t.csv:1: this heading needs"));
  EXPECT_THAT(table("a.puz,Its source\n", {.needs_heading = true}), IsEmpty());
  EXPECT_EQ(table("x,Pet,CAT\n", {.columns = {"-", "clue", "answer"}}).at(0).answer, "CAT");
  EXPECT_EQ(table("ICECREAM,\"Cold treat (3,5)\"\n").at(0).answer, "ICE CREAM");
  EXPECT_THAT(error_from([] { table("just\nwords\n"); }), StartsWith("t.csv: there are no clues here"));
}

TEST(ClueTable, NeverGuessesAtADate) {
  for (const char* date : {"2024-01-25", "25/1/2024", "1/25/24", "25 Jan 2024", "Thursday, January 25th, 2024",
                           "2024-01-25T10:00", "20240125", "45316"}) {
    EXPECT_EQ(parse_date(date), "2024-01-25") << date;
  }
  EXPECT_EQ(parse_date("2023-02-30"), std::nullopt);
  const char* text = "answer,clue,date\nCAT,Pet,01/02/2024\n";
  EXPECT_THAT(error_from([&] { table(text); }), StartsWith("t.csv:2: the date 01/02/2024 could be"));
  EXPECT_EQ(table(text, {.dates = DateOrder::DayFirst}).at(0).uses.at(0).date, "2024-02-01");
}

TEST(ClueTable, GuardsFormulasAndReadsThemBack) {
  EXPECT_EQ(to_row({"=1+1", "+A", "-B", "@C", "a;=D", "'tis"}, ','), "'=1+1,'+A,'-B,'@C,\"a;=D\",'tis\n");
  for (const char separator : {',', '\t'}) {
    const PoolClue clue{0,   "-ING", "=SUM(\"A\")", "'=x",      "Two\nlines",
                        "@", "3",    "1/2",         {"a", "b"}, {{"2020-01-01", "+X"}}};
    EXPECT_THAT(table(clue_table_heading(separator) + clue_table_rows(clue, separator)), ElementsAre(clue));
  }
}

TEST(ClueText, FindsReferencesAndEnumerations) {
  const auto references = [](const char* text) {
    Texts found;
    for (const Reference& one : find_references(text, english())) {
      found.push_back(one.number + (!one.axis ? "" : one.axis == Axis::Across ? "A" : "D") + (one.certain ? "" : "?"));
    }
    return join(found, " ");
  };
  EXPECT_EQ(references("In 1984, like 17-, 23- and 45-Across or 3 Down"), "17A 23A 45A 3D");
  EXPECT_EQ(references("See 4"), "4");
  EXPECT_EQ(references("Score when 10 down"), "10D?");
  EXPECT_EQ(references("Resident of 10 Downing Street, in 3D"), "");
  EXPECT_EQ(trailing_enumeration("Orwell's year (1984)"), std::nullopt);
  EXPECT_EQ(parse_enumeration("4, 3–2")->breaks, ",-");
  EXPECT_EQ(parse_enumeration("9, 2 words")->total(), 9);
}

TEST(PuzzleClues, RememberWhereAndWhenTheyWereUsed) {
  Puzzle puzzle = ring_puzzle();
  puzzle.metadata.title = "Daily, Feb 02, 2016";
  puzzle.clue_lists[0].clues[1].text = RichText("See 1-Across");
  puzzle.clue_lists[1].clues[0].categories = {std::string(kDraftCategory)};
  const ClueUse use{"2016-02-02", "Daily, Feb 02, 2016 (ring.puz)"};
  EXPECT_THAT(clues_of(puzzle, use_of(puzzle, "old/ring.puz")),
              ElementsAre(PoolClue{.answer = "CAT", .text = "Mouser", .uses = {use}},
                          PoolClue{.answer = "TOW", .text = "Haul", .uses = {use}}));
}

ClueFinder finder_with(const std::vector<PoolClue>& clues, const ClueCriteria& criteria = {}) {
  std::vector<Pool> pools;
  pools.push_back(Pool::in_memory("test"));
  for (const PoolClue& clue : clues) pools[0].add(clue);
  return ClueFinder(english(), criteria, std::move(pools));
}

TEST(ClueFinder, GoesByCategoryAndThenByLeastRecentUse) {
  const std::vector<PoolClue> clues{
      {.answer = "CAT", .text = "Recent", .categories = {"hard"}, .uses = {{"2024-01-01", ""}}},
      {.answer = "CAT", .text = "Old", .categories = {"easy"}, .uses = {{"2001-01-01", ""}}},
      {.answer = "CAT", .text = "Never used"},
      {.answer = "CAT", .text = "Foe of 3-Down"}};
  const auto order = [&](const ClueCriteria& criteria) {
    Texts found;
    for (const FoundClue& one : finder_with(clues, criteria).clues_for("cat")) found.push_back(one.clue.text);
    return found;
  };
  EXPECT_THAT(order({}), ElementsAre("Never used", "Old", "Recent"));
  EXPECT_THAT(order({.categories = {"Hard", "easy"}}), ElementsAre("Recent", "Old"));
  EXPECT_THAT(order({.max_length = 3}), ElementsAre("Old"));
}

TEST(ApplyClues, FillsOnlyTheGapsAndMarksDrafts) {
  Puzzle puzzle = puzzle_from({"ATON#QXZ", "########", "SOFA#CAT"});
  add_test_clue(puzzle, "4A", "Mine");
  const Applied applied = apply_clues(puzzle, finder_with({{.answer = "a ton", .text = "Sofa load"},
                                                           {.answer = "a ton", .text = "<i>Lots</i>"},
                                                           {.answer = "CAT", .text = "Theirs"}},
                                                          {.starter = false}));
  const ClueIndex index(puzzle);
  const auto clue = [&](const char* name) { return *index.clue_of(entry_named(puzzle, name).id); };
  EXPECT_EQ(clue("1A").text.plain(), "Lots");
  EXPECT_EQ(index.enumeration(clue("1A")), "1,3");
  EXPECT_THAT(clue("3A").categories, ElementsAre("draft"));
  EXPECT_EQ(clue("4A").text.plain(), "Mine");
  EXPECT_THAT(applied.missing, ElementsAre(entry_named(puzzle, "2A").id));
}

TEST(ClueFinder, CallsCluableOnlyWhatItCanClue) {
  const Alphabet alphabet(english());
  const ClueFinder finder(english(), {.max_length = 20});
  const WordList words = finder.cluable(builtin_words(english()));
  ASSERT_GT(words.count(5), 1000);
  for (std::size_t index = 0; index < words.count(5); index += 11) {
    const std::string answer = alphabet.spell(words.letters(5, index));
    EXPECT_THAT(finder.clues_for(answer), Not(IsEmpty())) << answer;
  }
  EXPECT_EQ(ClueFinder(english()).clues_for("ERA").at(0).origin, ClueOrigin::Starter);
}

}  // namespace
}  // namespace gridwright::testing
