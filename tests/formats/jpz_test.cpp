#include <fmt/core.h>
#include <gmock/gmock.h>

#include "base/strings.hpp"
#include "changes.hpp"
#include "conversions.hpp"
#include "formats/archive.hpp"
#include "formats/registry.hpp"
#include "model/clue_index.hpp"
#include "model/markup.hpp"
#include "model/numbering.hpp"
#include "schema.hpp"
#include "support/program.hpp"
#include "support/puzzles.hpp"

namespace gridwright::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

Bytes ring_xml() { return write_as({ring_puzzle()}, "xml").bytes; }

TEST(Jpz, ReadsAWordSearchInEveryDirection) {
  const Puzzle puzzle = fixture("word-search.xml").puzzle;
  EXPECT_EQ(kind_name(puzzle), "wordsearch");
  EXPECT_EQ(to_markup(puzzle.metadata.instructions), "Words run in <i>any</i> direction.");
  EXPECT_THAT(clues_of(puzzle),
              ElementsAre(HasSubstr("CAT: Cat"), HasSubstr("COW: Cow"), HasSubstr("DOG: Dog"), HasSubstr("HEN: Hen")));
  EXPECT_EQ(puzzle.entries.size(), 4);
  EXPECT_EQ(puzzle.clue_lists[0].order, ClueOrder::Alphabetical);
}

TEST(Jpz, ListsASearchsWordsThatHaveNoClues) {
  Document document = fixture("word-search.xml");
  document.puzzle.clue_lists[0].clues.resize(1);
  first_clue(document).text = {};
  first_clue(document).answer = "Cat";
  EXPECT_THAT(write_as(document, "xml").bytes,
              HasSubstr("<clue word=\"1\">Cat</clue>\n<clue word=\"2\">COW</clue>\n<clue word=\"3\">DOG</clue>"));
}

TEST(Jpz, ReadsACodewordWithItsKeyAndStarters) {
  const Puzzle puzzle = fixture("coded.xml").puzzle;
  EXPECT_EQ(kind_name(puzzle), "coded");
  EXPECT_EQ(puzzle.codes, (std::map<std::string, int>{{"A", 19}, {"B", 26}, {"C", 7}, {"O", 11}, {"T", 2}, {"W", 4}}));
  EXPECT_TRUE((puzzle.grid[{0, 0}].given));
}

TEST(Jpz, ReadsSudokuOfAnyBoxSize) {
  const Puzzle puzzle = fixture("sudoku.xml").puzzle;
  EXPECT_EQ(puzzle.rules, (Rules{Sudoku{2, 3}}));
  EXPECT_THAT(puzzle.language.letters, ElementsAre("1", "2", "3", "4", "5", "6"));
  EXPECT_THAT(puzzle.entries, IsEmpty());

  const Document large = read_document(with(fixture_bytes("sudoku.xml"), "\"123456\"", "\"1,2,3,10,11,12\""));
  EXPECT_THAT(large.puzzle.language.letters, ElementsAre("1", "2", "3", "10", "11", "12"));
  EXPECT_THAT(write_as(large, "xml").bytes, HasSubstr("alphabet=\"1,2,3,10,11,12\""));
}

TEST(Jpz, ReadsAnAcrostic) {
  const Puzzle puzzle = fixture("acrostic.xml").puzzle;
  EXPECT_EQ(kind_name(puzzle), "acrostic");
  EXPECT_EQ(rows_of(puzzle), "GO#ON/_____/AGOON");
  EXPECT_THAT(clues_of(puzzle), ElementsAre("A GOON: Hired thug", "GOON: [QUOTE]"));
  EXPECT_EQ((cell_labels(puzzle)[{2, 2}]), "3");
  EXPECT_TRUE((puzzle.grid[{2, 0}].given));
}

