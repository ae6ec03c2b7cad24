#include <gmock/gmock.h>

#include "base/error.hpp"
#include "edit/edited.hpp"
#include "edit/guesses.hpp"
#include "edit/history.hpp"
#include "edit/reshape.hpp"
#include "edit/targets.hpp"
#include "model/settings/change.hpp"

namespace gridwright::testing {
namespace {

Document with(Document document, const std::vector<std::string>& settings) {
  for (const std::string& setting : settings) change_setting(document, setting);
  return document;
}

Document solving() { return with(ring(), {"mode=test"}); }

std::string where(const Cursor& cursor) {
  return std::to_string(cursor.pos.row) + std::to_string(cursor.pos.col) + (cursor.axis == Axis::Across ? "A" : "D");
}

std::string shown(const Document& document) {
  std::string text;
  for (const Pos pos : document.puzzle.grid.positions()) {
    text += shown_text(document, pos).empty() ? "." : shown_text(document, pos);
  }
  return text;
}

TEST(Cursor, ASettersArrowStopsOnABlock) {
  EXPECT_EQ(where(press_arrow(ring(), {{0, 1}, Axis::Down}, Side::Bottom)), "11D");
}

TEST(Typing, NeverTouchesTheAnswersWhileSolving) {
  Document document = solving();
  type_letters(document, {}, "dog");
  EXPECT_EQ(shown(document), "DOG......");
  EXPECT_TRUE(document.puzzle == ring_puzzle());
}

TEST(Typing, FollowsASplitAnswerAndABentEntry) {
  Document split = with(edited(ring(), {"link 3A+1A"}), {"mode=test"});
  type_letters(split, {{2, 0}}, "abcdef");
  EXPECT_EQ(shown(split), "DEF...ABC");
  Document bent = with(edited(ring(), {"entry r3c3-r3c1-r1c1"}), {"mode=test"});
  type_letters(bent, select_entry(bent, bent.puzzle.entries.back().id), "abcde");
  EXPECT_EQ(shown(bent), "E..D..CBA");
}

TEST(Typing, JoinsOnlyKeystrokesThatMakeOneLetter) {
  Document dutch = with(blank_document(3, 1), {"language=nl"});
  Cursor cursor;
  for (const char* key : {"i", "j", "s"}) cursor = type_letters(dutch, cursor, key);
  EXPECT_EQ(rows_of(dutch), "[IJ]S.");
  Document marked = blank_document(3, 1);
  type_letters(marked, type_rebus(marked, {}, "?"), "a");
  EXPECT_EQ(rows_of(marked), "?A.");
}

TEST(Guesses, SpreadOverACodewordsNumber) {
  Document document = with(solving(), {"kind=coded", "numbering=coded"});
  set_guess(document, {0, 1}, "e", GuessStatus::Pencil);
  EXPECT_EQ(shown(document), ".E.E.....");
  EXPECT_EQ((document.progress.guesses[{1, 0}].status), GuessStatus::Pencil);
}

TEST(Guesses, CoverTheLargestGridInOnePass) {
  Document document = with(edited(blank_document(500, 500), {"letter all A"}), {"mode=test", "kind=coded"});
  const Path all = named_cells(document.puzzle, "all");
  reveal(document, all);
  EXPECT_EQ(shown(document), std::string(250'000, 'A'));
  clear_guesses(document, all);
  EXPECT_EQ(shown(document), std::string(250'000, '.'));
}

TEST(Guesses, AreOnlyMarkedRevealedIfTheyWereNotRight) {
  Document document = solving();
  type_letters(document, {}, "co");
  reveal(document, entry_named(document.puzzle, "1A").cells);
  EXPECT_EQ(shown(document), "CAT......");
  EXPECT_EQ((document.progress.guesses[{0, 0}].status), GuessStatus::Pen);
  EXPECT_EQ((document.progress.guesses[{0, 1}].status), GuessStatus::Revealed);
}

TEST(Guesses, DoNotShowADiagramlessSolverTheBlocks) {
  Document document = with(solving(), {"kind=diagramless"});
  EXPECT_EQ(current_entry(document, {}), nullptr);
  type_letters(document, {{1, 0}}, "abc");
  EXPECT_EQ(shown(document), "...ABC...");
}

bool apply(History& history, const std::string& edit, const std::string& merge_key = {}) {
  return history.apply(edit, [&](Document& document) { run_edit(document, edit); }, merge_key);
}

TEST(History, UndoesAndRedoesWithTheCursor) {
  History history(ring());
  history.move_cursor({{2, 0}});
  history.apply("Type", [](Document& document, Cursor& cursor) { cursor = type_letters(document, cursor, "c"); });
  EXPECT_EQ(history.undo_name(), "Type");
  ASSERT_TRUE(history.undo());
  EXPECT_TRUE(history.document() == ring());
  EXPECT_EQ(where(history.cursor()), "20A");
  ASSERT_TRUE(history.redo());
  EXPECT_EQ(rows_of(history.document()), "CAT/A#O/COW");
  EXPECT_EQ(where(history.cursor()), "21A");
  apply(history, "resize 1x1");
  EXPECT_EQ(where(history.cursor()), "00A");
}

TEST(History, MergesTypingInOneFieldUntilASave) {
  History history(ring());
  for (const char* edit : {"clue 1A P", "clue 1A Pe"}) apply(history, edit, "1A");
  history.mark_saved();
  apply(history, "clue 1A Pet", "1A");
  EXPECT_TRUE(history.is_modified());
  history.undo();
  EXPECT_FALSE(history.is_modified());
  history.undo();
  EXPECT_TRUE(history.document() == ring() && history.is_modified());
}

TEST(History, RecordsNothingForAnEditThatFailsOrChangesNothing) {
  History history(ring());
  int notified = 0;
  history.on_change([&] { ++notified; });
  apply(history, "block r1c1");
  history.undo();
  EXPECT_FALSE(apply(history, "letter r1c1 C"));
  const auto half_done = [](Document& document) {
    run_edit(document, "block r1c1");
    throw Error("stop");
  };
  EXPECT_THROW(history.apply("Fail", half_done), Error);
  EXPECT_TRUE(history.document() == ring());
  EXPECT_EQ(history.redo_name(), "block r1c1");
  apply(history, "block r3c3");
  EXPECT_FALSE(history.redo());
  EXPECT_EQ(notified, 3);
}

}  // namespace
}  // namespace gridwright::testing
