#include "formats/gw/lock.hpp"

#include <gmock/gmock.h>

#include <filesystem>

#include "base/strings.hpp"
#include "edit/guesses.hpp"
#include "edit/pictures.hpp"
#include "edit/reshape.hpp"
#include "edit/script.hpp"
#include "edit/targets.hpp"
#include "formats/archive.hpp"
#include "formats/gw/check.hpp"
#include "formats/gw/gw.hpp"
#include "formats/gw/values.hpp"
#include "formats/registry.hpp"
#include "formats/support/text.hpp"
#include "model/listed_clues.hpp"
#include "model/numbering.hpp"
#include "model/settings/change.hpp"
#include "model/settings/setting.hpp"
#include "publish/writers.hpp"
#include "support/files.hpp"
#include "support/program.hpp"
#include "support/puzzles.hpp"

namespace gridwright::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using Strings = std::vector<std::string>;

constexpr gw::PasswordCost kCheap{1, 8192};
constexpr Checking kCheckings[] = {Checking::None, Checking::Grid, Checking::Entry};

Document made(const Strings& settings, const Strings& edits, int side = 7) {
  Document document = blank_document(side, side);
  document.settings.editing.symmetry = Symmetry::None;
  for (const std::string& setting : settings) change_setting(document, setting);
  for (const std::string& edit : edits) run_edit(document, edit);
  return document;
}

Document lock(const Document& original, Checking checking = Checking::Grid, bool answer_list = false) {
  const Document locked = lock_document(original, "sesame", {checking, answer_list, kCheap}).document;
  return gw::read_document(gw::write_document(locked).bytes).document;
}

/// All that a setter would keep from solvers. The two sets have the same shape, and one cipher turns the answers of
/// the first into those of the second.
struct Secrets {
  std::string top, bottom, left, right, remark;
  Strings all() const { return {top, bottom, left, right, remark}; }
};
const Secrets kSecrets{"QUIXOTE", "ZYMURGY", "QUARTZZ", "EPOXIFY", "Hushhush"};
const Secrets kOtherSecrets{"RVJYPUF", "AZNVSHZ", "RVBSUAA", "FQPYJGZ", "Sottovoce"};

std::string codes_for(const Secrets& secrets) {
  Strings pairs;
  for (int i = 0; i < 26; ++i) {
    const char letter = static_cast<char>('A' + (secrets.top[0] - 'A' + i) % 26);
    pairs.push_back(std::string(1, letter) + "=" + std::to_string(1 + i * 7 % 26));
  }
  return join(pairs, ",");
}

/// A frame of four answers, with a secret in every place that can hold one.
Document framed(const std::string& kind, const Secrets& secrets) {
  const std::string& remark = secrets.remark;
  Document document =
      made({"title=Frame", "explanation=" + remark, "fill.banned=" + remark, "links.word_list=" + remark,
            "web.variables=note=" + remark, "print.manuscript.theme_note=" + remark, "print.progress=yes"},
           {"block r2c2:r6c6", "answer 1A " + secrets.top, "answer 3A " + secrets.bottom, "answer 1D " + secrets.left,
            "answer 2D " + secrets.right, "clue 1A Knight", "clue 3A Brewing", "clue 1D Rock", "clue 2D Glue",
            "set 1A answer=" + ascii_lower(secrets.top), "set 1A explanation=" + remark, "set 1A categories=" + remark,
            "set 1D hint=Mineral", "pending " + remark + ": " + remark});
  Puzzle& puzzle = document.puzzle;
  guess_answer(document, named_cells(puzzle, "1A"), secrets.top);
  for (const char* use : {"placed", "hidden", "square", "unused"}) {
    add_picture(puzzle, use, remark, std::string("GIF89a") + remark + std::string("\0;", 2));
  }
  for (const char* edit :
       {"show placed r1c1:r2c2", "set picture:placed solution_only=yes", "show hidden r3c3",
        "set picture:hidden visible=no", "set r1c2 picture=square", "set r1c2 picture_in_solution_only=yes"}) {
    run_edit(document, edit);
  }
  const Extra kept{"ipuz", "note", '"' + remark + '"'};
  puzzle.extras = puzzle.grid[{0, 0}].extras = puzzle.entries[0].extras = {kept};
  puzzle.clue_lists[0].extras = puzzle.clue_lists[0].clues[0].extras = {kept};
  document.unknown = {2, {{"gw", "/later", kept.value}}, {{"later", SharedBytes(remark)}}};

  if (kind == "coded") {
    change_setting(document, "numbering=coded");
    change_setting(document, "codes=" + codes_for(secrets));
  }
  if (kind == "arrowword") run_edit(document, "clue-square 1A r2c2");
  if (kind != "arrowword") change_setting(document, "kind=" + kind);
  return document;
}