TEST(Jpz, ReadsAllThatACellHas) {
  const Document document = fixture("cells.xml");
  const Grid<Cell>& grid = document.puzzle.grid;
  EXPECT_EQ(rows_of(document.puzzle), "[ST]AR_/O|X|U#/+-++/P[ART]N_");
  EXPECT_EQ(
      (grid[{0, 0}]),
      (Cell{.solution = "ST", .corner_label = "a", .style = {.shape_color = rgb(0x0000FF), .shape = Shape::Circle}}));
  EXPECT_EQ((grid[{0, 1}].no_entry), Axes{.down = true});
  EXPECT_EQ((grid[{0, 2}].bottom_label), "z");
  EXPECT_EQ((grid[{1, 0}]), (Cell{.solution = "O", .given = true, .style = {.bold = true, .italic = true}}));
  EXPECT_EQ((grid[{1, 1}].style), (CellStyle{.fill = rgb(0xFFFF00), .ink = rgb(0xFF0000)}));
  EXPECT_EQ((grid[{1, 3}].style.fill), rgb(0x008000));
  EXPECT_EQ((document.progress.guesses[{0, 0}]), Guess{"ST"});
  EXPECT_EQ((document.progress.guesses[{0, 1}]), (Guess{"E", GuessStatus::Pencil}));
  EXPECT_EQ((document.progress.guesses[{0, 2}]), (Guess{"R", GuessStatus::Revealed}));
}

TEST(Jpz, ReadsTheMetadata) {
  Metadata expected{"Squares of every sort", "Gridwright", "The desk", "© Gridwright", "MIT",
                    "The test suite",        "2020-02-29", "cells-1"};
  expected.notes = RichText("Two lines\nof notes");
  EXPECT_EQ(fixture("cells.xml").puzzle.metadata, expected);
}

TEST(Jpz, ReadsPicturesOnCellsAndOnTheGrid) {
  const Puzzle on_cell = fixture("cells.xml").puzzle, on_grid = fixture("look.xml").puzzle;
  const CellStyle& style = on_cell.grid[{2, 1}].style;
  EXPECT_EQ(style.picture_in_solution_only, true);
  const Picture& picture = *find_picture(on_cell, style.picture.value());
  EXPECT_EQ(picture.media_type, "image/jpeg");
  EXPECT_EQ(picture.data.view(), "\xFF\xD8\xFF\xD9");
  EXPECT_THAT(on_grid.pictures.placements, ElementsAre(Placement{on_grid.pictures.library.at(0).id, 0, 0, 2, 2}));
  EXPECT_TRUE(on_grid.pictures.library[0].data.view().starts_with("GIF89a"));
}

TEST(Jpz, ReadsSplitReversedHiddenAndKeyWords) {
  const Puzzle puzzle = fixture("words.xml").puzzle;
  EXPECT_THAT(clues_of(puzzle),
              ElementsAre("1/3 BIGBEN: <b>Big</b> <i>bell</i> of H<sub>2</sub>O? No<sup>1</sup>", "3: See 1",
                          "1 BUB: Pal & buddy", "2 GUN: Starting pistol", "NEB: Beak, going back"));
  const Clue &split = puzzle.clue_lists[0].clues[0], &stub = puzzle.clue_lists[0].clues[1];
  EXPECT_EQ(split.answer, "Big Ben");
  EXPECT_EQ(ClueIndex(puzzle).shown_enumeration(split), "3,3");
  EXPECT_EQ(split.explanation.plain(), "In Westminster");
  EXPECT_EQ(stub.link, (ClueLink{split.id, 1}));
  EXPECT_TRUE(find_entry(puzzle, split.entries[0])->theme);
  EXPECT_TRUE(find_entry(puzzle, puzzle.clue_lists[2].clues[0].entries[0])->hidden);
  EXPECT_TRUE(puzzle.entries.back().keyword);
  EXPECT_EQ(solution_of(puzzle, puzzle.entries.back().cells), "BUG");
  EXPECT_EQ(puzzle.clue_lists[1].order, ClueOrder::Random);
  EXPECT_TRUE(puzzle.clue_lists[2].hide_numbers);
}

