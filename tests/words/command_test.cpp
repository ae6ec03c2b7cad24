#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>

#include "base/files.hpp"
#include "base/strings.hpp"
#include "support/files.hpp"
#include "support/program.hpp"

namespace gridwright::testing {
namespace {

using namespace ::testing;

class WordsCommand : public Test {
 protected:
  /// What it prints. It must end with this status.
  static std::string words(std::vector<std::string> arguments, int status = 0) {
    arguments.insert(arguments.begin(), "words");
    const Finished finished = run_gridwright(arguments);
    EXPECT_EQ(finished.status, status) << finished.err;
    return status == 2 ? finished.err : finished.out;
  }
  static std::string fills(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"fill", "-", "--all"});
    return run_gridwright(arguments, "C..\n").out;
  }

  ScratchFolder folder_;
  std::string base_ = folder_.path("base.gwl"), mine_ = folder_.path("mine.gwl");
};

TEST_F(WordsCommand, KeepsAPersonalLayerWhenTheListBelowIsUpdated) {
  words({"import", folder_.write("1.dict", "cat;50\ncot;50\ncut;50\n"), "-o", base_, "--title", "Base"});
  words({"new", mine_, "--over", base_});
  words({"ban", mine_, "COT"});
  words({"add", mine_, "CUT", "--score", "10"});
  words({"add", mine_, "C sharp;65"});
  words({"import", folder_.write("2.dict", "cat;55\ncot;60\ncut;60\ncub;40\n"), "-o", base_});
  EXPECT_EQ(words({"export", mine_}), "cat;55\nC sharp;65\ncub;40\ncut;10\n");
  EXPECT_THAT(split_lines(fills({"--words", mine_})), UnorderedElementsAre("CAT", "", "CUB"));
  EXPECT_THAT(words({"info", base_}), HasSubstr("Base"));
  words({"remove", mine_, "cot"});
  EXPECT_EQ(words({"search", "co?", "--words", mine_}), "cot;60\n");
  words({"import", folder_.write("3.dict", "cap;45\n"), "-o", mine_});
  EXPECT_EQ(words({"export", mine_}), "cap;45\ncat;55\ncot;60\nC sharp;65\ncub;40\ncut;10\n");
  EXPECT_THAT(words({"set", base_, "--over", mine_}, 2), HasSubstr("can't lie over itself"));
  std::filesystem::remove(base_);
  EXPECT_THAT(words({"search", "--words", mine_}, 2), HasSubstr("lies over is missing"));
}

TEST_F(WordsCommand, HasTheFillerObeyRatingsAndStatuses) {
  words({"add", mine_, "cat", "--rating", "children"});
  words({"add", mine_, "cad", "--rating", "adult"});
  words({"add", mine_, "cwm", "--status", "unvalidated", "--rating", "1"});
  EXPECT_THAT(fills({"--words", mine_}), AllOf(HasSubstr("CAD"), Not(HasSubstr("CWM"))));
  words({"set", mine_, "--level", "children", "--compress", "yes"});
  EXPECT_EQ(fills({"--words", mine_}), "CAT\n");
  EXPECT_THAT(fills({"--words", mine_, "--unvalidated"}), HasSubstr("CWM"));
  const std::string text = folder_.path("marks.dict");
  words({"export", mine_, "--marks", "-o", text});
  EXPECT_EQ(fills({"--words", text, "--level", "2"}), "CAT\n");
}

TEST_F(WordsCommand, MergesAndCompares) {
  const std::string one = folder_.write("one.txt", "cat;50\ndog;60\n"), two = folder_.write("two.txt", "dog;30\nemu\n");
  EXPECT_EQ(words({"merge", one, two, "-o", "-"}), "cat;50\ndog;30\nemu;50\n");
  EXPECT_EQ(words({"merge", one, two, "--keep", "highest", "-o", "-"}), "cat;50\ndog;60\nemu;50\n");
  EXPECT_EQ(words({"compare", one, two}, 1), "- cat;50\n~ dog;60 -> dog;30\n+ emu;50\n");
  EXPECT_EQ(words({"compare", one, one}), "");
}

TEST_F(WordsCommand, ImportsDictionariesProseAndPuzzles) {
  folder_.write("xx.aff", "SFX S Y 1\nSFX S 0 s .\n");
  EXPECT_EQ(words({"import", folder_.write("xx.dic", "1\ncat/S\n"), "-o", "-"}), "cat;50\ncats;50\n");
  EXPECT_EQ(words({"import", folder_.write("plain", "cat\ncat's\n"), "--score", "20", "-o", "-"}), "cat;20\n");
  words({"import", folder_.write("tale.txt", "The cat sat on the mat, and the cat slept.\n"), "--min-count", "2", "-o",
         mine_});
  EXPECT_EQ(words({"search", "--words", mine_, "--status", "unvalidated", "--no-scores"}), "cat\nthe\n");
  EXPECT_EQ(words({"import", folder_.write("ring.txt", "CAT\nA#O\nBOW\n"), "--as", "puzzle", "-o", "-"}),
            "BOW;50\nCAB;50\nCAT;50\nTOW;50\n");
}

TEST_F(WordsCommand, LeavesOtherFilesAlone) {
  const std::string text = folder_.write("list.dict", "cat;50\n"), other = folder_.write("notes.md", "keep me");
  EXPECT_THAT(words({"add", text, "dog"}, 2), HasSubstr("only a Gridwright list file"));
  EXPECT_THAT(words({"import", text, "-o", other}, 2), HasSubstr("left as it is"));
  EXPECT_THAT(words({"add", mine_, "dog", "кот"}, 2), HasSubstr("not in the English alphabet"));
  EXPECT_EQ(folder_.read("list.dict") + folder_.read("notes.md"), "cat;50\nkeep me");
  EXPECT_FALSE(folder_.has("mine.gwl"));
  EXPECT_THAT(words({"serch"}, 2), HasSubstr("`gridwright words --help` lists them"));
}

TEST_F(WordsCommand, AnswersFromWhatShips) {
  EXPECT_THAT(words({"search", "--anagram", "listen"}), HasSubstr("silent;"));
  EXPECT_EQ(words({"search", "QQQ?"}, 1), "");
  EXPECT_THAT(words({"wordplay", "carpet"}), HasSubstr("CAR + PET"));
  EXPECT_THAT(words({"define", "sofa"}), HasSubstr("upholstered seat"));
  EXPECT_EQ(words({"synonyms", "sofa", "--pattern", "c*"}), "couch\n");
}

TEST_F(WordsCommand, KeepsEveryWordAndScoreOfARealList) {
  SKIP_WITHOUT_SHARED_DATA();
  const std::string source = shared_path("fill/stwl.dict");
  words({"import", source, "-o", base_});
  EXPECT_LE(std::filesystem::file_size(base_), std::filesystem::file_size(source));
  const std::string before = read_file(source), after = words({"export", base_});
  std::vector<std::string_view> old_lines = split_lines(before), new_lines = split_lines(after);
  std::ranges::stable_sort(old_lines);
  std::ranges::stable_sort(new_lines);
  EXPECT_TRUE(old_lines == new_lines);
}

}  // namespace
}  // namespace gridwright::testing
