#include <fmt/core.h>
#include <gmock/gmock.h>

#include "base/random.hpp"
#include "edit/aids.hpp"
#include "edit/edited.hpp"
#include "edit/history.hpp"
#include "edit/reshape.hpp"
#include "model/clue_filing.hpp"
#include "model/listed_clues.hpp"
#include "model/settings/change.hpp"
#include "model/settings/setting.hpp"
#include "model/stale_entries.hpp"

namespace gridwright::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::SizeIs;
using Strings = std::vector<std::string>;

std::vector<const Clue*> all_clues(const Puzzle& puzzle) {
  std::vector<const Clue*> clues;
  for (const ClueList& list : puzzle.clue_lists) {
    for (const Clue& clue : list.clues) clues.push_back(&clue);
  }
  return clues;
}

/// "1 Across", "1 Across+2 Down" or "pending CAT".
std::string place_of(const Document& document, std::string_view text) {
  const ClueIndex index(document.puzzle);
  for (const Clue* clue : all_clues(document.puzzle)) {
    if (clue->text.plain() != text) continue;
    if (list_of(document.puzzle, clue->id)->role == ListRole::Pending) return "pending " + clue->answer;
    std::string names;
    for (const EntryId id : clue->entries) names += (names.empty() ? "" : "+") + index.name(*index.entry(id));
    return names;
  }
  return "lost";
}

Strings printed(const Document& document) {
  const ClueIndex index(document.puzzle);
  Strings lines;
  for (const ListedClues& list : listed_clues(document.puzzle, index)) {
    lines.push_back(list.title.plain());
    for (const ListedClue& clue : list.clues) lines.push_back(clue.label + " " + clue.text.plain());
  }
  return lines;
}

TEST(AClue, BecomesPendingWhenItsAnswerGoes) {
  for (const char* edit :
       {"block r1c2", "void r1c2", "bar r1c1 right", "letter r1c2 O", "answer 1A COT", "resize 2x3", "shift up 1",
        "insert column 2", "delete row 1", "set r1c1 no_across=yes", "remove entry 1A"}) {
    EXPECT_EQ(place_of(edited(ring(), {edit}), "Mouser"), "pending CAT") << edit;
  }
}

TEST(AClue, FollowsItsAnswer) {
  EXPECT_EQ(place_of(edited(ring(), {"insert row 1"}), "Mouser"), "4 Across");
  EXPECT_EQ(place_of(edited(ring(), {"resize 5x5 block", "shift right 2 block"}), "Haul"), "2 Down");
  const Document mirrored = edited(ring(), {"write r1c1-r1c3-r3c3-r3c1-r2c1 CABOWOTA"});
  EXPECT_EQ(place_of(mirrored, "Mouser"), "1 Down");
  EXPECT_THAT(printed(mirrored), ElementsAre("Across", "1 Taxi", "3 Haul", "Down", "1 Mouser", "2 Ship's front"));
}

TEST(AClue, WaitsWhileItsLettersAreOnlyRubbedOut) {
  const Document rubbed = edited(ring(), {"clear all"});
  EXPECT_EQ(place_of(rubbed, "Mouser"), "1 Across");
  EXPECT_EQ(place_of(edited(rubbed, {"letter r1c1 C"}), "Mouser"), "1 Across");
  EXPECT_EQ(place_of(edited(rubbed, {"letter r1c1 B"}), "Mouser"), "pending CAT");
}

TEST(AClue, ReturnsWithItsAnswerUnlessMatchingIsOff) {
  EXPECT_EQ(place_of(edited(ring(), {"block r1c2", "open r1c2", "letter r1c2 A"}), "Mouser"), "1 Across");
  Document document = ring();
  change_setting(document, "edit.match_clues=no");
  EXPECT_EQ(place_of(edited(document, {"letter r1c2 O", "letter r1c2 A"}), "Mouser"), "pending CAT");
}

TEST(SplitAnswers, ShareOneClueAndPartAgain) {
  const Document linked = edited(ring(), {"link 1A+2D"});
  EXPECT_THAT(printed(linked),
              ElementsAre("Across", "1/2 Mouser", "3 Ship's front", "Down", "1 Taxi", "2 See 1 Across"));
  EXPECT_EQ(place_of(linked, "Haul"), "pending TOW");
  EXPECT_EQ(place_of(edited(linked, {"insert column 1 block"}), "Mouser"), "1 Across+2 Down");
  EXPECT_EQ(place_of(edited(linked, {"block r2c3"}), "Mouser"), "pending CAT TOW");
  EXPECT_EQ(place_of(edited(linked, {"unlink 2D"}), "Mouser"), "1 Across");
  EXPECT_EQ(place_of(edited(linked, {"lift 1A", "place 1A+2D cat tow"}), "Mouser"), "1 Across+2 Down");
  EXPECT_EQ(refusal(ring(), "link 1A+1A"), "an entry is named twice");
}