TEST(Jpz, ReadsAnArrowwordWithASpannedCell) {
  const Puzzle puzzle = fixture("arrowword.xml").puzzle;
  EXPECT_EQ(kind_name(puzzle), "arrowword");
  EXPECT_THAT(clues_of(puzzle),
              ElementsAre(HasSubstr("CAT: Pictured\npet"), HasSubstr("HOE: Garden tool"), HasSubstr("MOW: Cut grass")));
  EXPECT_EQ((puzzle.grid[{0, 0}].span), (Span{2, 2}));
  EXPECT_EQ((puzzle.grid[{2, 0}].clues.size()), 2);
  EXPECT_THAT((puzzle.grid[{0, 2}].arrows), ElementsAre(Arrow{Direction::Left, 0.25, Direction::Right}));
  EXPECT_THAT((puzzle.grid[{0, 3}].arrows), ElementsAre(Arrow{Direction::Left, 0.5, Direction::Down, true}));
  EXPECT_EQ(puzzle.theme.arrows, (ArrowShape{0.15, 0.25, 0.2, 0.3, 0.1, 0.05}));
  EXPECT_EQ(puzzle.theme.clue_divider, 0.7);
}

TEST(Jpz, ReadsTheGridsLook) {
  const Puzzle puzzle = fixture("look.xml").puzzle;
  EXPECT_EQ(puzzle.numbering, (Numbering{NumberingScheme::Sequential, true, true}));
  EXPECT_EQ(puzzle.theme, (Theme{.colors = {.block = rgb(0x222222),
                                            .border = rgb(0x111111),
                                            .letter = rgb(0x333333),
                                            .number = rgb(0x555555),
                                            .pencil = rgb(0x444444)},
                                 .fonts = {.letters = "Georgia"},
                                 .cell_pixels = 30,
                                 .thick_border = true,
                                 .italian_blocks = true}));
  EXPECT_EQ(puzzle.clue_lists[0].order, ClueOrder::ByPosition);
  EXPECT_EQ(puzzle.clue_lists[1].order, ClueOrder::Normal);
}

TEST(Jpz, KeepsUnknownElementsAndAttributesThroughGw) {
  const Bytes xml = write_as(by_way_of("gw", fixture("unknown.xml")), "xml").bytes;
  for (int mark = 1; mark <= 30; ++mark) EXPECT_THAT(xml, HasSubstr(fmt::format("u{:02}", mark)));
  EXPECT_EQ(run_program({"xmllint", "--nonet", "--noout", "-"}, xml).err, "");
  EXPECT_THAT(join(messages_of(write_as(fixture("unknown.xml"), "ipuz").losses), "\n"), HasSubstr("jpz-only items"));
}

TEST(Jpz, ThePlayersCopyOfTheTitleFollowsTheTitle) {
  for (const std::string title : {"R & D", ""}) {
    Document document = fixture("unknown.xml");
    document.puzzle.metadata.title = title;
    EXPECT_THAT(write_as(document, "xml").bytes, Not(HasSubstr("Strangers")));
    EXPECT_EQ(faults_of_round_trip(document, "xml"), "");
  }
}

TEST(Jpz, ReadsTheSameBareZippedOrInAScript) {
  const Document bare = read_document(ring_xml());
  const ArchiveMember members[] = {{"__MACOSX/._x", "junk"}, {"any name", ring_xml()}};
  EXPECT_EQ(read_document(write_zip(members)), bare);
  EXPECT_EQ(by_way_of("jpz-js", bare), bare);
  const Bytes page = "<html><script>show(CrosswordPuzzleData);" + Bytes(9000, ' ') + write_as(bare, "jpz-js").bytes;
  EXPECT_EQ(read_document(page), bare);
  const Puzzle exported = fixture("web-export.js").puzzle;
  EXPECT_EQ(exported.metadata.title, "Café 🐈");
  EXPECT_THAT(clues_of(exported), ElementsAre("1 HI: \"Hello\" \\ it's me"));
}