/// The bytes, with the text of any archive or PDF that they are.
std::string unpacked(const Bytes& bytes) {
  std::string text = bytes;
  if (is_zip(bytes)) {
    for (const ArchiveMember& member : read_zip(bytes)) text += member.name + unpacked(member.bytes);
  }
  if (bytes.starts_with("%PDF")) text += run_program({"pdftotext", "-raw", "-", "-"}, bytes).out;
  return text;
}

/// Those that can be read, in either case, whatever stands between their letters, or in Base64.
Strings readable(const Strings& secrets, const Bytes& bytes) {
  const std::string text = unpacked(bytes);
  std::string letters = ascii_upper(text);
  std::erase_if(letters, [](char c) { return c < 'A' || c > 'Z'; });
  Strings found;
  for (const std::string& secret : secrets) {
    bool seen = letters.find(ascii_upper(secret)) != std::string::npos;
    for (std::size_t skipped = 0; skipped < 3; ++skipped) {
      const std::string whole = secret.substr(skipped, (secret.size() - skipped) / 3 * 3);
      seen = seen || (whole.size() >= 6 && text.find(formats::encode_base64(whole)) != std::string::npos);
    }
    if (seen) found.push_back(secret);
  }
  return found;
}

/// Nothing if the format refuses the puzzle.
std::optional<Bytes> exported(const Document& document, const Format& format) {
  std::optional<Bytes> bytes;
  error_from([&] { bytes = format.write(document).bytes; });
  return bytes;
}

class EachKind : public ::testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(Lock, EachKind,
                         ::testing::Values("crossword", "diagramless", "arrowword", "acrostic", "coded", "sudoku"),
                         [](const auto& kind) { return kind.param; });

TEST_P(EachKind, NoWriterShowsASecret) {
  const Document original = framed(GetParam(), kSecrets);
  ASSERT_THAT(readable(kSecrets.all(), gw::write_document(original).bytes), Contains(kSecrets.remark));
  for (const Checking checking : kCheckings) {
    const Document locked = lock(original, checking);
    int written = 0;
    for (const Format& format : writable_formats()) {
      const std::optional<Bytes> bytes = exported(locked, format);
      written += bytes.has_value();
      EXPECT_THAT(readable(kSecrets.all(), bytes.value_or("")), IsEmpty()) << format.name;
    }
    EXPECT_GE(written, 5);
  }
}

/// Two puzzles that differ only in their secrets must look the same once locked. This also covers what no search could
/// read, such as pixels, outlines and scrambled text.
void expect_alike_when_locked(const Document& first, const Document& second) {
  for (const Checking checking : kCheckings) {
    const Document one = lock(first, checking);
    Document other = lock(second, checking);
    for (const Format& format : writable_formats()) {
      // Digests and ciphertext do differ.
      if (checking != Checking::None || is_gw_format(format.name)) continue;
      EXPECT_TRUE(exported(one, format) == exported(other, format)) << format.name;
    }
    EXPECT_EQ(one.seal->unclued_answers, other.seal->unclued_answers);
    other.seal = one.seal;
    EXPECT_EQ(gw::write_document(one, gw::Packing::Bare).bytes, gw::write_document(other, gw::Packing::Bare).bytes);
  }
}

TEST_P(EachKind, EveryWriterGivesTheSameWhateverTheSecrets) {
  expect_alike_when_locked(framed(GetParam(), kSecrets), framed(GetParam(), kOtherSecrets));
}

TEST_P(EachKind, UnlockingGivesBackTheSameBytes) {
  const Document original = framed(GetParam(), kSecrets);
  Document locked = lock(original);
  set_guess(locked, {0, 0}, "X");
  const Document unlocked = unlock_document(locked, "sesame");
  EXPECT_TRUE(unlocked == original);
  EXPECT_TRUE(gw::write_document(unlocked).bytes == gw::write_document(original).bytes);
}

TEST_P(EachKind, CanBeSolvedAndChecked) {
  const Document original = framed(GetParam(), kSecrets);
  Document locked = lock(original);
  EXPECT_EQ(check_grid(locked), Verdict::Unfinished);
  for (const Pos pos : original.puzzle.grid.positions()) {
    if (is_letter(original.puzzle.grid, pos)) set_guess(locked, pos, ascii_lower(original.puzzle.grid[pos].solution));
  }
  locked = gw::read_document(gw::write_document(locked).bytes).document;
  EXPECT_EQ(check_grid(locked), Verdict::Right);
  set_guess(locked, {0, 1}, "B");
  EXPECT_NE(check_grid(locked), Verdict::Right);
}

