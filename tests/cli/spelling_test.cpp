// However a word gets into the grid, its spelling comes with it.
#include <gmock/gmock.h>

#include "support/files.hpp"
#include "support/program.hpp"

namespace gridwright::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class Spelling : public ::testing::Test {
 protected:
  Finished run(std::vector<std::string> arguments) {
    Finished finished = run_gridwright(std::move(arguments));
    EXPECT_EQ(finished.status, 0) << finished.err;
    return finished;
  }
  void start(const std::string& row) {
    run({"convert", folder_.write("grid.txt", row + "\n"), "--set", "enumerations=yes", "-o", puzzle_});
  }
  void fill(const std::string& list) { run({"fill", puzzle_, "--words", list, "-o", puzzle_}); }
  /// Clues the entry, and gives the enumeration that is then published.
  std::string enumeration() {
    run({"edit", puzzle_, "clue 1A Something"});
    const std::string text = run({"convert", puzzle_, "--to", "exolve"}).out;
    const std::size_t start = text.find("Something (") + 11;
    return text.substr(start, text.find(')', start) - start);
  }
  std::string findings() { return run_gridwright({"check", puzzle_}).out; }

  ScratchFolder folder_;
  const std::string puzzle_ = folder_.path("puzzle.gw");
};

TEST_F(Spelling, ComesWithAFill) {
  start("WARCR.ME");
  fill("builtin");
  EXPECT_EQ(enumeration(), "3,5");
  EXPECT_THAT(findings(), Not(HasSubstr("wrong-enumeration")));
}

TEST_F(Spelling, ComesWithAnImportedGrid) {
  start("WELLBEING");
  EXPECT_EQ(enumeration(), "4-5");
}

TEST_F(Spelling, ComesWithATypedAnswerAndGoesWithIt) {
  start("........");
  run({"edit", puzzle_, "answer 1A WARCRIME"});
  EXPECT_EQ(enumeration(), "3,5");
  run({"edit", puzzle_, "answer 1A ELEPHANT"});
  EXPECT_EQ(enumeration(), "8");
}

TEST_F(Spelling, ComesFromTheSettersOwnListInEitherForm) {
  const std::string text = folder_.write("mine.txt", "zorb quux;50\n"), list = folder_.path("mine.gwl");
  run({"words", "import", text, "-o", list});
  for (const std::string& source : {text, list}) {
    start("........");
    fill(source);
    EXPECT_EQ(enumeration(), "4,4") << source;
    run({"edit", puzzle_, "answer 1A WARCRIME"});
    EXPECT_EQ(enumeration(), "3,5") << source;
  }
}

TEST_F(Spelling, ComesFromALinkedListWhenTyped) {
  start("........");
  run({"edit", puzzle_, "answer 1A ZORBQUUX", "--set",
       "links.word_list=" + folder_.write("mine.txt", "zorb quux;50\n")});
  EXPECT_EQ(enumeration(), "4,4");
}

TEST_F(Spelling, IsTheBuiltInListsWhereTheSettersRunsPhrasesTogether) {
  start("........");
  fill(folder_.write("mine.txt", "WARCRIME;50\n"));
  EXPECT_EQ(enumeration(), "3,5");
}

TEST_F(Spelling, AsTheSetterWritesItWins) {
  start(".......");
  run({"edit", puzzle_, "answer 1A not able"});
  EXPECT_EQ(enumeration(), "3,4");
}

TEST_F(Spelling, IsNotEnglishInAnotherLanguage) {
  start("WARCRIME");
  run({"edit", puzzle_, "--language", "it"});
  EXPECT_EQ(enumeration(), "8");
}

TEST_F(Spelling, CheckFlagsAnEnumerationThatDisagreesWithTheList) {
  for (const std::string lengths : {"(8)", "(5,3)", "(8, three words)"}) {
    start("WARCRIME");
    run({"edit", puzzle_, "clue 1A Atrocity " + lengths});
    EXPECT_THAT(findings(), HasSubstr("says " + lengths + ", but the word list has \"war crime\""));
  }
}

}  // namespace
}  // namespace gridwright::testing
