#include "check/check.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "base/interruption.hpp"
#include "base/random.hpp"
#include "base/strings.hpp"
#include "check/codeword_solver.hpp"
#include "check/series.hpp"
#include "check/statistics.hpp"
#include "check/sudoku_solver.hpp"
#include "formats/registry.hpp"
#include "model/clue_index.hpp"
#include "model/names.hpp"
#include "model/reconcile.hpp"
#include "support/files.hpp"
#include "support/program.hpp"
#include "support/puzzles.hpp"
#include "words/list_text.hpp"

namespace gridwright::testing {
namespace {

using namespace ::testing;
using Texts = std::vector<std::string>;

/// For each finding of one rule, its cells. `rule` is as a rule file has it, but for "= error".
Texts found(const Puzzle& puzzle, const std::string& rule, const std::string& value = "",
            const ListStack* words = nullptr) {
  RuleSet rules = load_rule_set("sudoku");
  apply_rule_line(rules, rule + " = error " + value);
  Texts places;
  for (const Finding& finding : check_puzzle(puzzle, rules, {words})) {
    if (rule_name(finding.rule) != rule) continue;
    Texts cells;
    for (const Pos pos : finding.cells) cells.push_back(cell_name(pos));
    places.push_back(join(cells, " "));
  }
  return places;
}

ListStack list_of_words(const std::string& lines) {
  ListBuilder list({});
  add_scored_text(list, std::string(kMarksHeading) + "\n" + replace_all(lines, "|", "\n"), "test");
  ListStack stack;
  stack.push({list.bytes(), "test"});
  return stack;
}

Clue& clue_at(Puzzle& puzzle, const Entry& entry) {
  return *find_clue(puzzle, ClueIndex(puzzle).clue_of(entry.id)->id);
}

Puzzle ring_with(const std::string& first_clue) {
  Puzzle puzzle = ring_puzzle();
  clue_at(puzzle, entry_named(puzzle, "1A")).text = RichText(first_clue);
  return puzzle;
}

TEST(CheckPattern, NamesTheSquaresOfEachFault) {
  const Puzzle corner = puzzle_from({"#...", "....", "....", "...."});
  EXPECT_THAT(found(corner, "symmetry"), ElementsAre("R1C1 R4C4"));
  EXPECT_THAT(found(corner, "symmetry", "half-turn diagonal"), IsEmpty());
  EXPECT_THAT(found(corner, "cheaters"), ElementsAre("R1C1"));
  EXPECT_THAT(found(corner, "short-entry", "4"), ElementsAre("R1C2 R1C3 R1C4", "R2C1 R3C1 R4C1"));
  EXPECT_THAT(found(corner, "too-many-blocks", "0"), ElementsAre("R1C1"));
  EXPECT_THAT(found(corner, "too-many-entries", "7"), SizeIs(1));
  EXPECT_THAT(found(corner, "too-many-entries", "8"), IsEmpty());
  EXPECT_THAT(found(corner, "too-few-entries", "9"), SizeIs(1));
  EXPECT_THAT(found(corner, "size", "15x15"), SizeIs(1));
  const Puzzle apart = puzzle_from({"...#.", "...#.", "#####", ".####"});
  EXPECT_THAT(found(apart, "disconnected"), ElementsAre("R1C5 R2C5"));
  EXPECT_THAT(found(apart, "stray-square"), ElementsAre("R4C1"));
  EXPECT_THAT(found(puzzle_from({"..#..", ".....", "..#.."}), "bottleneck", "6"), ElementsAre("R2C3"));
}

TEST(CheckPattern, CountsChecking) {
  const Puzzle lattice = puzzle_from({"#.#.#", ".....", "#.#.#", ".....", "#.#.#"});
  EXPECT_THAT(found(lattice, "under-checked", "round-down"), IsEmpty());
  EXPECT_THAT(found(lattice, "under-checked", "round-up"), Contains("R2C1 R2C3 R2C5"));
  EXPECT_THAT(found(lattice, "unchecked"), SizeIs(4));
  EXPECT_THAT(found(lattice, "barred-unches"), SizeIs(4));
  EXPECT_THAT(found(lattice, "unchecked-starts"), SizeIs(1));
  const Puzzle cross = puzzle_from({"##.###", "......", "##.###"});
  EXPECT_THAT(found(cross, "unch-run"), ElementsAre("R2C4 R2C5 R2C6"));
  EXPECT_THAT(found(cross, "double-unch"), Contains("R2C1 R2C2"));
  EXPECT_THAT(found(cross, "double-unch-at-end"), Contains("R2C1 R2C2"));
}

TEST(CheckPattern, SeesBars) {
  Puzzle puzzle = puzzle_from({"....", "....", "....", "...."});
  set_bar(puzzle.grid, {0, 1}, Side::Left);
  reconcile(puzzle);
  EXPECT_THAT(found(puzzle, "symmetry"), ElementsAre("R1C2"));
  set_bar(puzzle.grid, {3, 3}, Side::Left);
  reconcile(puzzle);
  EXPECT_EQ(grid_statistics(puzzle).symmetry, Symmetry::HalfTurn);
  EXPECT_EQ(grid_statistics(puzzle).unchecked, 2);
}

TEST(CheckAnswers, FindsRepeatsAndPoorWords) {
  EXPECT_THAT(found(puzzle_from({"CAT", "A##", "T##"}), "repeated-answer"), ElementsAre("R1C1 R1C2 R1C3 R2C1 R3C1"));
  EXPECT_THAT(found(puzzle_from({"CA.", "A##", ".##"}), "repeated-answer"), IsEmpty());
  EXPECT_THAT(found(puzzle_from({"EATS##", "######", "EATING"}), "repeated-stem"), SizeIs(1));
  EXPECT_THAT(found(puzzle_from({"ICECREAM", "########", "ICEAGE##"}), "repeated-stem"), SizeIs(1));
  EXPECT_THAT(found(puzzle_from({"STATIONS", "########", "RATIONAL"}), "shared-run", "4"), SizeIs(1));
  const ListStack words = list_of_words("cat;20|cab;50;4|tow;10");
  EXPECT_THAT(found(ring_puzzle(), "weak-entry", "15", &words), ElementsAre("R1C3 R2C3 R3C3"));
  EXPECT_THAT(found(ring_puzzle(), "unknown-entry", "", &words), ElementsAre("R3C1 R3C2 R3C3"));
  EXPECT_THAT(found(ring_puzzle(), "offensive", "", &words), ElementsAre("R1C1 R2C1 R3C1"));
  EXPECT_THAT(found(ring_puzzle(), "weak-crossing", "", &words), ElementsAre("R1C3", "R3C3"));
  EXPECT_THAT(found(puzzle_from({"SHIT"}), "offensive", "", &words), SizeIs(1));
}

TEST(CheckClues, FindsEachFault) {
  const auto first_across = ElementsAre(StartsWith("R1C1 R1C2 R1C3"));
  EXPECT_THAT(found(ring_with(" "), "missing-clue"), first_across);
  EXPECT_THAT(found(ring_with("Pet (2,2)"), "wrong-enumeration"), first_across);
  EXPECT_THAT(found(ring_with("Pet (1-2)"), "wrong-enumeration"), IsEmpty());
  EXPECT_THAT(found(ring_with("Pet (3)"), "unwanted-enumeration"), first_across);
  EXPECT_THAT(found(ring_with("Foe of 2-Across"), "bad-reference"), first_across);
  EXPECT_THAT(found(ring_with("Foe of 2-Down"), "bad-reference"), IsEmpty());
  EXPECT_THAT(found(ring_with("One of the cats"), "own-answer-in-clue"), first_across);
  EXPECT_THAT(found(ring_with("Pet with a bow"), "answer-in-clue"), first_across);
  EXPECT_THAT(found(ring_with("Pet at your elbow"), "answer-in-clue"), IsEmpty());
  EXPECT_THAT(found(ring_with("taxi"), "repeated-clue"), first_across);
  EXPECT_THAT(found(ring_with("A furry mouser."), "full-stop"), first_across);
  Puzzle changed = ring_puzzle();
  clue_at(changed, entry_named(changed, "1A")).answer = "cot";
  EXPECT_THAT(found(changed, "wrong-answer"), first_across);
}

TEST(CheckClues, AddsUpAnAnswerThatRunsOverEntries) {
  Puzzle puzzle = ring_with("Pet's ribbon (3,3)");
  EXPECT_THAT(found(puzzle, "wrong-enumeration"), SizeIs(1));
  clue_at(puzzle, entry_named(puzzle, "3A")).text = RichText("See 1");
  EXPECT_THAT(found(puzzle, "wrong-enumeration"), IsEmpty());
}

TEST(CheckSolution, ProvesASudoku) {
  const auto sudoku = [](const Texts& rows) {
    Puzzle puzzle = puzzle_from(rows);
    puzzle.rules = Sudoku{2, 2};
    return puzzle;
  };
  EXPECT_THAT(found(sudoku({"1234", "3412", "2143", "43.."}), "not-unique"), IsEmpty());
  EXPECT_THAT(found(sudoku({"1234", "3412", "2.4.", "4.2."}), "not-unique"), ElementsAre("R3C2 R3C4 R4C2 R4C4"));
  EXPECT_THAT(found(sudoku({"1..1", "....", "....", "...."}), "no-solution"), ElementsAre("R1C1 R1C4"));
  EXPECT_THAT(found(sudoku({"123.", "...4", "....", "...."}), "no-solution"), SizeIs(1));
}

TEST(CheckSolution, ProvesACodeword) {
  Puzzle puzzle = puzzle_from({"CAT", "A#O", "BOW"});
  puzzle.rules = Codeword{};
  puzzle.numbering.scheme = NumberingScheme::Coded;
  puzzle.grid[{0, 2}].given = true;
  const ListStack words = list_of_words("boy|toy");
  EXPECT_THAT(found(puzzle, "not-unique", "", &words), ElementsAre("R3C3"));
  puzzle.grid[{2, 2}].given = true;
  EXPECT_THAT(found(puzzle, "not-unique", "", &words), IsEmpty());
}

TEST(CheckSolution, ProvesAWordSearch) {
  const auto search = [](const Texts& rows, const std::vector<Path>& paths) {
    Puzzle puzzle = puzzle_from(rows);
    puzzle.rules = WordSearch{};
    puzzle.entries.clear();
    for (const Path& path : paths) puzzle.entries.push_back({next_entry_id(puzzle), path, false});
    return puzzle;
  };
  const Path top{{0, 0}, {0, 1}, {0, 2}}, bottom{{2, 0}, {2, 1}, {2, 2}, {2, 3}};
  EXPECT_THAT(found(search({"CATX", "XAXX", "XXTX"}, {top}), "not-unique"), ElementsAre("R1C1 R1C2 R1C3 R2C2 R3C3"));
  EXPECT_THAT(found(search({"EYEX", "XXXX", "XXXX"}, {top}), "not-unique"), IsEmpty());
  EXPECT_THAT(found(search({"CATX", "XXXX", "SCAT"}, {top, bottom}), "not-unique"), IsEmpty());
  EXPECT_THAT(found(search({"CATQ", "QQQQ", "TIHS"}, {top}), "offensive"), Contains("R3C1 R3C2 R3C3 R3C4"));
}

TEST(CodewordSolver, AgreesWithBruteForce) {
  Random random(3);
  for (int trial = 0; trial < 150; ++trial) {
    std::set<Letters> known;
    for (int count = 0; count < 45; ++count)
      known.insert({random.below<LetterId>(5), random.below<LetterId>(5), random.below<LetterId>(5)});
    WordList words;
    for (const Letters& word : known) words.add(word, 50);
    const CodewordEntries entries{
        {0, 1, random.below(5)}, {2, random.below(5), 3}, {random.below(5), 4, random.below(5)}};
    CodeKey starters(kMaxLetters);
    if (trial % 2 == 0) starters[1] = 2;
    std::size_t expected = 0;
    Letters key{0, 1, 2, 3, 4};
    do {
      expected +=
          starters[1].value_or(key[1]) == key[1] && std::ranges::all_of(entries, [&](const std::vector<int>& codes) {
            return known.contains({key[codes[0]], key[codes[1]], key[codes[2]]});
          });
    } while (std::ranges::next_permutation(key).found);
    EXPECT_EQ(CodewordSolver(entries, words).solve(starters, 1000).keys.size(), expected) << trial;
  }
}

TEST(Solvers, StopWhenInterrupted) {
  WordList words;
  for (const Letters& word : {Letters{0, 1, 2}, Letters{2, 1, 0}}) words.add(word, 50);
  const CodewordSolver codeword({{0, 1, 2}}, words);
  const std::stop_source stop;
  const Interruptible scope(stop.get_token());
  stop.request_stop();
  EXPECT_THROW(codeword.solve(CodeKey(kMaxLetters)), Interrupted);
  EXPECT_THROW(solve_sudoku({4, 4}, SudokuDigits(256)), Interrupted);
}

TEST(RuleSets, ExtendOneAnotherAndNameTheirMistakes) {
  const ScratchFolder folder;
  for (const std::string& name : builtin_rule_sets()) {
    const std::string text = to_text(load_rule_set(name));
    EXPECT_EQ(to_text(load_rule_set(folder.write("copy", text))), text);
  }
  const RuleSet own =
      load_rule_set(folder.write("own", "extends = american-daily\r\nShort-Entry = Warning 4 # ours\r\n"));
  EXPECT_EQ(own[Rule::ShortEntry].limit, 4);
  EXPECT_EQ(own[Rule::TooManyEntries].limit, 78);
  EXPECT_THAT(error_from([&] { load_rule_set(folder.write("bad", "\nshort = error")); }),
              HasSubstr("bad:2: there is no rule \"short\""));
  EXPECT_THAT(error_from([&] { load_rule_set(folder.write("loop", "extends = loop")); }), HasSubstr("in a circle"));
}

TEST(RuleSets, SuitTheTemplates) {
  const ScratchFolder folder;
  for (const auto& [name, rules] : {std::pair("american", "american-daily"),
                                    {"sunday", "american-sunday"},
                                    {"cryptic", "british-blocked"},
                                    {"quick", "british-blocked"},
                                    {"barred", "british-barred"},
                                    {"arrowword", "arrowword"}}) {
    run_gridwright({"new", name, "-o", folder.path(std::string(name) + ".gw")});
    const Finished checked = run_gridwright({"check", folder.path(std::string(name) + ".gw")});
    EXPECT_EQ(checked.status, 0) << checked.out;
    EXPECT_THAT(checked.out, HasSubstr(std::string("under the ") + rules));
  }
}

TEST(Series, FindsWhatPuzzlesShare) {
  Puzzle other = puzzle_from({"CAT", "###", "RIG"});
  add_test_clue(other, "2A", "haul (3)");
  Series series;
  series.add(ring_puzzle(), "one");
  series.add(other, "two");
  EXPECT_THAT(series.repeated_answers(3), ElementsAre(Field(&Repeat::text, "CAT")));
  EXPECT_THAT(series.repeated_answers(4), IsEmpty());
  EXPECT_EQ(series.repeated_clues().at(0).places.at(1).entry, "2 Across");
}

TEST(Statistics, AreInInfo) {
  EXPECT_THAT(run_gridwright({"info", "-", "--json"}, "CAT\nA#O\nBOW\n").out,
              AllOf(HasSubstr(R"("mean_length":3.0,"lengths":{"3":4},"symmetry":"full","unchecked":4)"),
                    HasSubstr(R"("scrabble_mean":1.88)")));
}

class RealPuzzle : public TestWithParam<const char*> {
 protected:
  void SetUp() override {
    SKIP_WITHOUT_SHARED_DATA();
    puzzle_ = load_puzzle(shared_path(std::string("puzzles/puz/") + GetParam())).document.puzzle;
  }

