#include <fmt/core.h>
#include <gmock/gmock.h>

#include "base/strings.hpp"
#include "changes.hpp"
#include "conversions.hpp"
#include "formats/registry.hpp"
#include "model/numbering.hpp"
#include "support/puzzles.hpp"

namespace gridwright::testing {
namespace {

using namespace std::string_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

unsigned sum_of(const Bytes& bytes, unsigned sum = 0) {
  for (const unsigned char byte : bytes) sum = ((sum >> 1) + (sum & 1 ? 0x8000 : 0) + byte) & 0xFFFF;
  return sum;
}

Bytes little_endian(std::size_t value) { return {static_cast<char>(value & 0xFF), static_cast<char>(value >> 8)}; }

/// Lays a file out without the writer's help. It starts as CAT/A#O/BOW.
struct Puz {
  Bytes solution = "CATA.OBOW";
  char width = 3, height = 3;
  Texts clues{"a", "b", "c", "d"};
  Bytes version = "1.3", notes, guesses;
  unsigned type = 1, state = 0, lock = 0;
  std::vector<std::pair<Bytes, Bytes>> sections;

  Bytes bytes() const {
    Bytes grid = guesses;
    for (const char c : guesses.empty() ? solution : "") grid += c == '.' || c == ':' ? c : '-';
    const Bytes shape = Bytes{width, height} + little_endian(clues.size()) + little_endian(type) + little_endian(state);
    const Bytes text = join(clues, "") + (notes.empty() || version.starts_with("1.2") ? "" : notes + '\0');
    Bytes masked = "ICHEATED";
    for (std::size_t i = 0; const Bytes& part : {shape, solution, grid, text}) {
      masked[i] ^= little_endian(sum_of(part))[0];
      masked[4 + i++] ^= little_endian(sum_of(part))[1];
    }
    Bytes file =
        little_endian(sum_of(shape + solution + grid + text)) + "ACROSS&DOWN\0"s + little_endian(sum_of(shape));
    file += masked + (version + '\0').substr(0, 4) + "\0\0"s + little_endian(lock) + Bytes(12, '\0') + shape;
    file += solution + grid + "\0\0\0"s;
    for (const Bytes& clue : clues) file += clue + '\0';
    file += notes + '\0';
    for (const auto& [name, data] : sections) {
      file += join(Texts{name, little_endian(data.size()), little_endian(sum_of(data)), data, "\0"s}, "");
    }
    return file;
  }
};

Puz locked(Puz puz, const std::string& key) {
  std::vector<std::size_t> places;
  Bytes letters;
  for (int col = 0; col < puz.width; ++col) {
    for (auto at = static_cast<std::size_t>(col); at < puz.solution.size(); at += puz.width) {
      if (puz.solution[at] != '.') places.push_back(at), letters += puz.solution[at];
    }
  }
  puz.lock = sum_of(letters);
  puz.state = 4;
  for (const char digit : key) {
    for (std::size_t i = 0; i < letters.size(); ++i) letters[i] = 'A' + (letters[i] - 'A' + key[i % 4] - '0') % 26;
    const auto turn = std::min<std::size_t>(digit - '0', letters.size());
    const Bytes turned = letters = letters.substr(turn) + letters.substr(0, turn);
    for (std::size_t i = 0, half = letters.size() / 2; i < half; ++i) {
      letters[2 * i] = turned[half + i];
      letters[2 * i + 1] = turned[i];
    }
  }
  for (std::size_t i = 0; i < places.size(); ++i) puz.solution[places[i]] = letters[i];
  return puz;
}

Document ring_with_clue(std::string_view text) {
  Document document = read_document(Puz{}.bytes());
  first_clue(document).text = RichText(text);
  return document;
}

Texts labels_of(const Puzzle& puzzle) {
  const Grid<std::string> labels = cell_labels(puzzle);
  return {labels.begin(), labels.end()};
}

TEST(Numbering, SkipsRunsOfOneSquareInEveryFormat) {
  for (const std::string& format : kOtherPrograms) {
    EXPECT_THAT(labels_of(by_way_of(format, {ring_puzzle()}).puzzle),
                ElementsAre("1", "", "2", "", "", "", "3", "", ""))
        << format;
  }
}

TEST(Numbering, FindsTwoLetterEntriesAtTheEdgesInEveryFormat) {
  const Document document = read_document(Puz{"ATNO", 2, 2}.bytes());
  for (const std::string& format : kOtherPrograms) {
    EXPECT_THAT(clues_of(by_way_of(format, document).puzzle), ElementsAre("1 AT: a", "3 NO: d", "1 AN: b", "2 TO: c"))
        << format;
  }
}

TEST(Numbering, PutsEachClueOnItsEntryInEveryGridOfThreeByFour) {
  for (unsigned blocks = 0; blocks < 1 << 12; ++blocks) {
    Puz puz{"ABCDEFGHIJKL", 4, 3, {}};
    for (unsigned at = 0; at < 12; ++at) {
      if (blocks >> at & 1) puz.solution[at] = '.';
    }
    const auto letter = [&](int row, int col) {
      return row < 0 || row > 2 || col < 0 || col > 3 ? '.' : puz.solution[static_cast<std::size_t>(row * 4 + col)];
    };
    Texts lists[2];
    for (int at = 0, number = 1; at < 12; ++at) {
      const std::size_t before = puz.clues.size();
      for (const int down : {0, 1}) {
        Bytes word;
        for (int row = at / 4, col = at % 4; letter(row, col) != '.'; row += down, col += !down)
          word += letter(row, col);
        if (word.size() < 2 || letter(at / 4 - down, at % 4 - !down) != '.') continue;
        puz.clues.push_back(word);
        lists[down].push_back(fmt::format("{0} {1}: {1}", number, word));
      }
      number += puz.clues.size() > before;
    }
    lists[0].insert(lists[0].end(), lists[1].begin(), lists[1].end());
    ASSERT_EQ(clues_of(read_document(puz.bytes()).puzzle), lists[0]) << puz.solution;
  }
}

TEST(Puz, SumsTheNotesFromVersion13On) {
  for (const char* version : {"1.2", "1.2c", "1.3", "1.4", "2.0"}) {
    const Bytes bytes = Puz{.version = version, .notes = "Hi"}.bytes();
    const Loaded loaded = read_puzzle(bytes, "in");
    EXPECT_THAT(loaded.warnings, IsEmpty()) << version;
    EXPECT_EQ(loaded.document.puzzle.metadata.notes.plain(), "Hi");
    // Text that needs no Unicode is written for older programs too.
    const Bytes expected = version[0] == '2' ? Puz{.notes = "Hi"}.bytes() : bytes;
    EXPECT_EQ(write_as(loaded.document, "puz").bytes, expected) << version;
  }
}

TEST(Puz, UsesVersion2OnlyForTextOutsideLatin1) {
  const Written legacy = write_as(ring_with_clue("“Hi” — £5"), "puz");
  EXPECT_EQ(legacy.bytes, (Puz{.clues = {"\"Hi\" -- \xA3\x35", "b", "c", "d"}}.bytes()));
  for (const char* text : {"Pet → ♥", "🐈", "שלום", "Ã©"}) {
    const Written written = write_as(ring_with_clue(text), "puz");
    EXPECT_EQ(written.bytes, (Puz{.clues = {text, "b", "c", "d"}, .version = "2.0"}.bytes()));
    EXPECT_EQ(read_document(written.bytes), ring_with_clue(text));
    EXPECT_THAT(written.losses, IsEmpty());
  }
}

TEST(Puz, KeepsAnyCharacterInAnyTextAsEveryFormatDoes) {
  for (const std::string text : {"“Hi” — €5", "Pet → ♥", "🐈"}) {
    for (int field = 0; field < 6; ++field) {
      Document document = ring_with_clue(field == 0 ? text : "a");
      Metadata& about = document.puzzle.metadata;
      if (field == 1) about.title = text;
      if (field == 2) about.author = text;
      if (field == 3) about.copyright = text;
      if (field == 4) about.notes = RichText(text);
      if (field == 5) document.puzzle.grid[{0, 0}].solution = "♥🐈";
      for (const std::string& format : kOtherPrograms) EXPECT_EQ(faults_of_round_trip(document, format), "") << format;
    }
  }
}

TEST(Puz, ReadsALegacyEncodingThatIsNamed) {
  const Bytes bytes = Puz{.clues = {"\xEA\xEE\xF2", "b", "c", "d"}}.bytes();
  EXPECT_EQ(clues_of(read_document(bytes, {.encoding = "windows-1251"}).puzzle)[0], "1 CAT: кот");
}

TEST(Puz, GivesARebusOneLetterInTheSolutionGrid) {
  const Document document = read_document("Rebus: ❶=CH\n\n\n❶AT\n\n\nA1. Talk ~ CHAT\n");
  const Puz expected{
      .solution = "CAT", .height = 1, .clues = {"Talk"}, .sections = {{"GRBS", "\2\0\0"s}, {"RTBL", " 1:CH;"}}};
  EXPECT_EQ(write_as(document, "puz").bytes, expected.bytes());
  EXPECT_EQ(rows_of(read_document(expected.bytes()).puzzle), "[CH]AT");
}

TEST(Puz, SymbolsInTheGridAreDeclaredInXd) {
  const Document document = read_document(Puz{"A+B", 3, 1, {"Sum"}}.bytes());
  EXPECT_THAT(write_as(document, "xd").bytes, HasSubstr("Rebus: +=+\n"));
  EXPECT_EQ(rows_of(by_way_of("xd", document).puzzle), "A[+]B");
}

TEST(Puz, EverySymbolSurvivesAsAnAnswerInEveryFormat) {
  for (char symbol = '!'; symbol <= '~'; ++symbol) {
    Document document{ring_puzzle()};
    document.puzzle.grid[{0, 1}].solution = ascii_upper({&symbol, 1});
    for (const std::string& format : kOtherPrograms) {
      EXPECT_EQ(faults_of_round_trip(document, format), "") << symbol << " in " << format;
    }
  }
}

TEST(Puz, ReadsAColonAsAVoidOrAsADiagramlessBlock) {
  const Puz plain{"CATA:OBOW"}, diagramless{.solution = "CATA:OBOW", .type = 0x401};
  EXPECT_EQ(rows_of(read_document(plain.bytes()).puzzle), "CAT/A_O/BOW");
  EXPECT_EQ(rows_of(read_document(diagramless.bytes()).puzzle), "CAT/A#O/BOW");
  EXPECT_EQ(kind_name(read_document(diagramless.bytes()).puzzle), "diagramless");
  for (const Puz& puz : {plain, diagramless}) {
    const Document document = read_document(puz.bytes());
    EXPECT_THAT(clues_of(document.puzzle), ElementsAre("1 CAT: a", "3 BOW: d", "1 CAB: b", "2 TOW: c"));
    EXPECT_EQ(write_as(document, "puz").bytes, puz.bytes());
  }
}

TEST(Puz, OpensALockedFileWithoutAnswersEvenIfNoKeyFits) {
  const Bytes bytes = Puz{.solution = "XXXX.XXXX", .state = 4, .lock = 1}.bytes();
  const Loaded loaded = read_puzzle(bytes, "in");
  EXPECT_EQ(rows_of(loaded.document.puzzle), ".../.#./...");
  EXPECT_THAT(clues_of(loaded.document.puzzle), ElementsAre("1 ???: a", "3 ???: d", "1 ???: b", "2 ???: c"));
  EXPECT_THAT(messages_of(loaded.warnings), ElementsAre(HasSubstr("its key unlocks it")));
  EXPECT_EQ(write_as(loaded.document, "puz").bytes, bytes);
}

TEST(Puz, UnlocksOnlyWithItsKey) {
  for (const std::string key : {"1234", "9999", "0570", "8061"}) {
    const Bytes bytes = locked({}, key).bytes();
    EXPECT_EQ(write_as(read_document(bytes, {.key = key}), "puz").bytes, Puz{}.bytes()) << key;
    EXPECT_EQ(read_error(bytes, {.key = "1111"}), "in: the key 1111 does not unlock this puzzle");
    EXPECT_THAT(read_error(bytes, {.key = "12"}), HasSubstr("four digits"));
  }
}

TEST(Puz, WritesUnknownAnswersAsFillerWithNoSolution) {
  const Document document = read_document(
      "exolve-begin\nexolve-width: 3\nexolve-height: 3\nexolve-grid:\n000\n0.0\n000\n"
      "exolve-across:\n1 a\n3 d\nexolve-down:\n1 b\n2 c\nexolve-end\n");
  EXPECT_EQ(write_as(document, "puz").bytes, (Puz{.solution = "XXXX.XXXX", .state = 2}.bytes()));
  for (const std::string& format : kOtherPrograms) EXPECT_EQ(faults_of_round_trip(document, format), "") << format;
}

TEST(Puz, ABlankClueKeepsItsPlaceInEveryFormat) {
  for (unsigned blanks = 1; blanks < 16; ++blanks) {
    Puz puz;
    for (unsigned i = 0; i < 4; ++i) {
      if (blanks >> i & 1) puz.clues[i] = "";
    }
    for (const std::string& format : kOtherPrograms) {
      EXPECT_EQ(write_as(by_way_of(format, read_document(puz.bytes())), "puz").bytes, puz.bytes()) << format << blanks;
    }
  }
}

TEST(Puz, KeepsCirclesSolverStateTimerAndUnknownSections) {
  const Puz puz{.guesses = "CS--.O---",
                .sections = {{"LTIM", "95,0"},
                             {"GEXT", "\x80\x20\x10\0\0\x40\0\0\0"s},
                             {"RUSR", "\0STAR\0\0\0\0\0\0\0\0"s},
                             {"XTRA", "\1\0\2"s}}};
  const Document document = read_document(puz.bytes());
  EXPECT_EQ((document.puzzle.grid[{0, 0}].style.shape), Shape::Circle);
  const Grid<Guess>& guesses = document.progress.guesses;
  EXPECT_EQ((guesses[{0, 0}]), Guess{"C"});
  EXPECT_EQ((guesses[{0, 1}]), (Guess{.text = "STAR", .marked_wrong = true}));
  EXPECT_EQ((guesses[{0, 2}]), Guess{.was_wrong = true});
  EXPECT_EQ((guesses[{1, 2}]), (Guess{"O", GuessStatus::Revealed}));
  EXPECT_EQ(document.progress.elapsed.count(), 95);
  EXPECT_TRUE(document.progress.timer_running);
  EXPECT_EQ(write_as(by_way_of("gw", document), "puz").bytes, puz.bytes());
  for (const char* format : {"jpz", "ipuz"})
    EXPECT_EQ((by_way_of(format, document).progress.guesses[{0, 1}].text), "STAR");
}

TEST(Puz, WarnsOfWrongChecksumsAndPassesOverJunk) {
  EXPECT_THAT(messages_of(read_puzzle(with(Puz{}.bytes(), "CAT", "COT"), "in").warnings),
              ElementsAre(HasSubstr("checksums are wrong")));
  EXPECT_EQ(read_document("Subject: puzzle\r\n\r\n" + Puz{}.bytes() + "\r\n"), read_document(Puz{}.bytes()));
}

TEST(Puz, RefusesCluesOrSectionsThatDoNotFitItsGrid) {
  EXPECT_EQ(read_error(Puz{.clues = {"a", "b", "c"}}.bytes()), "in: the file has 3 clues, but its grid has 4 entries");
  EXPECT_EQ(read_error(Puz{.sections = {{"GEXT", "ab"}}}.bytes()),
            "in: the GEXT section has 2 bytes, but the grid has 9 squares");
}

TEST(Puz, RefusesWhatWouldBeADifferentPuzzle) {
  EXPECT_THAT(write_error(fixture("barred.ipuz"), "puz"), HasSubstr(".puz can't hold a barred grid"));
  EXPECT_THAT(write_error(fixture("coded.xml"), "puz"), HasSubstr("a codeword"));
  EXPECT_THAT(write_error(fixture("sudoku.xml"), "puz"), HasSubstr("a sudoku"));
  EXPECT_THAT(write_error(fixture("word-search.xml"), "puz"), HasSubstr("a word search"));
  EXPECT_THAT(write_error(fixture("words.xml"), "puz"), HasSubstr("not a whole run"));
  EXPECT_THAT(write_error({puzzle_from({std::string(256, 'A')})}, "puz"), HasSubstr("over 255 squares"));
}

}  // namespace
}  // namespace gridwright::testing
