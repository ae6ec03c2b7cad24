#include <gmock/gmock.h>

#include "base/json.hpp"
#include "conversions.hpp"
#include "support/files.hpp"
#include "support/program.hpp"
#include "support/puzzles.hpp"

namespace gridwright::testing {
namespace {

using ::testing::HasSubstr;

class Convert : public ::testing::Test {
 protected:
  std::string add_ring(std::string_view name, std::string_view format) const {
    return folder_.write(name, write_as({ring_puzzle()}, format).bytes);
  }

  const ScratchFolder folder_;
};

TEST_F(Convert, WritesEachOutputInTheFormatOfItsExtension) {
  Texts command{"convert", add_ring("ring.xml", "puz")};
  const std::pair<const char*, const char*> outputs[] = {
      {"a.jpz", "jpz"},       {"a.xml", "xml"}, {"a.js", "jpz-js"}, {"a.PUZ", "puz"},
      {"a.ipuz", "ipuz"},     {"a.xd", "xd"},   {"a.xpf", "xpf"},   {"a.puz.txt", "across-text"},
      {"a.exolve", "exolve"}, {"a.cfp", "cfp"}, {"a.txt", "text"}};
  for (const auto& [name, format] : outputs) command.insert(command.end(), {"-o", folder_.path(name)});
  ASSERT_EQ(run_gridwright(command).status, 0);
  for (const auto& [name, format] : outputs) EXPECT_EQ(folder_.read(name), write_as({ring_puzzle()}, format).bytes);
}

TEST_F(Convert, WorksAsAFilter) {
  const Finished finished = run_gridwright({"convert", "-", "--to", "xd"}, fixture_bytes("rebus.puz.txt"));
  EXPECT_THAT(finished.out, HasSubstr("D2. Pair ~ DUO\n"));
  EXPECT_EQ(finished.err, "");
}

TEST_F(Convert, ReportsLossesAndUnderStrictWritesNothing) {
  const std::string kept = folder_.write("out.puz", "old");
  Texts command{"convert", "-", "-o", folder_.path("out.gw"), "-o", kept, "--strict"};
  const Finished strict = run_gridwright(command, fixture_bytes("hearts.xpf"));
  EXPECT_EQ(strict.status, 2);
  EXPECT_THAT(strict.err, HasSubstr("out.puz: 2 square colours dropped: .puz has none"));
  EXPECT_EQ(folder_.read("out.puz"), "old");
  EXPECT_FALSE(folder_.has("out.gw"));

  command.pop_back();
  const Finished lenient = run_gridwright(command, fixture_bytes("hearts.xpf"));
  EXPECT_EQ(lenient.status, 0);
  EXPECT_THAT(lenient.err, HasSubstr("out.puz: warning: 2 square colours dropped: .puz has none"));
  EXPECT_THAT(folder_.read("out.puz"), HasSubstr("ACROSS&DOWN"));
}

TEST_F(Convert, RefusesToMakeADifferentPuzzle) {
  const Finished finished = run_gridwright({"convert", "-", "-o", folder_.path("a.puz")}, fixture_bytes("barred.ipuz"));
  EXPECT_EQ(finished.status, 2);
  EXPECT_THAT(finished.err, HasSubstr("a barred grid"));
  EXPECT_FALSE(folder_.has("a.puz"));
}

TEST_F(Convert, GoesThroughAFolderPastBadFilesAndListsThem) {
  add_ring("in/a.puz", "puz");
  add_ring("in/a.xd", "xd");
  add_ring("in/2020/z.jpz", "jpz");
  folder_.write("in/.hidden", "junk");
  const std::string cut = folder_.write("in/b.ipuz", fixture_bytes("barred.ipuz").substr(0, 200));
  const std::string empty = folder_.write("in/c.puz", "");
  const Finished finished =
      run_gridwright({"convert", folder_.path("in"), "-o", folder_.path("out/{name}.ipuz"), "--json"});
  EXPECT_EQ(finished.status, 2);
  EXPECT_THAT(finished.err, HasSubstr("converted 3 of 5 files; these failed:\n  " + cut + "\n  " + empty));
  EXPECT_THAT(files_in(folder_.path("out")),
              ::testing::ElementsAre(folder_.path("out/2020/z.ipuz"), folder_.path("out/a.ipuz"),
                                     folder_.path("out/a.xd.ipuz")));
  const Json report = parse_json(finished.out);
  EXPECT_EQ(report.peek("converted").text(), "3");
  EXPECT_THAT(report.peek("files").items().at(3).peek("error").text(), HasSubstr("cut short"));
}

TEST_F(Convert, NeverWritesOverAnotherInput) {
  add_ring("in/a.cfp", "cfp");
  folder_.write("in/a.xd", fixture_bytes("classic.xd"));
  EXPECT_EQ(run_gridwright({"convert", folder_.path("in"), "-o", folder_.path("in/{name}.xd")}).status, 2);
  EXPECT_EQ(folder_.read("in/a.xd"), fixture_bytes("classic.xd"));
}

TEST_F(Convert, NeedsNameInTheOutputOfSeveralPuzzles) {
  const Finished finished =
      run_gridwright({"convert", add_ring("a.puz", "puz"), add_ring("b.puz", "puz"), "-o", folder_.path("c.ipuz")});
  EXPECT_EQ(finished.status, 2);
  EXPECT_THAT(finished.err, HasSubstr("{name}"));
}

TEST(Info, DescribesAPuzzleForPeopleAndForPrograms) {
  EXPECT_THAT(run_gridwright({"info", "-"}, fixture_bytes("classic.xd")).out,
              ::testing::StartsWith("Title      Hearts\n"
                                    "Author     Gridwright\n"
                                    "Date       2020-02-29\n"
                                    "Format     xd\n"
                                    "Kind       crossword, 3x3, English\n"
                                    "Squares    8 letters, 1 block\n"
                                    "Features   1 circle, 1 rebus square\n"
                                    "Answers    complete\n"
                                    "Entries    4\n"
                                    "Clues      2 Across, 2 Down\n"));
  const auto report = parse_json(run_gridwright({"info", "--json", "-"}, fixture_bytes("hearts.xpf")).out);
  EXPECT_EQ(write_readable_json(report.peek("solution")),
            R"([["HEART", "E", "D", "_"], ["H", "#", "U", "_"], ["S", "U", null, "_"]])");
  EXPECT_EQ(write_readable_json(report.peek("clues")), R"([["Across", 2], ["Down", 2]])");
  EXPECT_EQ(report.peek("last_clue").text(), "Pair");
}

}  // namespace
}  // namespace gridwright::testing
