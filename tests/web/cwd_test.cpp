#include "formats/cwd/cwd.hpp"

#include <gmock/gmock.h>

#include <filesystem>

#include "base/encoding.hpp"
#include "base/random.hpp"
#include "base/strings.hpp"
#include "formats/registry.hpp"
#include "model/listed_clues.hpp"
#include "support/files.hpp"
#include "support/program.hpp"
#include "support/puzzles.hpp"

namespace gridwright {
namespace {

using namespace testing;
using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

const std::string kHeader = ",Across,Down,See,Ring\n";
const std::string kLayout = "LCAT\nLA*O\nLBOW\n";
const std::string kWords = "0,0,1,CAT,Mouser\n2,0,1,BOW,Knot\n0,0,0,CAB,Taxi\n0,2,0,TOW,Pull\n";

Puzzle read(const std::string& text) { return read_puzzle(text, "test.cwd").document.puzzle; }

std::string rows_of(const Puzzle& puzzle) {
  std::string rows;
  for (const Pos pos : puzzle.grid.positions()) {
    if (pos.col == 0 && pos.row > 0) rows += "/";
    const Cell& cell = puzzle.grid[pos];
    rows += cell.kind == CellKind::Block ? "#" : cell.solution.empty() ? "." : cell.solution;
  }
  return rows;
}

std::vector<std::string> clues_of(const Puzzle& puzzle) {
  const ClueIndex index(puzzle);
  std::vector<std::string> lines;
  for (const ListedClues& list : listed_clues(puzzle, index)) {
    for (const ListedClue& clue : list.clues) {
      lines.push_back(clue.label + " " + clue.text.plain() + (clue.stub ? "" : " (" + clue.enumeration + ")"));
    }
  }
  return lines;
}

TEST(CwdReading, TakesTheGridFromTheLayoutOrFromTheWords) {
  EXPECT_EQ(read(kHeader + kLayout + kWords), read(kHeader + kWords));
  EXPECT_EQ(rows_of(read(kHeader + kWords)), "CAT/A#O/BOW");
  EXPECT_THAT(clues_of(read(kHeader + kWords)), ElementsAre("1 Mouser (3)", "3 Knot (3)", "1 Taxi (3)", "2 Pull (3)"));
}

TEST(CwdReading, TakesAnyMarkForAnOpenSquare) {
  for (const char* layout : {"L...\nL.*.\nL...\n", "Lxxx\nLx*x\nLxxx\n", "L cat\nL a*o\nL bow\n", "L\nL * \nL  _\n"}) {
    EXPECT_EQ(rows_of(read((kHeader + layout).append(kWords))), "CAT/A#O/BOW") << layout;
  }
}

TEST(CwdReading, KeepsCommasInTheTitleAndDefinitionAndCountsWords) {
  const Puzzle puzzle = read(",Across,Down,See,Yes, and no\n0,0,1,BILL|GATES,Rich, very\n2,0,1,Check-in,Desk\n");
  EXPECT_EQ(puzzle.metadata.title, "Yes, and no");
  EXPECT_THAT(clues_of(puzzle), ElementsAre("1 Rich, very (4,5)", "2 Desk (5-2)"));
}

TEST(CwdReading, JoinsTheNamedPartsOfASplitInOrder) {
  const Puzzle puzzle =
      read(",Across,Down,Go to,T\n0,0,1,CAT,+7+2 All three\n2,0,1,BOW,\"2\"\n0,2,0,T|OW,*7\n0,0,0,CAB,\\12\n");
  EXPECT_THAT(clues_of(puzzle), ElementsAre("1/2/3 All three (3,1,2,3)", "3 Go to 1", "1 12 (3)", "2 Go to 1 Across"));
}

TEST(CwdReading, TakesNoBreakSpacesForSpaces) {
  const std::string text = kHeader + "0, 0, 1, CAT, +1 Both\n \n2,0,1,B OW, 1 \n";
  EXPECT_EQ(read(replace_all(text, " ", "\u00A0")), read(text));
}

TEST(CwdReading, GivesEachCharacterASquareInAnyLanguage) {
  const Puzzle german = read(",Waagerecht,Senkrecht,Siehe,T\n0,0,1,Größe,Maß\n");
  EXPECT_EQ(german.language.tag + rows_of(german), "deGRÖẞE");
  EXPECT_THAT(clues_of(german), ElementsAre("1 Maß (5)"));
  EXPECT_EQ(read(",Horizontaal,Verticaal,Zie,T\n0,0,1,IJS,Koud\n").grid.width(), 3);
  EXPECT_EQ(read(",Horizontaal,Verticaal,Zie,T\n0,0,1,ĲS,Koud\n").grid[(Pos{0, 0})].solution, "IJ");
}

TEST(CwdReading, KnowsRightToLeftByTheLettersAlone) {
  const Puzzle hebrew = read(kHeader + "0,0,1,שלום,a\n0,3,0,מים,b\n");
  EXPECT_EQ(hebrew.language.direction, ReadingDirection::RightToLeft);
  EXPECT_EQ(rows_of(hebrew), "שלומ/###י/###מ");
  EXPECT_EQ(read(kHeader + "0,0,1,سلام,a\n").language.direction, ReadingDirection::RightToLeft);
}

TEST(CwdReading, ReadsAnotherEncodingOnlyWhenItIsNamed) {
  const std::pair<const char*, const char*> samples[] = {
      {"heb.css,מאוזן,מאונך,ראה,תשבץ\n0,0,1,שלום,ברכה\n", "windows-1255"},
      {",A,D,S,T\n0,0,1,שלום,ברכת פרידה או פגישה\n", "iso-8859-8"},
      {",A,D,S,T\n0,0,1,سلام,تحية بين الناس\n", "iso-8859-6"},
      {",A,D,S,T\n0,0,1,КОТ,Домашнее животное\n", "iso-8859-5"},
      {",A,D,S,T\n0,0,1,ΓΑΤΑ,Κατοικίδιο που νιαουρίζει\n", "iso-8859-7"},
      {",Poziomo,Pionowo,Zobacz,T\n0,0,1,WĄŻ,Pełza wśród traw\n", "iso-8859-2"},
      {",Soldan sağa,Yukarıdan aşağıya,Bkz.,T\n0,0,1,ŞİŞ,Kebap\n", "iso-8859-9"},
      {",Horizontalement,Verticalement,Voir,Été\n0,0,1,CAFÉ,Bu très chaud\n", "iso-8859-1"}};
  for (const auto& [text, encoding] : samples) {
    const Bytes bytes = *to_encoding(text, encoding);
    EXPECT_THROW(cwd::read(bytes, {}), Error) << encoding;
    EXPECT_EQ(cwd::read(bytes, {.encoding = encoding}).document, cwd::read(text, {}).document) << encoding;
  }
}

TEST(CwdReading, NamesEveryFaultyLine) {
  EXPECT_THAT(error_from([] { read(kHeader + kLayout + "0,0,1,COT,a\n0,0,2,CAB,b\n"); }),
              AllOf(HasSubstr("test.cwd:5: \"COT\" has O at row 0, column 1, where line 2 has A"),
                    HasSubstr("line 6: the direction should be 0 for down or 1 for across")));
}

TEST(CwdWriting, ReadsBackAsItWas) {
  const std::string text = "site.css,Ar draws,I lawr,Gweler,Ring, twice\n" + kLayout +
                           "0,0,1,C-AT,+1 Two, in one\n2,0,1,BOW,\\1984\n0,0,0,CAB,???\n0,2,0,T|OW,1\n";
  const Written written = cwd::write(read_puzzle(text, "test").document);
  EXPECT_EQ(written.bytes, text);
  EXPECT_THAT(written.losses, IsEmpty());
}

TEST(CwdWriting, KeepsTheExamplesThatItCanHoldAndRefusesTheRest) {
  for (const std::string name : {"american", "british", "hebrew"}) {
    const Document original = load_puzzle(project_path("examples/" + name + ".gw.json")).document;
    const Puzzle back = read(cwd::write(original).bytes);
    EXPECT_EQ(rows_of(back), rows_of(original.puzzle));
    EXPECT_EQ(back.language, original.puzzle.language);
    EXPECT_EQ(clues_of(back).size(), clues_of(original.puzzle).size());
  }
  Document rebus{.puzzle = ring_puzzle()};
  rebus.puzzle.grid[{0, 0}].solution = "CH";
  EXPECT_THAT(error_from([&] { cwd::write(rebus); }), HasSubstr("can't hold \"CH\" in one square"));
}

TEST(CwdMending, MarksEachKindOfFaultAndSaysWhy) {
  const std::pair<const char*, const char*> faults[] = {{"0,2,0,TOP,a", "has P at row 2, column 2, where line 4 has W"},
                                                        {"0,2,0,TOWN,a", "leaves the grid"},
                                                        {"0,1,0,AXO,a", "covers the block at row 1, column 1"},
                                                        {"0,2,0,TO,a", "is too short"},
                                                        {"0,x,0,TOW,a", "the column should be a number"},
                                                        {"-1,2,0,TOW,a", "the row should be a number"},
                                                        {"0,99999,0,TOW,a", "limit of 500"},
                                                        {"0,2,0,TOW", "found 4 fields"},
                                                        {"0,2,0,|,a", "the solution is empty"},
                                                        {"0,0,1,CAT,again", "that line 5 defines"},
                                                        {"0,2,0,TOW,+4 a", "no line has 4"},
                                                        {"0,2,0,TOW,+4+x a", "should name the later parts"},
                                                        {"0,2,0,TOW,4", "no definition names this part"},
                                                        {"LAB", "this row has 2 squares"}};
  const std::string sound = kHeader + kLayout + "0,0,1,CAT,Mouser\n";
  for (const auto& [line, reason] : faults) {
    const cwd::Mended mended = cwd::mend(sound + line + "\n", {});
    EXPECT_THAT(mended.bytes, ::testing::StartsWith(sound + "!" + line + "\n"));
    ASSERT_EQ(mended.faults.size(), 1U) << line;
    EXPECT_EQ(mended.faults[0].location.line, 6);
    EXPECT_THAT(mended.faults[0].message, HasSubstr(reason));
  }
}

TEST(CwdMending, MarksTheLaterOfTwoLinesThatDisagree) {
  EXPECT_EQ(cwd::mend(kHeader + "0,0,1,CAT,a\n0,0,0,DOG,b\n", {}).bytes, kHeader + "0,0,1,CAT,a\n!0,0,0,DOG,b\n");
  EXPECT_EQ(cwd::mend(kHeader + "0,0,1,CAT,+1 a\n2,0,1,DOG,1\n4,0,1,EEL,1\n6,0,1,FLY,+1 b\n", {}).bytes,
            kHeader + "0,0,1,CAT,+1 a\n2,0,1,DOG,1\n!4,0,1,EEL,1\n!6,0,1,FLY,+1 b\n");
}

TEST(CwdMending, DropsOldMarksAndAddsPlaceholdersInTheFilesOwnWay) {
  const std::string before = "\xEF\xBB\xBF,A,D,S,T \r\n\r\nLCAT\r\nLA*.\r\n! 0 , 0,1,cat,  Mouser ";
  EXPECT_EQ(cwd::mend(before, {}).bytes, replace_all(before, "!", "") + "\r\n0,0,0,CA,???\r\n0,2,0,T?,???\r\n");
  for (const char* encoding : {"windows-1255", "UTF-16LE"}) {
    EXPECT_EQ(cwd::mend(*to_encoding("heb.css,א,ב,ג,ד\nLאב\n", encoding), {.encoding = encoding}).bytes,
              to_encoding("heb.css,א,ב,ג,ד\nLאב\n0,0,1,אב,???\n", encoding));
  }
}

TEST(CwdMending, KeepsEveryByteAndChangesNothingTheSecondTime) {
  Random random(6);
  constexpr std::string_view kSlips = "012,|*+!L?AZ \n\r\xE9";
  for (int trial = 0; trial < 500; ++trial) {
    std::string text = kHeader + (trial % 2 ? kLayout : "") + "0,0,1,CAT,+1 a\n2,0,1,BOW,1\n0,0,0,CAB,b\n1,1,1,XO,c\n";
    for (int slips = random.between(1, 4); slips > 0; --slips) text[random.below(text.size())] = random.pick(kSlips);
    const Bytes once = cwd::mend(text, {.encoding = "windows-1252"}).bytes;
    EXPECT_THAT(replace_all(once, "!", ""), ::testing::StartsWith(replace_all(text, "!", "")));
    ASSERT_EQ(cwd::mend(once, {.encoding = "windows-1252"}).bytes, once) << text;
  }
}

TEST(CwdProgram, FiltersStandardInputUnderEitherName) {
  const std::string program = std::filesystem::path(gridwright_path()).replace_filename("cwd");
  const Finished page = run_program({program}, "heb.css" + kHeader + kWords);
  EXPECT_EQ(page.status, 0);
  EXPECT_THAT(page.out,
              AllOf(HasSubstr("<title>Ring</title>"), HasSubstr(R"(href="cwd-heb.css")"), HasSubstr("<script>")));
  EXPECT_EQ(run_gridwright({"cwd"}, "heb.css" + kHeader + kWords).out, page.out);
  EXPECT_THAT(run_program({program, "-s"}, kHeader + kWords).out,
              AllOf(HasSubstr(R"(title="2,1"><span>O</span>)"), Not(HasSubstr("<script"))));
  EXPECT_EQ(run_program({program, "-f", "-s"}, kHeader + kWords).status, 2);
}

TEST(CwdProgram, GivesReasonsOnStandardErrorAndNoPageForAFaultyFile) {
  const ScratchFolder folder;
  const std::string path = folder.write("a.cwd", kHeader + kWords + "0,0,1,CAT,again\n");
  const Finished mended = run_gridwright({"cwd", "-f", path}), page = run_gridwright({"cwd", path});
  EXPECT_EQ(mended.out, kHeader + kWords + "!0,0,1,CAT,again\n");
  EXPECT_EQ(mended.status, 1);
  EXPECT_EQ(page.out, "");
  EXPECT_EQ(page.status, 2);
  for (const Finished& run : {mended, page})
    EXPECT_THAT(run.err, HasSubstr("a.cwd:6: \"CAT\" is in squares that line 2"));
}

TEST(CwdProgram, WritesAndLinksItsAssets) {
  const ScratchFolder folder;
  ASSERT_EQ(
      run_gridwright({"cwd", "--assets", folder.path("js"), "-o", folder.path("a.html")}, kHeader + kWords).status, 0);
  for (const std::string name : {"cwd.js", "cwd.css", "cwd-below.css", "cwd-heb.css"})
    EXPECT_TRUE(folder.has("js/" + name));
  EXPECT_THAT(folder.read("a.html"), AllOf(HasSubstr(R"(href="js/cwd.css")"), HasSubstr(R"(src="js/cwd.js")")));
}

}  // namespace
}  // namespace gridwright
