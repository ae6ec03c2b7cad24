#include <gmock/gmock.h>

#include "edit/edited.hpp"
#include "edit/history.hpp"
#include "formats/registry.hpp"
#include "model/markup.hpp"
#include "model/settings/change.hpp"

namespace gridwright::testing {
namespace {

/// 1 Across CAT, 3 Across BOW, 1 Down CAB and 2 Down TOW, under two rows of blocks.
Document spacious(const std::string& text) {
  return edited(ring(), {"insert row 1 block", "insert row 1 block", "clue 1A " + text});
}

const std::vector<std::string> kNewEntryFirst{"open r1c1:r1c3"};

std::string text_of(const Document& document) {
  for (const ClueList& list : document.puzzle.clue_lists) {
    for (const Clue& clue : list.clues) {
      if (clue.id == ClueId{1}) return to_markup(clue.text);
    }
  }
  return "no such clue";
}

TEST(References, FollowTheirEntriesThroughRenumbering) {
  for (const auto& [before, after] : std::vector<std::pair<std::string, std::string>>{
           {"See 3-Across", "See 4-Across"},
           {"See 3", "See 4"},
           {"See 3 (3)", "See 4 (3)"},
           {"see 2 down", "see 3 down"},
           {"See 3A", "See 4A"},
           {"1, 2 Down and 3a's reply", "2, 3 Down and 4a's reply"},
           {"Like 1- and 2\u2011Down, or 3 Across?", "Like 2- and 3\u2011Down, or 4 Across?"},
           {"1 and 2 Down", "2 and 3 Down"},
           {"Élan of <i>3</i>-Across, <b>2dn</b>", "Élan of <i>4</i>-Across, <b>3dn</b>"},
           {"Apollo 1 and 2-Down", "Apollo 1 and 3-Down"},
           {"2 down, 3 to go, in 2D", "2 down, 3 to go, in 2D"},
           {"See 60-Across", "See 60-Across"}}) {
    const Document renumbered = edited(spacious(before), kNewEntryFirst);
    EXPECT_EQ(text_of(renumbered), after);
    EXPECT_EQ(text_of(edited(renumbered, {"delete row 1"})), before);
  }
}

TEST(References, FollowInHintsNotesBritishCluesAndOtherLanguages) {
  Document document = edited(spacious("Drags 2 down"), {"set 3A hint=Not 1-Down"});
  change_setting(document, "enumerations=yes");
  change_setting(document, "notes=Start at 3-Across");
  document = edited(document, kNewEntryFirst);
  EXPECT_EQ(text_of(document), "Drags 3 down");
  EXPECT_EQ(document.puzzle.metadata.notes.plain(), "Start at 4-Across");
  EXPECT_EQ(document.puzzle.clue_lists[0].clues[1].hint.plain(), "Not 2-Down");

  const Language& german = *find_language("de");
  document = spacious("Wie 2 " + german.down);
  change_setting(document, "language=de");
  EXPECT_EQ(text_of(edited(document, kNewEntryFirst)), "Wie 3 " + german.down);
}

TEST(References, ThatWereImportedFollowToo) {
  for (const Format& format : puzzle_formats()) {
    if (!format.read || !format.write || format.name == "text") continue;
    Document document = read_puzzle(format.write(edited(ring(), {"clue 1A See 3-Across"})).bytes, "x").document;
    document.settings.editing.symmetry = Symmetry::None;
    document = edited(document, {"insert row 1 block", "insert row 1"});
    EXPECT_THAT(document.puzzle.clue_lists[0].clues[0].text.plain(), ::testing::StartsWith("See 4-Across"))
        << format.name;
  }
}

TEST(References, FollowAnAnswerThatMovesToTheOtherDirection) {
  History history(spacious("Like 3-Across, or 1- and 2-Down"));
  history.apply("Swap", [](Document& document) {
    Grid<Cell>& grid = document.puzzle.grid;
    std::swap(grid[{2, 2}].solution, grid[{4, 0}].solution);
  });
  EXPECT_EQ(text_of(history.document()), "Like 2-Down, or 1-Across and 3-Across");
}

TEST(References, WaitForAnEntryThatIsOffTheGrid) {
  Document document = edited(spacious("See 3-Across"), {"block r5c1"});
  EXPECT_EQ(text_of(document), "See ?-Across");
  document = read_puzzle(puzzle_formats()[0].write(edited(document, kNewEntryFirst)).bytes, "x").document;
  document = edited(document, {"open r5c1", "letter r5c1 B"});
  EXPECT_EQ(text_of(document), "See 4-Across");
  EXPECT_THAT(document.puzzle.clue_lists[0].clues[0].extras, ::testing::IsEmpty());
}

TEST(References, AreRenumberedOnceByAnEditThatHoldsOthers) {
  History history(spacious("See 2-Down"));
  history.apply("Script", [](Document& document) { run_edit(document, kNewEntryFirst[0]); });
  EXPECT_EQ(text_of(history.document()), "See 3-Down");
  history.undo();
  EXPECT_EQ(text_of(history.document()), "See 2-Down");
}

TEST(References, InALabelThatAFileSpelledOutFollow) {
  const Document document = edited(spacious("Pet"), {"link 1A+3A", "set 1A number=1, 3", kNewEntryFirst[0]});
  EXPECT_EQ(document.puzzle.clue_lists[0].clues[0].label, "2, 4");
}

}  // namespace
}  // namespace gridwright::testing