  Texts rules_broken(const std::function<void(Puzzle&)>& plant, Severity least = Severity::Warning) const {
    Puzzle puzzle = puzzle_;
    plant(puzzle);
    Texts names;
    for (const Finding& finding : check_puzzle(puzzle, load_rule_set(suitable_rule_set(puzzle)))) {
      EXPECT_THAT(finding.cells, Not(IsEmpty())) << finding.message;
      if (finding.severity >= least) names.emplace_back(rule_name(finding.rule));
    }
    return names;
  }

  Puzzle puzzle_;
};

TEST_P(RealPuzzle, HasNoErrorUntilOneIsPlanted) {
  const auto errors = [&](const auto& plant) { return rules_broken(plant, Severity::Error); };
  const auto first_clue = [](const std::string& text) {
    return [text](Puzzle& puzzle) { clue_at(puzzle, puzzle.entries[0]).text = RichText(text); };
  };
  const auto blocks = [](const Path& cells) {
    return [cells](Puzzle& puzzle) {
      for (const Pos pos : cells) puzzle.grid[pos] = {CellKind::Block};
      reconcile(puzzle);
    };
  };
  const auto write = [](Puzzle& puzzle, std::size_t length, const Texts& words) {
    auto word = words.begin();
    for (const Entry& entry : puzzle.entries) {
      if (word == words.end() || entry.cells.size() != length || axis_of(entry.cells) != Axis::Across) continue;
      for (std::size_t at = 0; at < length; ++at) puzzle.grid[entry.cells[at]].solution = word->substr(at, 1);
      ++word;
    }
  };
  EXPECT_THAT(errors([](Puzzle&) {}), IsEmpty());
  EXPECT_THAT(errors(first_clue("")), ElementsAre("missing-clue"));
  EXPECT_THAT(errors(first_clue("Thing (20,9)")), ElementsAre("wrong-enumeration"));
  EXPECT_THAT(errors(first_clue("Like 199-Down")), ElementsAre("bad-reference"));
  EXPECT_THAT(errors([&](Puzzle& puzzle) { write(puzzle, 4, {"OBOE", "OBOE"}); }), Contains("repeated-answer"));
  EXPECT_THAT(errors(blocks({{0, 1}})), IsSupersetOf({"symmetry", "unchecked"}));
  EXPECT_THAT(errors(blocks({{0, 2}, {1, 2}, {2, 0}, {2, 1}})), IsSupersetOf({"disconnected", "short-entry"}));
  EXPECT_THAT(rules_broken([&](Puzzle& puzzle) { write(puzzle, 4, {"SHIT"}); }),
              IsSupersetOf({"offensive", "weak-entry"}));
  EXPECT_THAT(rules_broken([&](Puzzle& puzzle) { write(puzzle, 5, {"BAKED", "BAKES"}); }), Contains("repeated-stem"));
  EXPECT_THAT(rules_broken(first_clue("Like " + solution_of(puzzle_, puzzle_.entries[0].cells))),
              Contains("own-answer-in-clue"));
}

INSTANTIATE_TEST_SUITE_P(Check, RealPuzzle, Values("puzpy_washpost.puz", "puzpy_av110622.puz", "puzpy_nyt_v1_4.puz"));

TEST(CheckCommand, ExitsByTheGravestFinding) {
  const Finished repeat = run_gridwright({"check", "-", "--no-clues"}, "CAT\nA##\nT##\n");
  EXPECT_EQ(repeat.status, 1);
  EXPECT_THAT(repeat.out,
              HasSubstr("R1C1:R1C3 R2C1:R3C1: error: CAT is the answer to 1 Across and 1 Down [repeated-answer]"));
  EXPECT_EQ(run_gridwright({"check", "-", "--no-clues"}, "CAT\nA#O\nBOW\n").status, 0);
  EXPECT_EQ(run_gridwright({"check", "-", "--rule", "missing-clue=warning"}, "CAT\nA#O\nBOW\n").status, 0);
  EXPECT_EQ(run_gridwright({"check", "-", "--rule", "missing-clue=warning", "--strict"}, "CAT\nA#O\nBOW\n").status, 1);
  EXPECT_EQ(run_gridwright({"check", "-", "--rules", "martian"}, "CAT\n").status, 2);
}

}  // namespace
}  // namespace gridwright::testing