TEST(Jpz, TakesAnyNamespaceAndWritesTheProperOnes) {
  const Bytes proper = ring_xml();
  const std::string root = " xmlns=\"http://crossword.info/xml/crossword-compiler-applet\"";
  const std::string inner = " xmlns=\"http://crossword.info/xml/rectangular-puzzle\"";
  for (const char* wrong : {" xmlns=\"urn:other\"", " xmlns=\"http://crossword.info/xml/crossword-compiler\"", ""}) {
    for (const Bytes& xml : {with(proper, root, wrong), with(proper, inner, wrong)}) {
      EXPECT_EQ(write_as(read_document(xml), "xml").bytes, proper);
    }
  }
  const Bytes prefixed = replace_all(replace_all(proper, "<cell ", "<p:cell "), "<grid ", "<grid xmlns:p=\"urn:p\" ");
  EXPECT_EQ(rows_of(read_document(prefixed).puzzle), "CAT/A#O/BOW");
}

TEST(Jpz, IsWellFormedWithNoTitleOrNotes) {
  const Finished check = run_program({"xmllint", "--nonet", "--noout", "-"}, ring_xml());
  EXPECT_EQ(check.status, 0) << check.err;
  EXPECT_THAT(ring_xml(), HasSubstr("<metadata>\n<title/>\n<created/>\n<creator/>\n<editor/>\n<rights/>\n<copyright/>\n"
                                    "<publisher/>\n<identifier/>\n<description/>\n</metadata>"));
}

TEST(Jpz, FitsTheSchemaWhateverIsLeftEmpty) {
  SKIP_WITHOUT_SHARED_DATA();
  SchemaCheck check;
  check.add("ring", {ring_puzzle()});
  check.add("empty-grid", {puzzle_from({"..", ".."})});
  Document untitled = fixture("word-search.xml");
  untitled.puzzle.clue_lists[0].title = {};
  check.add("untitled-list", untitled);
  untitled.puzzle.clue_lists.clear();
  check.add("unlisted-words", untitled);
  Document unclued{puzzle_from({"AT"}, *find_language("de"))};
  unclued.puzzle.clue_lists = {{.role = ListRole::Across}, {.role = ListRole::Down}};
  check.add("empty-lists", unclued);
  EXPECT_EQ(check.faults(), "");
}

TEST(Jpz, StoresARightToLeftGridAsItIsSeen) {
  Document document{puzzle_from({"אבג", "ד#ה"}, *find_language("he"))};
  add_test_clue(document.puzzle, "1A", "רמז");
  EXPECT_THAT(write_as(document, "xml").bytes, HasSubstr("<cell x=\"3\" y=\"1\" solution=\"א\""));
  EXPECT_EQ(rows_of(by_way_of("xml", document).puzzle), "אבג/ד#ה");
}

TEST(Jpz, NamesThePlaceOfAReferenceToWhatIsMissing) {
  const Bytes xml = fixture_bytes("words.xml");
  EXPECT_EQ(read_error(with(xml, "word=\"20\"", "word=\"21\"")),
            "in:22:7: this clue names word 21, which the file lacks");
  EXPECT_EQ(read_error(with(xml, "x=\"3-1\"", "x=\"4-1\"")),
            "in:13:5: <word> has x=\"4-1\", outside the grid's 1 to 3");
  EXPECT_EQ(read_error(with(xml, "<cell x=\"2\" y=\"1\" solution=\"I\"/>", "")),
            "in:10:5: word 10 takes in row 1, column 2, for which the grid has no cell");
  EXPECT_THAT(read_error(with(fixture_bytes("cells.xml"), "/9j/", "*")), HasSubstr("the picture's data is not Base64"));
  EXPECT_THAT(messages_of(read_puzzle(with(fixture_bytes("unknown.xml"), "R0lGODlh", ""), "in").warnings),
              ElementsAre("in:12:9: this picture is missing from the file"));
}

}  // namespace
}  // namespace gridwright::testing
