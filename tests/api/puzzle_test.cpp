// These use the public header as other programs do, so a change that breaks one breaks a promise.
#include <gmock/gmock.h>
#include <gridwright/gridwright.hpp>

#include <algorithm>

#include "support/files.hpp"

namespace gridwright::api {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using testing::ScratchFolder;
using ::testing::ThrowsMessage;

Puzzle ring() { return Puzzle::read("C..\n.#.\n...\n"); }

auto count(const std::vector<Finding>& findings, const char* rule) {
  return std::ranges::count(findings, rule, &Finding::rule);
}

TEST(PublicPuzzle, IsFilledCluedCheckedAndSaved) {
  const ScratchFolder folder;
  Puzzle puzzle = ring();
  ASSERT_EQ(puzzle.fill({}, {folder.write("list.txt", "cat\ncab\nbow\ntow\n")}).outcome, Outcome::Filled);
  EXPECT_THAT(puzzle.entries().back().answer, ::testing::EndsWith("OW"));
  EXPECT_GT(count(puzzle.check("free-form"), "missing-clue"), 0);
  EXPECT_EQ(puzzle.apply_clues(), 0);
  EXPECT_EQ(count(puzzle.check("free-form"), "missing-clue"), 0);
  EXPECT_THAT(puzzle.save(folder.path("ring.gw")), ElementsAre());
  EXPECT_EQ(Puzzle::load(folder.path("ring.gw")).write("gw-json").bytes, puzzle.write("gw-json").bytes);
}

TEST(PublicPuzzle, IsEditedApartFromItsCopies) {
  Puzzle puzzle(4, 3);
  const Puzzle before = puzzle;
  puzzle.edit("answer " + puzzle.entries()[0].target + " Mole");
  puzzle.edit("clue 1A Digger");
  puzzle.set("title", "a = b");
  const Entry first = puzzle.entries()[0];
  EXPECT_EQ(std::tie(first.name, first.answer, first.clue), std::tuple("1 Across", "MOLE", "Digger"));
  EXPECT_EQ(first.squares.back(), (Square{1, 4}));
  EXPECT_EQ(puzzle.get("title"), "a = b");
  EXPECT_EQ(before.entries()[0].answer, "????");
  EXPECT_EQ(std::pair(before.width(), before.height()), std::pair(4, 3));
}

TEST(PublicPuzzle, RefusesBadInputAndStaysAsItWas) {
  const ScratchFolder folder;
  Puzzle puzzle = Puzzle::from_template("mini");
  const std::string before = puzzle.write("gw-json").bytes;
  const auto says = [](const char* text) { return ThrowsMessage<std::runtime_error>(HasSubstr(text)); };
  EXPECT_THAT([&] { puzzle.set("print.papper", "a5"); }, says("print.papper"));
  EXPECT_THAT([&] { puzzle.set("fill.min_score", "high"); }, says("fill.min_score"));
  EXPECT_THAT([&] { puzzle.edit("block r9c9"); }, says("9"));
  EXPECT_THAT([&] { puzzle.save(folder.path("a.unknown")); }, says("a.unknown"));
  EXPECT_THAT([&] { puzzle.fill({}, {folder.path("absent.txt")}); }, says("absent.txt"));
  EXPECT_THAT([] { Puzzle::from_template("maxi"); }, says("maxi"));
  EXPECT_THAT([] { Puzzle(501, -1); }, says("501"));
  EXPECT_EQ(puzzle.write("gw-json").bytes, before);
}

TEST(PublicPuzzle, TellsNoFillFromGivingUp) {
  const ScratchFolder folder;
  const Filling none = ring().fill({}, {folder.write("list.txt", "dog\ncat\n")});
  EXPECT_EQ(none.outcome, Outcome::Impossible);
  EXPECT_NE(none.failure, "");

  const std::stop_source stop;
  stop.request_stop();
  Puzzle open = Puzzle::load(testing::project_path("bench/fill/grids/themeless.txt"));
  EXPECT_EQ(open.fill({.stop = stop.get_token()}).outcome, Outcome::GaveUp);
  EXPECT_THAT(open.entries()[0].answer, HasSubstr("?"));
}

TEST(PublicMakers, NameTheWordsLeftOut) {
  const std::string list = "whale - Big mammal\nshark - Finned hunter\neel - Long fish\nzinc - A metal\n";
  const Made crisscross = make_crisscross(list);
  EXPECT_EQ(crisscross.puzzle.value().entries().size(), 3);
  EXPECT_THAT(crisscross.warnings, ElementsAre(HasSubstr("\"zinc\" is left out")));
  EXPECT_EQ(make_word_search(list).puzzle.value().entries().size(), 4);
  EXPECT_EQ(make_sudoku("easy").puzzle.value().get("difficulty"), "Easy");
  EXPECT_THROW(make_sudoku("fiendish"), std::runtime_error);
}

}  // namespace
}  // namespace gridwright::api
