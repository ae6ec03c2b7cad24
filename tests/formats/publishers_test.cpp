#include <gmock/gmock.h>

#include "conversions.hpp"
#include "formats/archive.hpp"
#include "formats/registry.hpp"
#include "model/clue_index.hpp"
#include "support/files.hpp"

namespace gridwright::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

Bytes sample(const std::string& format) { return read_file(project_path("fuzz/seeds/" + format + "/ring.json")); }

Puzzle read_as(const std::string& format, const Bytes& bytes) {
  const Loaded loaded = read_puzzle(bytes, "in");
  EXPECT_EQ(loaded.format, format);
  EXPECT_THAT(messages_of(loaded.warnings), ElementsAre());
  return loaded.document.puzzle;
}

TEST(XWordInfo, IsRead) {
  const Puzzle puzzle = read_as("xwordinfo", sample("xwordinfo"));
  EXPECT_EQ(puzzle.metadata.title, "Cats & cabs");
  EXPECT_EQ(puzzle.metadata.date, "2020-02-09");
  EXPECT_THAT(clues_of(puzzle), ElementsAre("1 CAT: Mouser", "3 BOW/Y: Bend, or a lad", "1 CAB: <i>Taxi</i>",
                                            "2 TOW/Y: Haul, or a plaything"));
  EXPECT_EQ((puzzle.grid[{0, 0}].style.shape), Shape::Circle);
  EXPECT_THAT((puzzle.grid[{2, 2}].alternatives), ElementsAre("W", "Y"));
}

TEST(XWordInfo, SaysWhereItsAnswerListDisagreesWithItsGrid) {
  EXPECT_THAT(messages_of(read_puzzle(with(sample("xwordinfo"), "\"CAB\"", "\"CAR\""), "in").warnings),
              ElementsAre("in: 1 Down is listed as \"CAR\", but the grid has \"CAB\""));
}

TEST(NewYorkTimes, IsRead) {
  const Puzzle puzzle = read_as("nyt", sample("nyt"));
  EXPECT_EQ(puzzle.metadata.author, "A. Setter and B. Setter");
  EXPECT_THAT(clues_of(puzzle), ElementsAre("1 CAT: Mouser", "3 BOW: Bend, or a lad", "1 CAB: <i>Taxi</i>",
                                            "2 TOW: Haul, or a plaything"));
  EXPECT_TRUE((puzzle.grid[{0, 1}].style.fill));
  EXPECT_THAT((puzzle.grid[{2, 2}].alternatives), ElementsAre("Y"));
}

TEST(Guardian, IsReadWithItsSplitAnswers) {
  for (const Bytes& bytes : {sample("guardian"), "{\"crossword\": " + sample("guardian") + "}"}) {
    const Puzzle puzzle = read_as("guardian", bytes);
    EXPECT_EQ(rows_of(puzzle), "CAT/A#O/BOW");
    EXPECT_EQ(puzzle.metadata.date, "2020-07-01");
    const std::vector<Clue>& across = puzzle.clue_lists.at(0).clues;
    EXPECT_EQ(across.at(0).text.plain(), "Pet's ribbon");
    EXPECT_EQ(across.at(0).entries.size(), 2U);
    EXPECT_EQ(ClueIndex(puzzle).shown_enumeration(across.at(0)), "3,3");
    EXPECT_TRUE(across.at(1).link);
  }
}

TEST(AmuseLabs, IsReadByColumns) {
  const Puzzle puzzle = read_as("amuse", sample("amuse"));
  EXPECT_EQ(rows_of(puzzle), "CAT/A#O/BOW");
  EXPECT_THAT(clues_of(puzzle), ElementsAre("1 CAT: Mouser", "3 BOW: Bend", "1 CAB: <i>Taxi</i>", "2 TOW: Haul"));
  EXPECT_EQ(puzzle.clue_lists.at(0).clues.at(0).enumeration, "1,2");
  EXPECT_EQ((puzzle.grid[{0, 1}].style.fill), rgb(0xFFB929));
  EXPECT_TRUE((puzzle.grid[{1, 0}].given));
}

TEST(PublishersJson, IsRefusedWithItsFault) {
  EXPECT_THAT(read_error(with(sample("xwordinfo"), "\"rows\": 3", "\"rows\": 4")), HasSubstr("\"grid\" has 9 squares"));
  EXPECT_THAT(read_error(with(sample("nyt"), "[6, 7, 8]", "[6, 7, 9]")),
              HasSubstr("item 2 of \"clues\" names a square"));
  EXPECT_THAT(read_error(with(sample("guardian"), "\"length\": 3", "\"length\": 4")), HasSubstr("1 Across runs off"));
  EXPECT_THAT(read_error(with(sample("amuse"), "CROSSWORD", "SUDOKU")), HasSubstr("only their crosswords"));
}

TEST(OtherFiles, AreNamedPlainly) {
  const std::pair<Bytes, const char*> files[] = {
      {"%PDF-1.7\n%\xE2\xE3\n1 0 obj <</Type /Catalog>>", "this is a PDF"},
      {Bytes("\x89PNG\r\n\x1A\n\0\0\0\rIHDR", 16), "this is a PNG picture"},
      {write_zip(std::vector<ArchiveMember>{{"word/document.xml", "<w/>"}}), "this is a Word document"},
      {write_zip(std::vector<ArchiveMember>{{"xl/workbook.xml", "<w/>"}}), "this is an Excel workbook"},
      {"<!DOCTYPE html>\n<html><body><p>Hello, all of you.</p></body></html>", "this is a web page"},
      {R"({"Title": "x", "AllAnswer": "CAT"})", "Universal Uclick's JSON"},
      {R"({"rawc": "abc"})", "Amuse Labs page"},
      {"; EclipseCrossword word list\nCAT:  Mouser, for example\n", "EclipseCrossword"}};
  for (const auto& [bytes, what] : files) EXPECT_THAT(read_error(bytes), HasSubstr(what));
}

}  // namespace
}  // namespace gridwright::testing