TEST(PendingClues, AreLiftedWithoutHarmingCrossings) {
  const Document lifted = edited(ring(), {"lift 1A"});
  EXPECT_EQ(rows_of(lifted), "C.T/A#O/BOW");
  EXPECT_EQ(place_of(lifted, "Mouser"), "pending CAT");
  EXPECT_EQ(refusal(lifted, "lift clue:1"), "that clue is pending already");
  const Document back = edited(lifted, {"place 1A cat"});
  EXPECT_TRUE(back.puzzle.clue_lists[0] == ring_puzzle().clue_lists[0]);
}

TEST(PendingClues, KeepTheirRebusSquares) {
  const Document rebus = edited(blank_document(4, 1), {"answer 1A [Star]-do[?]", "clue 1A Fame"});
  const Document lifted = edited(rebus, {"lift 1A"});
  EXPECT_EQ(place_of(lifted, "Fame"), "pending [Star]-do[?]");
  EXPECT_EQ(rows_of(edited(lifted, {"place 1A clue:1"})), "[STAR]DO?");
  EXPECT_EQ(rows_of(edited(rebus, {"resize 2x1", "clear all", "resize 4x1", "place 1A stardo"})), "[STAR]DO?");
}

TEST(PendingClues, MustAgreeWithTheGrid) {
  const Document document = edited(ring(), {"pending Cot: Bed", "pending Dog: Hound", "clear r1c2"});
  EXPECT_EQ(refusal(document, "place 1A dog"), "\"Dog\" needs D at row 1, column 1, which holds C");
  const Document placed = edited(document, {"place 1A cot"});
  EXPECT_EQ(place_of(placed, "Bed"), "1 Across");
  EXPECT_EQ(place_of(placed, "Mouser"), "pending CAT");
}

TEST(PendingClues, CutASpaceThatIsTooLongIfAllowed) {
  Document document = edited(blank_document(6, 2), {"pending Cat: Mouser"});
  EXPECT_THAT(refusal(document, "place r1c2A cat"), HasSubstr("edit.longer_spaces"));
  change_setting(document, "edit.longer_spaces=yes");
  EXPECT_EQ(rows_of(edited(document, {"place r1c2A cat"})), "#CAT#./......");
  const Document barred = edited(document, {"bar r1c1 bottom", "place r1c1A cat"});
  EXPECT_EQ(rows_of(barred), "CAT.../......");
  EXPECT_TRUE(has_bar(barred.puzzle.grid, {0, 2}, Side::Right));
  EXPECT_THAT(refusal(document, "place r1c5A cat"), HasSubstr("no room"));
}

TEST(PendingClues, LeaveNoEmptyWordInAWordSearch) {
  Document document = blank_document(4, 4);
  change_setting(document, "kind=wordsearch");
  document = edited(document, {"pending Cat: Mouser", "entry r3c3-r1c1", "place r3c3-r1c1 cat"});
  EXPECT_EQ(rows_of(document), "T.../.A../..C./....");
  EXPECT_THAT(edited(document, {"lift r3c3-r1c1"}).puzzle.entries, IsEmpty());
}

TEST(ClueSquares, PointAtTheirAnswersAndGiveUpTheirClues) {
  const Document arrowed = edited(ring(), {"clue-square 3A r2c2"});
  EXPECT_EQ(kind_name(arrowed.puzzle), "arrowword");
  EXPECT_TRUE((arrowed.puzzle.grid[{2, 0}].arrows == std::vector<Arrow>{{.from = Direction::UpRight}}));
  EXPECT_EQ(place_of(edited(arrowed, {"open r2c2"}), "Ship's front"), "pending BOW");
  EXPECT_EQ(kind_name(edited(arrowed, {"lift 3A", "place 3A bow"}).puzzle), "arrowword");
  EXPECT_THAT(refusal(ring(), "clue-square 1A r3c3"), HasSubstr("does not touch"));
}

TEST(ClueLists, TakeAnyClueUnderTheirOwnTitle) {
  const Document document = edited(ring(), {"list Round the edge", "move 2D round the edge", "move 1A list:3"});
  EXPECT_THAT(printed(document),
              ElementsAre("Across", "3 Ship's front", "Down", "1 Taxi", "Round the edge", "2 Haul", "1 Mouser"));
  EXPECT_THAT(refusal(edited(document, {"lift 1A"}), "move clue:1 across"), HasSubstr("place it first"));
  EXPECT_THAT(refusal(edited(document, {"lift 1A"}), "move 3A pending"), HasSubstr("not a printed list"));
}

