#include <QMenu>
#include <QTest>

#include "base/files.hpp"
#include "edit/script.hpp"
#include "formats/gw/check.hpp"
#include "formats/gw/gw.hpp"
#include "formats/gw/lock.hpp"
#include "model/entries.hpp"
#include "studio/grid_fixture.hpp"
#include "support/puzzles.hpp"

namespace gridwright::studio {
namespace {

using ::testing::ElementsAre;
using testing::ring_puzzle;
using ::testing::SizeIs;

class Solving : public GridTest {
 protected:
  const Guess& guess(Pos pos) { return session().document().progress.guesses[pos]; }
  void test(const Document& document) {
    open(document);
    press("Ctrl+T");
  }
  static Document sample(const std::string& name) { return gw::read_document(read_file(example(name))).document; }
  static Document locked(const Document& original, Checking checking) {
    return lock_document(original, "sesame", {.checking = checking, .cost = {1, 1 << 20}}).document;
  }
  /// Whether the Solve menu offers it.
  bool offers(const QString& text) {
    return std::ranges::any_of(bench().frame()->findChildren<QAction*>(), [&](QAction* action) {
      return action->text().remove('&') == text && action->isEnabled();
    });
  }
};

TEST_F(Solving, ChecksRevealsAndFinishesACrossword) {
  Document document{ring_puzzle()};
  run_edit(document, "clue 1A <i>Mouser</i>");
  test(document);
  settle();
  EXPECT_TRUE(shows("<i>Mouser</i>"));
  type("cot");
  EXPECT_EQ(shown(), "COT/.#./...");
  EXPECT_EQ(session().puzzle(), document.puzzle);
  menu("Solve > Check > Check Entry");
  EXPECT_TRUE(shows("1 square is wrong"));
  EXPECT_TRUE(guess({0, 1}).marked_wrong);
  press("Left");
  menu("Solve > Reveal > Reveal Square");
  EXPECT_EQ(guess({0, 1}).status, GuessStatus::Revealed);
  press("Tab, Ctrl+.");
  type("bow");
  EXPECT_EQ(guess({2, 0}).status, GuessStatus::Pencil);
  menu("Solve > Reveal > Reveal Puzzle");
  click("Reveal");
  settle();
  EXPECT_TRUE(shows("Solved in"));
  menu("Solve > Clear > Clear Puzzle");
  click("Clear");
  EXPECT_EQ(shown(), ".../.#./...");
  press("Ctrl+T");
  EXPECT_EQ(shown(), "CAT/A#O/BOW");
}

TEST_F(Solving, TimeIsSavedWithoutUndoStepsAndStopsWhilePaused) {
  Document document{ring_puzzle()};
  document.progress = {.elapsed = std::chrono::seconds(3600), .mode = Mode::Test};
  open(document);
  type("c");
  ASSERT_TRUE(eventually([&] { return session().elapsed().count() > 3600; }));
  click("Pause or go on");
  settle();
  const auto paused_at = session().elapsed();
  EXPECT_NE(color_of({1, 1}), kBlack);
  snap("solve-paused");
  QTest::qWait(1100);
  EXPECT_EQ(session().document_to_save().progress.elapsed, paused_at);
  type("x");
  EXPECT_EQ(color_of({1, 1}), kBlack);
  press("Ctrl+Z");
  EXPECT_EQ(session().history().undo_name(), "");
}

TEST_F(Solving, MarksWrongLettersAsTheyAreTypedIfAsked) {
  Document document = sample("british");
  document.puzzle.theme.colors.wrong_letter = rgb(0xFF00FF);
  test(document);
  const auto has_wrong_color = [&] {
    const QImage image = grid()->grab().toImage();
    const auto* first = reinterpret_cast<const QRgb*>(image.constBits());
    return std::count(first, first + image.width() * image.height(), 0xFFFF00FF) > 0;
  };
  type("qqq");
  EXPECT_FALSE(has_wrong_color());
  menu("Solve > Mark Wrong Letters");
  EXPECT_TRUE(has_wrong_color());
  press("Tab");
  menu("Solve > Reveal > Reveal Entry");
  press("Tab, Ctrl+.");
  type("abc");
  snap("solve-british");
}

TEST_F(Solving, ADiagramlessKeepsItsBlocksSecret) {
  Document document{ring_puzzle()};
  document.puzzle.rules = Crossword{.diagramless = true};
  test(document);
  EXPECT_EQ(color_of({1, 1}), kWhite);
  type("cat");
  click_cell({1, 0});
  type("a.o");
  EXPECT_EQ(color_of({1, 1}), kBlack);
  snap("solve-diagramless");
  click_cell({2, 0});
  type("bow");
  settle();
  EXPECT_TRUE(shows("Solved"));
}

TEST_F(Solving, WordsAreFoundByDraggingClickingAndKeys) {
  const Document original = sample("wordsearch");
  const std::vector<Entry>& words = original.puzzle.entries;
  for (const Document& document : {original, locked(original, Checking::Entry)}) {
    test(document);
    EXPECT_EQ(session().cursor().pos, Pos{});
    drag(grid(), at(words[0].cells.back()), at(words[0].cells.front()));
    click_cell(words[1].cells.front());
    click_cell(words[1].cells.back());
    const Pos first = words[2].cells.front(), last = words[2].cells.back();
    session().move_cursor({first});
    press("Space");
    for (int i = 0; i < std::abs(last.row - first.row); ++i) press(last.row > first.row ? "Down" : "Up");
    for (int i = 0; i < std::abs(last.col - first.col); ++i) press(last.col > first.col ? "Right" : "Left");
    press("Return");
    drag(grid(), at({0, 0}), at({0, 1}));
    EXPECT_TRUE(shows("None of the words is there"));
    EXPECT_THAT(session().document().progress.found, SizeIs(3));
    settle();
    EXPECT_TRUE(shows("3 of "));
  }
  snap("solve-wordsearch");
}

TEST_F(Solving, ASudokuTakesDigitsAndPencilMarks) {
  test(sample("sudoku"));
  Pos pos;
  while (session().puzzle().grid[pos].given) ++pos.col;
  session().move_cursor({pos});
  type("x");
  press("Ctrl+.");
  type("1959");
  EXPECT_THAT(guess(pos).candidates, ElementsAre("1", "5"));
  snap("solve-sudoku");
  press("Ctrl+.");
  type("7");
  EXPECT_EQ(guess(pos).text, "7");
  press("Down");
  EXPECT_EQ(session().cursor().pos, (Pos{1, pos.col}));
}

TEST_F(Solving, LettersSpreadInACodewordAndAnAcrostic) {
  test(sample("codeword"));
  const Grid<Cell> cells = session().puzzle().grid;
  const Pos pos = session().cursor().pos;
  type("q");
  EXPECT_EQ(std::ranges::count(session().document().progress.guesses, "Q", &Guess::text),
            std::ranges::count(cells, cells[pos].solution, &Cell::solution));
  snap("solve-codeword");

  Document acrostic{testing::puzzle_from({"AT", "##", "TA"})};
  for (const char* edit : {"set r1c1,r3c2 label=1", "set r1c2,r3c1 label=2"}) run_edit(acrostic, edit);
  acrostic.puzzle.rules = Acrostic{};
  test(acrostic);
  type("at");
  EXPECT_EQ(shown(), "AT/##/TA");
}

TEST_F(Solving, AClickOnAnArrowwordsClueGoesToItsAnswer) {
  test(sample("arrowword"));
  const Puzzle& puzzle = session().puzzle();
  Pos pos{3, 0};
  while (puzzle.grid[pos].clues.empty())
    pos = pos.col + 1 < puzzle.grid.width() ? Pos{pos.row, pos.col + 1} : Pos{pos.row + 1, 0};
  click(grid(), at(pos, 0.5, 0.9));
  EXPECT_EQ(session().entry()->id, find_clue(puzzle, puzzle.grid[pos].clues.back())->entries[0]);
  snap("solve-arrowword");
}

TEST_F(Solving, ADistributableChecksOnlyAsItsSealAllows) {
  for (const Checking checking : {Checking::None, Checking::Grid, Checking::Entry}) {
    open(locked({ring_puzzle()}, checking));
    press("Ctrl+T");
    type("cot");
    EXPECT_EQ(shown(), "COT/.#./...");
    EXPECT_FALSE(offers("Check Square") || offers("Reveal Entry") || offers("Block"));
    EXPECT_EQ(offers("Check Puzzle"), checking != Checking::None);
    EXPECT_EQ(offers("Check Entry"), checking == Checking::Entry);
  }
  click_cell({0, 0});
  press("Space");
  type("cab");
  menu("Solve > Check > Check Puzzle");
  EXPECT_TRUE(guess({0, 1}).marked_wrong);
  EXPECT_FALSE(guess({0, 0}).marked_wrong);
}

TEST_F(Solving, ADistributableIsResumedWhereItWasLeft) {
  Document document = locked({ring_puzzle()}, Checking::Grid);
  document.progress.elapsed = std::chrono::seconds(75);
  const std::string path = scratch.write("prize.gw", gw::write_document(document).bytes);
  open(path);
  type("cat");
  press("Ctrl+S");
  settle();
  start({path});
  settle();
  EXPECT_EQ(shown(), "CAT/.#./...");
  EXPECT_GE(session().elapsed().count(), 75);
  for (const auto& [pos, letters] : {std::pair{Pos{2, 0}, "bow"}, {{1, 0}, "a"}, {{1, 2}, "o"}}) {
    click_cell(pos);
    type(letters);
  }
  settle();
  EXPECT_TRUE(shows("Solved in"));
  snap("solve-solved");
}

TEST_F(Solving, ThePasswordOpensTheOriginal) {
  open(locked({ring_puzzle()}, Checking::Grid));
  menu("Solve > Unlock");
  type("barley\n");
  settle();
  EXPECT_TRUE(shows("password is wrong"));
  snap("solve-unlock");
  type("sesame\n");
  settle();
  EXPECT_FALSE(session().is_solving());
  EXPECT_EQ(shown(), "CAT/A#O/BOW");
}

TEST_F(Solving, ADistributableIsSavedFromItsDialog) {
  open(Document{ring_puzzle()});
  menu("File > Save a Distributable");
  enter("Password", "sesame");
  click("Save");
  EXPECT_TRUE(shows("passwords differ"));
  enter("Password again", "sesame");
  choose("Solvers can check", "Each entry");
  snap("solve-lock");
  click("Save");
  choose_file(scratch.path("prize.gw"));
  settle();
  const Document saved = gw::read_document(read_file(scratch.path("prize.gw"))).document;
  EXPECT_EQ(saved.seal->checking, Checking::Entry);
  EXPECT_EQ(solution_of(saved.puzzle, saved.puzzle.entries[0].cells), "???");
}

}  // namespace
}  // namespace gridwright::studio
