#include <gmock/gmock.h>

#include <filesystem>

#include "base/encoding.hpp"
#include "formats/archive.hpp"
#include "support/files.hpp"
#include "support/program.hpp"

namespace gridwright::testing {
namespace {

using namespace ::testing;

class CluesCommand : public Test {
 protected:
  /// What it prints. It must end with this status.
  static std::string run(const std::vector<std::string>& arguments, int status = 0) {
    const Finished finished = run_gridwright(arguments);
    EXPECT_EQ(finished.status, status) << finished.err;
    return status == 2 ? finished.err : finished.out;
  }

  ScratchFolder folder_;
  std::string pool_ = folder_.path("pool.gwc");
};

TEST_F(CluesCommand, AddsEditsMergesAndDeletes) {
  EXPECT_EQ(
      run({"clues", "add", pool_, "Big Ben", "Bell", "--category", "uk", "--date", "2020-03-04", "--source", "Daily"}),
      "1\n");
  run({"clues", "edit", pool_, "1", "--clue", "Great bell"});
  EXPECT_EQ(run({"clues", "find", pool_, "b?g*"}), "1\tBig Ben\tGreat bell\tuk\t2020-03-04 Daily\n");
  const std::string copy = folder_.path("copy.gwc"), table = folder_.path("all.csv");
  run({"clues", "export", pool_, "-o", table});
  run({"clues", "import", copy, table});
  EXPECT_EQ(run({"clues", "merge", copy, pool_, "--json"}), "{\"added\":0,\"known\":1}\n");
  EXPECT_EQ(run({"clues", "export", copy}), run({"clues", "export", pool_}));
  EXPECT_THAT(run({"clues", "delete", pool_, "1", "2"}, 2), HasSubstr("there is no clue 2"));
  run({"clues", "delete", pool_, "1"});
  run({"clues", "find", pool_, "--text", "bell"}, 1);
  EXPECT_THAT(run({"info", copy}), HasSubstr("clue pool"));
}

TEST_F(CluesCommand, ReadsUtf16AsItDoesUtf8) {
  run({"clues", "import", pool_,
       folder_.write("a.txt", *to_encoding("Title\r\nWord\tClue\r\ncafé\tBistro’s kin\r\n", "UTF-16"))});
  EXPECT_EQ(run({"clues", "find", pool_, "CAFE"}), "1\tcafé\tBistro’s kin\n");
}

TEST_F(CluesCommand, ReadsAWorkbook) {
  const std::vector<ArchiveMember> members{
      {"xl/workbook.xml", R"(<workbook xmlns:r="r"><sheets><sheet name="A" r:id="s"/></sheets></workbook>)"},
      {"xl/_rels/workbook.xml.rels",
       R"(<Relationships><Relationship Id="s" Target="worksheets/sheet1.xml"/></Relationships>)"},
      {"xl/worksheets/sheet1.xml",
       R"(<worksheet><sheetData><row r="3"><c r="A3" t="inlineStr"><is><t>HELP</t></is></c>)"
       R"(<c r="B3" t="inlineStr"><is><t>"Save me!"</t></is></c></row></sheetData></worksheet>)"}};
  run({"clues", "import", pool_, folder_.write("a.xlsx", write_zip(members))});
  EXPECT_EQ(run({"clues", "find", pool_, "HELP"}), "1\tHELP\t\"Save me!\"\n");
}

TEST_F(CluesCommand, LeavesThePoolAsItWasWhenAnImportFailsOrIsKilled) {
  run({"clues", "add", pool_, "CAT", "Mouser"});
  const std::string before = run({"clues", "export", pool_});
  std::string rows;
  for (int row = 0; row < 5000; ++row) rows += "DOG\tBarker " + std::to_string(row) + "\n";
  const std::string table = folder_.write("dogs.tsv", rows);
  run({"clues", "import", pool_, table, folder_.write("bad.tsv", "no clues here\n")}, 2);
  EXPECT_EQ(run({"clues", "export", pool_}), before);

  // Opening the pipe returns only once the import has taken the table and come to its second source.
  const char* script =
      R"(mkfifo "$3"; "$0" clues import "$1" "$2" "$3" & exec 3>"$3"; "$0" clues export "$1"; kill -9 $!; wait $!)";
  const Finished killed = run_program({"sh", "-c", script, gridwright_path(), pool_, table, folder_.path("pipe")});
  EXPECT_EQ(killed.status, 128 + 9);
  EXPECT_EQ(killed.out, before);
  EXPECT_EQ(run({"clues", "export", pool_}), before);
  run({"clues", "add", pool_, "EMU", "Big bird"});
}

TEST_F(CluesCommand, RotatesCluesByRecordingTheirUse) {
  run({"clues", "import", pool_, folder_.write("a.tsv", "CAT\tMouser\nCAT\tPurrer\n")});
  const std::string grid = folder_.write("grid.txt", "CAT\n###\n###\n");
  const auto apply = [&](const char* name) {
    return run({"clues", "apply", grid, "--pool", pool_, "--json", "-o", folder_.path(name)});
  };
  EXPECT_THAT(apply("1.gw") + apply("2.gw"), AllOf(HasSubstr("Mouser"), HasSubstr("Purrer")));
  EXPECT_THAT(run({"clues", "find", pool_, "CAT"}), AllOf(HasSubstr("1.gw"), HasSubstr("2.gw")));
  run({"clues", "import", folder_.path("again.gwc"), folder_.path("1.gw")});
  EXPECT_THAT(run({"clues", "find", folder_.path("again.gwc"), "CAT"}), HasSubstr("1.gw"));
}

TEST_F(CluesCommand, LetsAPoolBeTheFillersList) {
  run({"clues", "add", pool_, "CWM", "Welsh hollow"});
  const std::string grid = folder_.write("grid.txt", "C..\n");
  EXPECT_EQ(run({"fill", grid, "--words", pool_}), "CWM\n");
  EXPECT_EQ(run({"fill", grid, "--words", folder_.write("l.txt", "CWM\nCAT\n"), "--all", "--cluable", "--pool", pool_,
                 "--no-starter", "--no-drafts"}),
            "CWM\n");
}

TEST_F(CluesCommand, CluesAWholeDailyWithWhatShips) {
  const std::string puzzle = folder_.path("daily.gw");
  run({"new", "american", "-o", folder_.path("empty.gw")});
  run({"fill", folder_.path("empty.gw"), "--cluable", "--first", "--threads", "1", "-o", puzzle});
  EXPECT_THAT(run({"check", puzzle}, 1), HasSubstr("[missing-clue]"));
  run({"clues", "apply", puzzle});
  EXPECT_THAT(run({"check", puzzle}),
              AllOf(HasSubstr("0 errors"), HasSubstr("american-daily"), Not(HasSubstr("[unfilled]"))));
}

}  // namespace
}  // namespace gridwright::testing
