#include <set>

#include "edit/clue_edits.hpp"
#include "model/clue_index.hpp"
#include "model/settings/setting.hpp"
#include "session/candidates.hpp"
#include "session/clue_choice.hpp"
#include "session/one_thread.hpp"
#include "session/proposed_fill.hpp"

namespace gridwright::session {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using Keys = OneThread;
using Commands = OneThread;
using Filling = OneThread;
using Clues = OneThread;
using Stage = ProposedFill::Stage;

// With the fixture's words, CAT/COW/TEN/WIN is the only fill, and CAB a dead end.
const std::vector<std::string> kRing = {"CA.", ".#.", "..."};

std::vector<std::string> answers_in(const Candidates& candidates) {
  std::vector<std::string> answers(candidates.size());
  for (std::size_t row = 0; row < answers.size(); ++row) answers[row] = candidates.answer(row);
  return answers;
}

TEST_F(Keys, TypeLettersAndSymmetricBlocksAndUndoThem) {
  open({"....", "....", "...."});
  type("cat.");
  EXPECT_EQ(shown(), "CAT#/..../#...");
  press("Ctrl+Z");
  EXPECT_EQ(shown(), "CAT./..../....");
  press("Ctrl+Z Ctrl+Y Backspace");
  EXPECT_EQ(shown(), "CA../..../....");
}

TEST_F(Keys, SelectCutAndPasteSquares) {
  Session& session = open({"AB.", "CD.", "..."});
  press("Shift+Right Shift+Down");
  EXPECT_THAT(session.selection(), ElementsAre(Pos{0, 0}, Pos{0, 1}, Pos{1, 0}, Pos{1, 1}));
  press("Ctrl+X Esc Ctrl+V");
  EXPECT_EQ(shown(), ".../.AB/.CD");
}

TEST_F(Keys, LeaveEscapeToTheFrontEndWhenThereIsNothingToDrop) {
  Session& session = open(kRing);
  EXPECT_FALSE(press_key(session, {"Esc"}));
  run("grid.draw_blocks");
  EXPECT_TRUE(claims_key(session, {"Esc"}));
  EXPECT_TRUE(press_key(session, {"Esc"}));
  EXPECT_EQ(session.handling().tool, Tool::Letters);
}

TEST_F(Keys, FollowTheUsersPreferences) {
  Session& session = open(kRing);
  press("Space");
  EXPECT_EQ(session.cursor().axis, Axis::Down);
  session.set_preference(Preference::SpaceClears, 1);
  press("Space");
  EXPECT_EQ(shown(), ".A./.#./...");
}

TEST_F(Keys, GuessInTestModeWithoutTouchingTheAnswers) {
  Session& session = open(Document{testing::ring_puzzle()});
  press("Ctrl+T");
  type("cot");
  run("solve.check.puzzle");
  EXPECT_EQ(session.status().first, "1 square is wrong");
  run("solve.reveal.puzzle");
  EXPECT_EQ(shown(), "COT/.#./...") << "it asks first";
  asked.value().answers.at(0).second();
  EXPECT_EQ(shown(), "CAT/A#O/BOW");
  EXPECT_EQ(session.puzzle(), testing::ring_puzzle());
}

TEST_F(Keys, TellEachListenerOnceForAChangeAndOnlyWhileItLasts) {
  Session& session = open({"...", "...", "..."});
  int heard = 0;
  session.listen(kDocument | kCursor, [&] { ++heard; }, [&] { return heard < 2; });
  type("a");
  EXPECT_EQ(heard, 1);
  type("bc");
  EXPECT_EQ(heard, 2);
}

void gather(const std::vector<Command>& commands, std::vector<const Command*>& all) {
  for (const Command& command : commands) {
    if (!command.id.empty()) all.push_back(&command);
    gather(command.items, all);
  }
}

TEST_F(Commands, HaveIdsAndKeysOfTheirOwn) {
  std::vector<const Command*> all;
  gather(command_menus(), all);
  std::set<std::string_view> ids, keys;
  for (const Command* command : all) {
    EXPECT_TRUE(ids.insert(command->id).second) << command->id;
    EXPECT_NE(command->label, "") << command->id;
    for (const std::string_view key : split(command->keys, ' '))
      EXPECT_TRUE(key.empty() || keys.insert(key).second) << key;
  }
  EXPECT_GT(ids.size(), 100U);
}

TEST_F(Commands, FollowTheModeAndTheDocument) {
  Session& session = open(kRing);
  EXPECT_TRUE(offers("grid.block") && offers("fill.grid"));
  EXPECT_FALSE(offers("edit.undo") || offers("fill.accept") || offers("solve.pencil") || offers("solve.unlock"));
  run("edit.symmetry.none");
  EXPECT_TRUE(find_command("edit.symmetry.none")->checked(session));
  EXPECT_EQ(label_of(*find_command("edit.undo"), session), "Undo Change symmetry");
  run("solve.test");
  EXPECT_TRUE(offers("solve.pencil"));
  EXPECT_FALSE(offers("grid.block") || offers("fill.grid") || offers("clues.write"));
}

TEST_F(Commands, PassDialogsToTheFrontEnd) {
  open(kRing);
  press("Ctrl+S F2");
  EXPECT_THAT(performed, ElementsAre("file.save", "clues.write"));
}

TEST_F(Filling, ProposesInGreyAndAcceptsAsOneStep) {
  Session& session = open(kRing);
  press("F5");
  run_all();
  EXPECT_EQ(shown(), "CAt/o#e/win");
  EXPECT_TRUE(session.has_unsaved_work() && !session.is_modified());
  press("Ctrl+Return");
  EXPECT_EQ(shown(), "CAT/O#E/WIN");
  press("Ctrl+Z");
  EXPECT_EQ(shown(), "CA./.#./...");
}

TEST_F(Filling, DropsAFillThatAnEditHasOvertakenAndSaysWhyThereIsNoOther) {
  Session& session = open(kRing);
  press("F5");
  run_all();
  press("End");
  type("b");
  EXPECT_FALSE(offers("fill.accept"));
  run_all();
  EXPECT_EQ(session.fill().stage(), Stage::Failed);
  EXPECT_TRUE(session.fill().diagnosis());
  EXPECT_THAT(session.proposal(), IsEmpty());
}

TEST_F(Filling, AsksBeforeTestModeDropsAFill) {
  Session& session = open(kRing);
  press("F5");
  run_all();
  press("Ctrl+T");
  EXPECT_FALSE(session.is_solving());
  asked.value().answers.at(0).second();
  EXPECT_TRUE(session.is_solving());
  EXPECT_EQ((session.puzzle().grid[{2, 2}].solution), "N");
}

TEST_F(Filling, NeverWaitsOnAWatchedSearchThatIsHeld) {
  Document document{testing::puzzle_from(kRing)};
  document.settings.fill.watch = true;
  Session& session = open(std::move(document));
  press("F5");
  session.fill().hold(true);
  run_all();
  EXPECT_EQ(session.fill().stage(), Stage::Proposed);
}

TEST_F(Filling, AWordBringsItsSpellingFromTheUsersListHoweverItIsEntered) {
  words = "zo rb;50\n";
  for (const bool typed : {true, false}) {
    Session& session = open({"...."});
    typed ? type("zorb") : press("F5");
    run_all();
    run("fill.accept");
    EXPECT_EQ(ClueIndex(session.puzzle()).enumeration({.entries = {session.entry()->id}}), "2,2") << typed;
  }
}

TEST_F(Filling, CandidatesFollowTheCursorAndTheFilter) {
  Session& session = open({"C..", ".#.", "..."});
  Candidates& candidates = session.candidates();
  candidates.set_visible(true);
  run_all();
  EXPECT_THAT(answers_in(candidates), ElementsAre("CAT", "COW"));
  candidates.set_filter("w");
  run_all();
  EXPECT_THAT(answers_in(candidates), ElementsAre("COW"));
  candidates.preview(0);
  EXPECT_EQ(shown(), "Cow/.#./...");
  press("Tab");
  EXPECT_FALSE(candidates.accept(0)) << "the rows are for the entry before";
  run_all();
  EXPECT_THAT(candidates.heading(), HasSubstr("3 Across"));
  EXPECT_THAT(answers_in(candidates), ElementsAre("TEN", "WIN"));
  EXPECT_TRUE(candidates.accept(1));
  EXPECT_EQ(shown(), "C../.#./WIN");
}

TEST_F(Clues, MarkTheCursorsRowAndTheCrossingOne) {
  ClueChoice& clues = open(Document{testing::ring_puzzle()}).clues();
  EXPECT_EQ(clues.marked_rows(clues.sections().at(0)), std::pair(0, -1));
  EXPECT_EQ(clues.marked_rows(clues.sections().at(1)), std::pair(-1, 0));
  EXPECT_TRUE(clues.go(Onward::Next));
  EXPECT_EQ(clues.answer(), "BOW");
  EXPECT_FALSE(clues.go(Onward::Unclued));
}

TEST_F(Clues, WarnOfAChangedAnswerAndShowASolverNone) {
  ClueChoice& clues = open(Document{testing::ring_puzzle()}).clues();
  type("cu");
  EXPECT_THAT(clues.warning_for(clues.sections().at(0).rows.at(0)), HasSubstr("the clue for CAT is now pending"));
  run("solve.test");
  for (const ClueSection& section : clues.sections()) {
    EXPECT_NE(section.role, ListRole::Pending);
    for (const ClueRow& row : section.rows) EXPECT_EQ(row.answer + clues.warning_for(row), "");
  }
}

}  // namespace
}  // namespace gridwright::session