TEST(Lock, TheSearchFindsAnswersInAnUnlockedPuzzlesExports) {
  Document original = framed("crossword", kSecrets);
  original.puzzle.pictures = {};
  original.settings.print.sheets = {"answer-list"};
  for (const char* name : {"gw", "puz", "ipuz", "xd", "pdf"}) {
    EXPECT_THAT(readable(kSecrets.all(), choose_writer("", name).write(original).bytes), Contains(kSecrets.top))
        << name;
  }
}

TEST(Lock, NoSheetShowsASecretAndOnlyThoseWithoutAnswersPrint) {
  Document locked = lock(framed("crossword", kSecrets));
  WorksheetSettings& worksheet = locked.settings.print.worksheet;
  worksheet.word_bank = worksheet.first_letters = true;
  Strings printed;
  for (const std::string& sheet : find_setting("print.sheets")->choices) {
    locked.settings.print.sheets = {sheet};
    const std::optional<Bytes> bytes = exported(locked, choose_writer("a.pdf"));
    if (bytes) printed.push_back(sheet);
    EXPECT_THAT(readable(kSecrets.all(), bytes.value_or("")), IsEmpty()) << sheet;
  }
  EXPECT_THAT(printed, ::testing::IsSupersetOf({"puzzle", "grid", "hints", "word-sizes", "worksheet"}));
  for (const char* sheet : {"solution", "answers", "answer-grid", "answer-list", "explanations", "manuscript"}) {
    EXPECT_THAT(printed, ::testing::Not(Contains(sheet)));
  }
}

TEST(Lock, AnAllowedAnswerListPrintsButOtherSecretsStay) {
  Document original = framed("crossword", kSecrets);
  run_edit(original, "remove clue 2D");
  Document locked = lock(original, Checking::None, true);
  locked.settings.print.sheets = {"answer-list"};
  EXPECT_THAT(readable(kSecrets.all(), choose_writer("a.pdf").write(locked).bytes),
              ElementsAre(kSecrets.top, kSecrets.bottom, kSecrets.left, kSecrets.right));
  for (const Format& format : writable_formats()) {
    EXPECT_THAT(readable({kSecrets.remark}, exported(locked, format).value_or("")), IsEmpty()) << format.name;
  }
}

TEST(Lock, ChecksOnlyWhatTheSetterAllows) {
  const Document original{ring_puzzle()};
  const auto verdicts = [&](Checking checking) {
    Document locked = lock(original, checking);
    guess_answer(locked, named_cells(locked.puzzle, "r1c1-r1c3-r3c3-r3c1-r2c1"), "CATOWEBA");
    return std::vector{check_grid(locked), check_entry(locked, entry_named(locked.puzzle, "1A").id),
                       check_entry(locked, entry_named(locked.puzzle, "3A").id)};
  };
  using enum Verdict;
  EXPECT_THAT(verdicts(Checking::None), ElementsAre(Unknown, Unknown, Unknown));
  EXPECT_THAT(verdicts(Checking::Grid), ElementsAre(Wrong, Unknown, Unknown));
  EXPECT_THAT(verdicts(Checking::Entry), ElementsAre(Wrong, Right, Wrong));
  EXPECT_EQ(lock(original, Checking::None).seal->grid_digest, "");
  EXPECT_THAT(lock(original, Checking::Grid).seal->entry_digests, IsEmpty());
  EXPECT_NE(lock(original).seal->grid_digest, lock(original).seal->grid_digest);
}

TEST(Lock, KeepsGivenLettersNumbersAndWordLengths) {
  Document original = framed("crossword", kSecrets);
  change_setting(original, "enumerations=yes");
  run_edit(original, "set r1c1 given=yes");
  run_edit(original, "answer 1A Qui-xo te");
  const Puzzle locked = lock(original).puzzle;
  EXPECT_EQ(solution_of(locked, entry_named(locked, "1A").cells), "Q??????");
  EXPECT_EQ(cell_labels(locked), cell_labels(original.puzzle));
  EXPECT_EQ(ClueIndex(locked).shown_enumeration(locked.clue_lists[0].clues[0]), "3-2,2");
}

TEST(Lock, KeepsTheOrderOfAnAlphabeticalList) {
  Document original = framed("crossword", kSecrets);
  for (const char* edit : {"set down order=alphabetical", "set r2c7 given=yes"}) run_edit(original, edit);
  const Puzzle locked = lock(original).puzzle;
  const ClueIndex index(locked);
  EXPECT_EQ(listed_clues(locked, index)[1].clues[0].text.plain(), "Glue");
}