TEST(Aids, FindDuplicatesAndTipsWhileTheyAreOn) {
  Document document = edited(ring(), {"write 1D CAT", "letter r3c3 X", "letter r3c2 Y", "set 1A alternative=Pet"});
  EXPECT_THAT(duplicate_answers(document), SizeIs(1));
  EXPECT_TRUE(clue_tips(document, {0, 1}) == std::vector{RichText("Mouser")});
  change_setting(document, "edit.clue_tips=alternative");
  EXPECT_TRUE(clue_tips(document, {0, 1}) == std::vector{RichText("Pet")});
  change_setting(document, "edit.clue_tips=off");
  change_setting(document, "edit.check_duplicates=no");
  EXPECT_THAT(duplicate_answers(document), IsEmpty());
  EXPECT_TRUE(clue_tips(document, {0, 1}).empty());
}

/// Edits of every kind but removing a clue. Few letters and a small grid make answers recur, and clues move.
class RandomEditor {
 public:
  explicit RandomEditor(std::uint64_t seed) : random_(seed) {}

  Document start() {
    Document document = blank_document(5, 5);
    for (const char* edit : {"block r1c3", "block r3c2"}) run_edit(document, edit);
    for (Cell& cell : document.puzzle.grid) cell.solution = cell.kind == CellKind::Letter ? letters(1) : "";
    for (const Entry& entry : std::vector(document.puzzle.entries)) {
      run_edit(document, fmt::format("clue entry:{} {}", static_cast<int>(entry.id), new_text()));
    }
    return document;
  }

  void edit(Document& document, Cursor& cursor) {
    const Puzzle& puzzle = document.puzzle;
    const int choice = random_.below(12);
    script_.clear();
    if (choice == 0) {
      cursor = type_letters(document, select_cell(document, cursor, cell(puzzle)), letters(random_.between(1, 3)));
    } else if (choice == 1) {
      cursor = press_backspace(document, next_entry(document, cursor));
    } else if (choice == 2) {
      change_setting(document, random_.chance(0.5)
                                   ? "edit.symmetry=" + random_.pick(find_setting("edit.symmetry")->choices)
                                   : one_of({"edit.longer_spaces=yes", "edit.match_clues=no", "mode=test",
                                             "mode=create", "bars_end_entries=no", "bars_end_entries=yes"}));
    } else {
      script_ = scripted(puzzle);
      run_edit(document, script_);
    }
  }

  const std::string& last_script() const { return script_; }

 private:
  std::string one_of(const Strings& words) { return random_.pick(words); }
  std::string new_text() { return fmt::format("Clue {}", ++clues_); }
  Pos cell(const Puzzle& puzzle) { return {random_.below(puzzle.grid.height()), random_.below(puzzle.grid.width())}; }

  std::string letters(std::size_t count) {
    std::string text;
    while (text.size() < count) text += random_.chance(0.5) ? 'A' : 'B';
    return text;
  }

  std::string scripted(const Puzzle& puzzle) {
    const auto named_cell = [&] {
      const Pos pos = cell(puzzle);
      return fmt::format("r{}c{}", pos.row + 1, pos.col + 1);
    };
    const std::string at = named_cell(), to = named_cell();
    const std::vector<const Clue*> clues = all_clues(puzzle);
    if (puzzle.entries.empty()) return "open all";
    const Entry &one = random_.pick(puzzle.entries), &other = random_.pick(puzzle.entries);
    const std::string entry = fmt::format("entry:{}", static_cast<int>(one.id));
    const std::string split = fmt::format("{}+entry:{}", entry, static_cast<int>(other.id));
    const std::string clue = fmt::format("clue:{}", static_cast<int>(random_.pick(clues)->id));
    const std::string side = one_of({"top", "right", "bottom", "left"}), fill = one_of({"open", "block", "void"});
    const std::string line = one_of({"row ", "column "}) + std::to_string(random_.between(1, 5));
    return one_of({"block " + at,
                   "open " + at,
                   "open " + at + ":" + to,
                   "void " + at,
                   "bar " + at + " " + side,
                   "unbar all " + side,
                   "letter " + at + " " + letters(random_.between(1, 2)),
                   "clear " + at,
                   "answer " + entry + " " + letters(one.cells.size()),
                   "write " + entry + " " + letters(one.cells.size()),
                   "answer " + split + " " + letters(one.cells.size() + other.cells.size()),
                   "clue " + entry + " " + new_text(),
                   "link " + split,
                   "unlink " + clue,
                   "lift " + clue,
                   "pending " + letters(random_.between(2, 4)) + ": " + new_text(),
                   "place " + entry + " " + clue,
                   "place " + at + one_of({"A ", "D "}) + clue,
                   "entry " + at + "-" + to,
                   "remove entry " + entry,
                   "clue-square " + entry + " " + at,
                   "set " + at + " no_down=yes",
                   "set " + at + " span=2x1",
                   "set " + entry + " hint=" + new_text(),
                   "list Extra",
                   "move " + clue + " extra",
                   fmt::format("resize {}x{} {}", random_.between(4, 6), random_.between(4, 6), fill),
                   "shift " + one_of({"up", "down", "left", "right"}) + " 1 " + fill,
                   "insert " + line + " " + fill,
                   "delete " + line});
  }

