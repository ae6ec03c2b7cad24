#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSettings>
#include <filesystem>

#include "clues/pool.hpp"
#include "formats/gw/gw.hpp"
#include "formats/registry.hpp"
#include "model/entries.hpp"
#include "studio/core/text.hpp"
#include "studio/grid_fixture.hpp"
#include "support/puzzles.hpp"
#include "words/list_edits.hpp"

namespace gridwright::studio {
namespace {

class NothingLost : public GridTest {
 protected:
  /// Opens a saved grid that has one fill, and shows that in grey.
  std::string offer_a_fill() {
    QSettings().setValue("autofill/improve_seconds", 0);
    Document document{testing::puzzle_from({"CA.", ".#.", "..."})};
    document.settings.links.word_list = scratch.write("small.dict", "cat;60\ncow;55\nten;50\nwin;45\n");
    std::string path = scratch.write("ring.gw", gw::write_document(document).bytes);
    open(path);
    press("F5");
    EXPECT_TRUE(comes_to("Ready to accept"));
    return path;
  }
  static std::string last_letter(const std::string& path) {
    return load_puzzle(path).document.puzzle.grid[{2, 2}].solution;
  }
  std::string write_ring(const std::string& name) {
    return scratch.write(name, gw::write_document({testing::ring_puzzle()}).bytes);
  }
  void paste_a_list() {
    begin("Word search");
    QApplication::clipboard()->setText(kList);
    press("Ctrl+V");
  }
  /// Answers the open file dialog with an old file, agrees to replace it, and expects that to be refused.
  void expect_refusal(const std::string& path, const QString& reason) {
    const std::string before = read_file(path);
    choose_file(path);
    EXPECT_TRUE(comes_to(reason)) << path;
    click("OK");
    EXPECT_TRUE(read_file(path) == before) << path;
  }

  static constexpr const char* kList = "coral\ncrab\nwhale\n";
};

TEST_F(NothingLost, ClosingAsksAboutAGreyFillEvenAfterASave) {
  const std::string path = offer_a_fill();
  press("Ctrl+S");
  EXPECT_TRUE(shows("but not the grey fill"));
  press("Ctrl+W");
  EXPECT_TRUE(shows("Save the grey fill"));
  snap("closing-with-a-fill");
  click("Cancel");
  EXPECT_EQ(last_letter(path), "");
  press("Ctrl+W");
  click("Save");
  EXPECT_TRUE(eventually([&] { return !front(); }));
  EXPECT_EQ(last_letter(path), "N");
}

TEST_F(NothingLost, AGreyFillOutlivesACrashAsAnUndoStep) {
  offer_a_fill();
  ASSERT_TRUE(comes_to_keep("gw"));
  start();
  EXPECT_EQ(shown(), "CAT/O#E/WIN");
  press("Ctrl+Z");
  EXPECT_EQ(shown(), "CA./.#./...");
}

TEST_F(NothingLost, TestingPrintingExportingAndLockingAskAboutAGreyFill) {
  offer_a_fill();
  for (const char* command : {"Solve > Test Mode", "File > Print", "File > Export", "File > Save a Distributable"}) {
    menu(command);
    EXPECT_TRUE(shows("Accept the grey fill first?")) << command;
    click("Cancel");
  }
  press("Ctrl+T");
  click("Accept Fill");
  EXPECT_TRUE(eventually([&] { return session().is_solving(); }));
  EXPECT_EQ((session().puzzle().grid[{2, 2}].solution), "N");
}

TEST_F(NothingLost, ClosingTheStartWindowOffersToSaveAPastedList) {
  paste_a_list();
  press("Alt+Left, Ctrl+W");
  click("Cancel");
  EXPECT_EQ(find<QPlainTextEdit>("Words and clues")->toPlainText(), kList);
  press("Ctrl+W");
  click("Save");
  choose_file(scratch.path("sea"));
  EXPECT_TRUE(eventually([&] { return !front(); }));
  EXPECT_EQ(scratch.read("sea.txt"), kList);
}

TEST_F(NothingLost, APastedListOutlivesOpeningAnotherFileAndACrash) {
  paste_a_list();
  open(write_ring("a.gw"));
  ASSERT_TRUE(comes_to_keep("txt"));
  start();
  EXPECT_EQ(find<QPlainTextEdit>("Words and clues")->toPlainText(), kList);
  press("Ctrl+W");
  click("Discard");
  EXPECT_TRUE(comes_to_keep("txt", false));
}

TEST_F(NothingLost, ADialogAsksBeforeDroppingWhatWasTypedInIt) {
  open(write_ring("a.gw"));
  press("Ctrl+K");
  type("emu");
  enter("New clue", "Big bird");
  press("Escape");
  click("Cancel");
  EXPECT_TRUE(shows("Big bird"));
  press("Escape");
  click("Discard");
  EXPECT_TRUE(eventually([&] { return front() == bench().frame(); }));

  press("Ctrl+K, Escape");
  EXPECT_EQ(front(), bench().frame()) << "an untouched dialog just closes";
}

TEST_F(NothingLost, SavingKeepsARebusThatIsBeingTyped) {
  const std::string path = write_ring("a.gw");
  open(path);
  press("Insert");
  type("star");
  press("Ctrl+S");
  EXPECT_EQ((load_puzzle(path).document.puzzle.grid[{0, 0}].solution), "STAR");
}

TEST_F(NothingLost, SavingAPoolsClueKeepsWhatAnotherProgramChangedInIt) {
  const std::string path = scratch.path("mine.gwc");
  Pool::open_or_create(path).add({.answer = "CAT", .text = "Mouser"});
  app().open(path);
  choose("Clues in the pool", "CAT");
  enter("Hint", "Purrs");
  Pool::open(path).record_use(1, {"2024-01-15", "Daily"});
  press("Ctrl+S");
  settle();
  const PoolClue stored = Pool::open(path).get(1);
  EXPECT_EQ(stored.hint, "Purrs");
  EXPECT_EQ(stored.uses.size(), 1U);
}

TEST_F(NothingLost, NoOutputReplacesItsInputOrOneOfOurFilesOfAnotherKind) {
  const std::string source = scratch.write("grid.txt", "CAT\nA#O\nBOW\n"), other = write_ring("other.gw");
  const std::string list = scratch.path("mine.gwl"), pool = scratch.path("mine.gwc"), link = scratch.path("link.txt");
  change_personal_layer(list, english(), {});
  Pool::open_or_create(pool);
  std::filesystem::create_symlink(source, link);
  open(source);
  press("Ctrl+S");
  expect_refusal(list, "is a word list");
  press("Ctrl+P");
  click("Save as PDF");
  expect_refusal(pool, "is a clue pool");
  click("Close");
  press("Ctrl+E");
  for (const std::string& path : {source, link, other}) {
    click("Export");
    expect_refusal(path, path == other ? "is a puzzle" : "is made from");
  }
}

TEST_F(NothingLost, AListIsNotExportedOverTheTextThatItCameFrom) {
  const std::string source = scratch.write("pets.dict", "cat;50\ndog;40\n");
  app().open(source);
  settle();
  press("Ctrl+E");
  click("Export");
  expect_refusal(source, "is made from");
}

}  // namespace
}  // namespace gridwright::studio
