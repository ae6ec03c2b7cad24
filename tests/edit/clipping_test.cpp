#include "edit/clipping.hpp"

#include <gmock/gmock.h>

#include "edit/clue_cells.hpp"
#include "edit/clue_edits.hpp"
#include "edit/edited.hpp"
#include "edit/guesses.hpp"
#include "edit/landing.hpp"
#include "edit/pending.hpp"
#include "edit/properties.hpp"
#include "model/clue_filing.hpp"

namespace gridwright::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

Document plain(const std::vector<std::string>& rows) {
  Document document{puzzle_from(rows)};
  document.settings.editing.symmetry = Symmetry::None;
  return document;
}

TEST(Clipping, CarriesLettersBlocksBarsLooksAndPicturesToAnotherPuzzle) {
  Document from = edited(ring(), {"bar r1c1 right", "set r2c1 shape=circle"});
  from.puzzle.pictures.library = {{.id = PictureId{1}, .name = "dot", .data = SharedBytes("one")}};
  from.puzzle.grid[{0, 0}].style.picture = PictureId{1};
  Document to = plain({"...", "...", "..."});
  to.puzzle.pictures.library = {{.id = PictureId{1}, .name = "dot", .data = SharedBytes("another")}};
  paste_cells(to, copy_cells(from, cells_between({0, 0}, {1, 2})), {1, 1});
  EXPECT_EQ(rows_of(to), ".../.CA/.A#");
  EXPECT_TRUE(has_bar(to.puzzle.grid, {1, 1}, Side::Right));
  EXPECT_EQ((to.puzzle.grid[{2, 1}].style.shape), Shape::Circle);
  EXPECT_EQ(find_picture(to.puzzle, *to.puzzle.grid[{1, 1}].style.picture)->name, "dot 2");
}

TEST(Clipping, ASolversCopyHasOnlyTheGuesses) {
  Document document = ring();
  document.progress.mode = Mode::Test;
  set_guess(document, {0, 1}, "x");
  EXPECT_EQ(rows_of({copy_cells(document, cells_between({0, 0}, {1, 1}))}), ".X/.#");
}

TEST(Clipping, AWordFillsItsEntryOrRunsOnFromTheCursor) {
  Document document = plain({"....."});
  paste_word(document, {{0, 3}}, "a b-c d e");
  EXPECT_EQ(rows_of(document), "ABCDE");
  paste_word(document, {{0, 2}}, "xy");
  EXPECT_EQ(rows_of(document), "ABXYE");
  EXPECT_THAT(error_from([&] { paste_word(document, {{0, 3}}, "long"); }), HasSubstr("the space has 2"));
}

TEST(Landing, TakesTheSpaceThatFitsWhicheverWayItRuns) {
  Document document = plain({"....", ".###", ".###"});
  const ClueId id = add_pending_clue(document.puzzle, "cat", {});
  EXPECT_EQ(find_landing(document, id, {{0, 0}, Axis::Across})->axis, Axis::Down);
  EXPECT_EQ(find_landing(document, id, {{2, 0}, Axis::Down})->pos, (Pos{0, 0}));
  EXPECT_FALSE(find_landing(document, id, {{0, 1}, Axis::Across}));
  document.settings.editing.longer_spaces = true;
  EXPECT_EQ(find_landing(document, id, {{0, 1}, Axis::Across})->pos, (Pos{0, 1}));
}

TEST(ClueSquare, TakesInTheCluesBesideItAndGivesThemBack) {
  Document document = edited(plain({"#AB", "CDE", "FGH"}), {"clue 1A Top", "clue 3A Middle"});
  Puzzle& puzzle = document.puzzle;
  const EntryId top = entry_named(puzzle, "1A").id;
  make_clue_cell(puzzle, {0, 0});
  EXPECT_EQ((puzzle.grid[{0, 0}].clues.size()), 2);
  EXPECT_EQ(clue_cell_of(puzzle, top), (Pos{0, 0}));
  move_clue_out_of_cell(puzzle, top);
  EXPECT_EQ(list_for(puzzle, ListRole::Across).clues[0].text.plain(), "Top");
  EXPECT_TRUE((puzzle.grid[{0, 1}].arrows.empty()));
  EXPECT_THAT(clue_cell_choices(puzzle, top), ElementsAre(Pos{0, 0}));
}

TEST(Properties, SettingWhatWasReadChangesNothing) {
  Document document =
      edited(ring(), {"set r1c1 fill=red", "set r1c1 shape=circle", "set r1c1 arrows=left down 0.25 hidden"});
  document.puzzle.pictures = {{{.id = PictureId{1}, .name = "dot"}}, {{.picture = PictureId{1}, .x = 0.5}}};
  Puzzle puzzle = document.puzzle;
  const Subject it{puzzle, {0, 0}, puzzle.entries[0].id, puzzle.clue_lists[0].clues[0].id, PictureId{1}, 0};
  for (const Property& property : all_properties()) {
    set_property(property, it, property.get(it));
    EXPECT_TRUE(puzzle == document.puzzle) << property.description.key;
  }
  EXPECT_EQ(to_string(property_named("arrows").get(it)), "left down 0.25 hidden");
  EXPECT_EQ(to_string(inherited_value(puzzle, {1, 1}, "fill")), "#000000");
}

TEST(PencilMarks, WaitUnderAGuessAndGoWithASecondRubbingOut) {
  Document document = plain({"..", ".."});
  for (const char* mark : {"b", "a", "c", "b"}) toggle_candidate(document, {0, 0}, mark);
  set_guess(document, {0, 0}, "a");
  set_guess(document, {0, 0}, "");
  EXPECT_THAT((document.progress.guesses[{0, 0}].candidates), ElementsAre("A", "C"));
  set_guess(document, {0, 0}, "");
  EXPECT_TRUE((document.progress.guesses[{0, 0}].candidates.empty()));
}

TEST(StraightPath, KeepsToTheNearestDirectionAndToTheGrid) {
  const Grid<Cell> grid(4, 3);
  EXPECT_THAT(straight_path(grid, {0, 0}, {1, 3}), ElementsAre(Pos{0, 0}, Pos{0, 1}, Pos{0, 2}, Pos{0, 3}));
  EXPECT_THAT(straight_path(grid, {2, 3}, {0, 0}), ElementsAre(Pos{2, 3}, Pos{1, 2}, Pos{0, 1}));
  EXPECT_THAT(straight_path(grid, {1, 1}, {1, 1}), ElementsAre(Pos{1, 1}));
}

}  // namespace
}  // namespace gridwright::testing