  Random random_;
  std::string script_;
  int clues_ = 0;
};

void expect_consistent(const Puzzle& puzzle) {
  ASSERT_FALSE(has_stale_entries(puzzle));
  const Alphabet alphabet(puzzle.language);
  std::map<EntryId, int> uses;
  for (const Clue* clue : all_clues(puzzle)) {
    const ListRole role = list_of(puzzle, clue->id)->role;
    const auto shows = [&](const Cell& cell) { return std::ranges::count(cell.clues, clue->id) > 0; };
    ASSERT_EQ(role == ListRole::Pending, clue->entries.empty());
    ASSERT_EQ(std::ranges::count_if(puzzle.grid, shows), role == ListRole::InCells ? 1 : 0);
    for (const EntryId id : clue->entries) ASSERT_TRUE(find_entry(puzzle, id) && ++uses[id] == 1);
    if (clue->entries.empty() || clue->answer.empty()) continue;
    ASSERT_TRUE(agrees_with_grid(puzzle, cells_of(puzzle, clue->entries), clue->answer, alphabet)) << clue->answer;
  }
}

/// Only an edit of the clue itself may change its words, or by linking, its answer.
void expect_clues_kept(const Puzzle& before, const Puzzle& after, const std::string& edit) {
  const bool links = edit.starts_with("unlink") || edit.find('+') != std::string::npos;
  const Alphabet alphabet(before.language);
  int rewritten = 0;
  for (const Clue* old : all_clues(before)) {
    const Clue* now = find_clue(after, old->id);
    ASSERT_NE(now, nullptr) << old->text.plain();
    ASSERT_TRUE(old->text.empty() || !now->text.empty());
    rewritten += now->text != old->text || now->hint != old->hint;
    const std::string answer = grid_form(known_answer(before, *old), alphabet);
    const bool relinked = links && !now->entries.empty() && std::max(old->entries.size(), now->entries.size()) > 1;
    if (answer.empty() || old->text.empty() || relinked) continue;
    ASSERT_EQ(grid_form(known_answer(after, *now), alphabet), answer) << old->text.plain();
  }
  ASSERT_LE(rewritten, 1);
}

TEST(RandomEdits, LoseNoClueAndUndoToTheStart) {
  int applied = 0;
  for (std::uint64_t seed = 0; seed < 80; ++seed) {
    RandomEditor editor(seed);
    History history(editor.start());
    std::vector<Document> states{history.document()};
    for (int turn = 0; turn < 100; ++turn) {
      SCOPED_TRACE(fmt::format("seed {}, turn {}", seed, turn));
      bool changed = false;
      error_from(
          [&] { changed = history.apply("Edit", [&](Document& d, Cursor& cursor) { editor.edit(d, cursor); }); });
      ASSERT_EQ(history.document() != states.back(), changed);
      if (!changed) continue;
      SCOPED_TRACE(editor.last_script());
      ASSERT_NO_FATAL_FAILURE(expect_consistent(history.document().puzzle));
      ASSERT_NO_FATAL_FAILURE(expect_clues_kept(states.back().puzzle, history.document().puzzle, editor.last_script()));
      states.push_back(history.document());
      ++applied;
    }
    for (auto state = states.rbegin() + 1; state != states.rend(); ++state) {
      ASSERT_TRUE(history.undo() && history.document() == *state) << seed;
    }
    ASSERT_FALSE(history.undo() || history.is_modified());
    while (history.redo()) continue;
    ASSERT_TRUE(history.document() == states.back()) << seed;
  }
  EXPECT_GT(applied, 4000);
  RecordProperty("edits", applied);
}

TEST(Drafts, AClueIsADraftUntilItHasNewWords) {
  const Document drafted = edited(ring(), {"clue 1A Feline mammal", "set 1A categories=draft,pets"});
  const auto categories_after = [&](const std::string& edit) {
    const Document document = edited(drafted, {edit});
    return all_clues(document.puzzle).at(0)->categories;
  };
  EXPECT_THAT(categories_after("clue 1A Feline mammal"), ElementsAre("draft", "pets"));
  EXPECT_THAT(categories_after("clue 1A Mouser"), ElementsAre("pets"));
  EXPECT_THAT(categories_after("set 1A text=Mouser"), ElementsAre("pets"));
}

}  // namespace
}  // namespace gridwright::testing