TEST(Lock, HidesTheBlocksOfADiagramless) {
  const Puzzle locked = lock(framed("diagramless", kSecrets)).puzzle;
  EXPECT_TRUE(std::ranges::all_of(locked.grid, [](const Cell& cell) { return cell.kind == CellKind::Letter; }));
  EXPECT_THAT(locked.entries, IsEmpty());
  EXPECT_EQ(locked.clue_lists[0].clues[1].label, "3");
}

Document word_search() {
  return made({"kind=wordsearch"},
              {"write all CATXOXXBGOXOXDXW", "entry r1c1-r1c3", "entry r2c4-r4c4", "clue r2c4-r4c4 Ship's front",
               "entry r4c2-r3c1", "set r4c2-r3c1 hidden=yes"},
              4);
}

TEST(Lock, AWordSearchKeepsItsLettersAndListButNotWhereTheWordsAre) {
  const Document locked = lock(word_search());
  EXPECT_THAT(locked.puzzle.entries, IsEmpty());
  EXPECT_EQ(solution_of(locked.puzzle, named_cells(locked.puzzle, "all")), "CATXOXXBGOXOXDXW");
  const ClueIndex index(locked.puzzle);
  Strings lines;
  for (const ListedClues& list : listed_clues(locked.puzzle, index)) {
    for (const ListedClue& clue : list.clues) lines.push_back(clue.text.plain() + "/" + clue.answer);
  }
  EXPECT_THAT(lines, ElementsAre("Ship's front/", "CAT/CAT"));
}

TEST(Lock, EveryWriterGivesTheSameWhereverAWordSearchsWordsAre) {
  Document moved = word_search();
  moved.puzzle.entries[1].cells = named_cells(moved.puzzle, "r2c1-r4c3");
  moved.puzzle.entries[2].cells = named_cells(moved.puzzle, "r1c4-r2c3");
  expect_alike_when_locked(word_search(), moved);
}

TEST(Lock, AWordSearchIsSolvedWithoutItsSecretPath) {
  for (Document document : {word_search(), lock(word_search())}) {
    toggle_found(document, named_cells(document.puzzle, "r1c3-r1c1"));
    EXPECT_EQ(check_grid(document), Verdict::Unfinished);
    toggle_found(document, named_cells(document.puzzle, "r2c4-r4c4"));
    EXPECT_EQ(check_grid(document), Verdict::Right);
  }
  Document locked = lock(word_search(), Checking::Entry);
  toggle_found(locked, named_cells(locked.puzzle, "r1c1-r3c1"));
  EXPECT_EQ(check_entry(locked, locked.progress.found[0]), Verdict::Wrong);
}

TEST(Lock, WarnsOfAnswersLeftWhereSolversCanReadThem) {
  const auto warnings = [](const std::string& setting, const std::string& edit) {
    Document original = framed("crossword", kSecrets);
    change_setting(original, setting);
    run_edit(original, edit);
    Strings messages;
    for (const Diagnostic& warning : lock_document(original, "x", {.cost = kCheap}).warnings) {
      messages.push_back(warning.message);
    }
    return messages;
  };
  EXPECT_THAT(warnings("title=Plain", "clue 1A Don"), IsEmpty());
  EXPECT_THAT(warnings("notes=See Qui xote!", "clue 3A zymurgy"),
              ElementsAre(HasSubstr("the notes are left out, for giving away QUIXOTE"),
                          HasSubstr("the clue to 3 Across is left out")));
  EXPECT_THAT(warnings("print.footer=a|Quixote", "set 1D hint=Not epoxify"),
              ElementsAre(HasSubstr("the hint to 1 Down"), HasSubstr("header or footer")));
  EXPECT_THAT(warnings("numbering=coded", "clue 1A Don"), ElementsAre(HasSubstr("follow the alphabet")));
  EXPECT_THAT(warnings("title=Plain", "clear r1c2"), ElementsAre(HasSubstr("lacks answers")));
}

/// Each line of the clue lists, as a solver reads it.
Strings listed(const Puzzle& puzzle) {
  const ClueIndex index(puzzle);
  Strings lines;
  for (const ListedClues& list : listed_clues(puzzle, index)) {
    for (const ListedClue& clue : list.clues) lines.push_back(clue.label + clue.text.plain() + clue.enumeration);
  }
  return lines;
}

