#include <gmock/gmock.h>

#include <filesystem>

#include "support/files.hpp"
#include "support/program.hpp"

namespace gridwright::testing {
namespace {

using ::testing::AllOf;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::StartsWith;

/// A user with a home of their own, whose desktop only notes what it is asked to open.
class HelpCommand : public ::testing::Test {
 protected:
  HelpCommand() {
    const std::string opener = home_.write("xdg-open", "#!/bin/sh\nprintf %s \"$1\" > \"$HOME/opened\"\n");
    std::filesystem::permissions(opener, std::filesystem::perms::owner_all);
  }

  Finished run(std::vector<std::string> words, int status = 0) {
    words.insert(words.begin(),
                 {"env", "-i", "-C", home_.path(), "HOME=" + home_.path(), "PATH=" + home_.path(), gridwright_path()});
    Finished finished = run_program(words);
    EXPECT_EQ(finished.status, status) << finished.err;
    return finished;
  }

  ScratchFolder home_;
};

TEST_F(HelpCommand, ShowsPagesAndLetsACommandOfTheSameNameComeFirst) {
  EXPECT_THAT(run({"help"}).out, AllOf(HasSubstr("\n  convert "), HasSubstr("  filling "), HasSubstr("  settings ")));
  EXPECT_THAT(run({"help", "Filling"}).out, StartsWith("Filling a grid\n====="));
  EXPECT_THAT(run({"help", "filling", "--markdown"}).out, StartsWith("# Filling a grid\n"));
  EXPECT_THAT(run({"help", "check"}).out, AllOf(StartsWith("gridwright check: "), EndsWith("help --page check\n")));
  EXPECT_THAT(run({"help", "--page", "check"}).out, StartsWith("Checking puzzles\n"));
  EXPECT_THAT(run({"help", "words", "add"}).out, StartsWith("gridwright words add: "));
  EXPECT_THAT(run({"help", "publishing"}).out, HasSubstr("  books "));
  EXPECT_THAT(run({"help", "--search", "preflight"}).out, StartsWith("books: Books > The preflight\n"));
  EXPECT_THAT(run({"help", "--search", "zzzzq"}, 1).err, HasSubstr("no topic mentions"));
  EXPECT_THAT(run({"help", "zzzzq"}, 2).err, HasSubstr("there is no topic \"zzzzq\""));
  EXPECT_THAT(run({"help", "commands", "--json"}).out, HasSubstr("\"topics add\""));
}

TEST_F(HelpCommand, InfoKnowsATreeByItsContent) {
  for (const std::string name : {"zipped.bak", "bare.json"}) {
    run({"topics", "new", name, "--title", "Mine"});
    run({"topics", "add", name, "style"});
    run({"topics", "add", name, "fees", "--under", "style"});
    EXPECT_EQ(run({"info", name}).out, "Title      Mine\nKind       help tree\nTopics     2\n");
    EXPECT_THAT(run({"info", name, "--json"}).out, HasSubstr("\"help tree\""));
  }
}

TEST_F(HelpCommand, FindsATreeOnceItIsRegisteredAndOpensOtherFilesOnTheDesktop) {
  home_.write("style.md", "# Style\x1B[2J\n");
  home_.write("-rates $1.pdf", "%PDF");
  run({"topics", "new", "my.gwh", "--title", "Mine"});
  run({"topics", "add", "my.gwh", "style", "--file", "style.md"});
  run({"topics", "add", "my.gwh", "fees", "--file=-rates $1.pdf"});
  run({"topics", "set", "my.gwh", "fees", "--name", "rates", "--title", "Rates", "--under", "style"});
  EXPECT_EQ(run({"topics", "list", "my.gwh"}).out, "style\t\tstyle.md\n  rates\tRates\t-rates $1.pdf\n");
  run({"help", "style"}, 2);
  run({"topics", "register", "my.gwh"});
  EXPECT_THAT(run({"help", "style"}).out, AllOf(StartsWith("Style?[2J\n"), HasSubstr("  rates ")));
  EXPECT_FALSE(home_.has("opened"));
  run({"help", "rates"});
  EXPECT_THAT(home_.read("opened"), AllOf(StartsWith("/"), EndsWith("/-rates $1.pdf")));
  run({"help", "style", "--open"});
  EXPECT_THAT(home_.read("opened"), EndsWith("/style.md"));

  std::filesystem::remove(home_.path("xdg-open"));
  EXPECT_THAT(run({"help", "rates"}, 2).err, HasSubstr("xdg-utils"));
  std::filesystem::remove(home_.path("my.gwh"));
  EXPECT_THAT(run({"help", "filling"}).err, HasSubstr("my.gwh: warning: cannot read"));
  run({"topics", "forget", "my.gwh"});
  EXPECT_EQ(run({"topics", "list"}).out, "");
}

TEST_F(HelpCommand, ARefusedEditNamesTheTreeAndLeavesItAlone) {
  run({"topics", "new", "my.gwh.json"});
  EXPECT_THAT(run({"topics", "add", "my.gwh.json", "a", "--file", "a.md"}).err,
              HasSubstr("warning: the topic \"a\" needs"));
  const std::string before = home_.read("my.gwh.json");
  EXPECT_THAT(run({"topics", "set", "my.gwh.json", "a", "--path", "../up"}, 2).err,
              AllOf(HasSubstr("my.gwh.json: "), HasSubstr("\"..\" is refused")));
  EXPECT_THAT(run({"topics", "set", "my.gwh.json", "b", "--title", "B"}, 2).err, HasSubstr("no topic \"b\""));
  run({"topics", "new", "my.gwh.json"}, 2);
  EXPECT_EQ(home_.read("my.gwh.json"), before);
}

}  // namespace
}  // namespace gridwright::testing