TEST(Lock, RealPuzzlesKeepTheirCluesLoseTheirLettersAndCanBeSolved) {
  SKIP_WITHOUT_SHARED_DATA();
  int solved = 0;
  for (const auto& file : std::filesystem::recursive_directory_iterator(shared_path("puzzles"))) {
    Document original;
    if (error_from([&] { original = load_puzzle(file.path()).document; }) != "no error") continue;
    SCOPED_TRACE(file.path().string());
    Document locked = lock(original);
    EXPECT_TRUE(unlock_document(locked, "sesame") == original);
    // These have clues that are just their answers, which are left out.
    const auto name = file.path().filename();
    const bool gives_answers = name == "exolve_test-russian.exolve" || name == "exolve_test-linked-solved.exolve";
    EXPECT_EQ(listed(locked.puzzle) != listed(original.puzzle), gives_answers);
    if (kind_name(original.puzzle) == "wordsearch") continue;
    for (const Pos pos : original.puzzle.grid.positions()) {
      const Cell& cell = original.puzzle.grid[pos];
      if (cell.kind != CellKind::Letter || cell.given) continue;
      ASSERT_EQ(locked.puzzle.grid[pos].solution, "");
      set_guess(locked, pos, cell.solution);
    }
    if (locked.seal->checking == Checking::None) continue;
    EXPECT_EQ(check_grid(locked), Verdict::Right);
    ++solved;
  }
  EXPECT_GT(solved, 100);
  RecordProperty("solved", solved);
}

TEST(Unlock, TellsAWrongPasswordFromDamage) {
  const Document locked = lock({ring_puzzle()});
  EXPECT_EQ(error_from([&] { unlock_document(locked, "Sesame"); }), "the password is wrong");
  const auto after = [&](const std::function<void(Vault&)>& damage) {
    Document copy = locked;
    damage(copy.seal->vault);
    return error_from([&] { unlock_document(copy, "sesame"); });
  };
  const std::string whole(locked.seal->vault.ciphertext.view());
  for (std::size_t at = 0; at < whole.size(); at += 7) {
    std::string bytes = whole;
    bytes[at] ^= 1;
    EXPECT_THAT(after([&](Vault& vault) { vault.ciphertext = SharedBytes(bytes); }), HasSubstr("damaged"));
    EXPECT_THAT(after([&](Vault& vault) { vault.ciphertext = SharedBytes(whole.substr(0, at)); }),
                HasSubstr("damaged"));
  }
  EXPECT_THAT(after([](Vault& vault) { vault.salt[0] ^= 1; }), HasSubstr("damaged"));
  EXPECT_THAT(after([](Vault& vault) { vault.nonce.clear(); }), HasSubstr("damaged"));
  EXPECT_THAT(after([](Vault& vault) { vault.memory <<= 30; }), HasSubstr("damaged"));
}

TEST(Unlock, AChangedByteAnywhereIsRefusedOrHarmless) {
  const Document original{ring_puzzle()};
  const Bytes whole = gw::write_document(lock(original)).bytes;
  for (std::size_t at = 0; at < whole.size(); ++at) {
    Bytes bytes = whole;
    bytes[at] ^= 0x10;
    const std::string error =
        error_from([&] { EXPECT_TRUE(unlock_document(gw::read_document(bytes).document, "sesame") == original); });
    EXPECT_NE(error, "the password is wrong") << at;
  }
}

TEST(Unlock, TakesAnAccentTypedEitherWay) {
  const Document locked = lock_document({ring_puzzle()}, "caf\u00E9", {.cost = kCheap}).document;
  EXPECT_TRUE(unlock_document(locked, "cafe\u0301").puzzle == ring_puzzle());
}

TEST(Lock, RefusesWhatMakesNoSense) {
  Document locked = lock({ring_puzzle()});
  EXPECT_THAT(error_from([&] { lock(locked); }), HasSubstr("locked already"));
  EXPECT_THAT(error_from([&] { lock_document({ring_puzzle()}, ""); }), HasSubstr("empty"));
  EXPECT_THAT(error_from([&] { unlock_document({ring_puzzle()}, "x"); }), HasSubstr("not a puzzle that"));
  EXPECT_THAT(error_from([&] { run_edit(locked, "block r1c1"); }), HasSubstr("only for solving"));
  EXPECT_THAT(error_from([&] { reveal(locked, Path{{0, 0}}); }), HasSubstr("locked"));
  EXPECT_THAT(error_from([&] { lock_document({ring_puzzle()}, "x", {.cost = {99, 8192}}); }), HasSubstr("limits"));
}

}  // namespace
}  // namespace gridwright::testing
