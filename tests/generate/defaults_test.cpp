// What `make`, `fill`, `clues apply` and `check` do with nothing but what ships.
#include <gmock/gmock.h>

#include <set>

#include "base/strings.hpp"
#include "check/check.hpp"
#include "check/statistics.hpp"
#include "clues/clue_text.hpp"
#include "formats/registry.hpp"
#include "generate/judges.hpp"
#include "generate/recipes/word_recipes.hpp"
#include "generate/sudoku/sudoku.hpp"
#include "generate/topics.hpp"
#include "model/clue_index.hpp"
#include "model/reconcile.hpp"
#include "support/files.hpp"
#include "support/program.hpp"
#include "support/puzzles.hpp"
#include "words/builtin.hpp"

namespace gridwright::testing {
namespace {

using namespace ::testing;

Puzzle made(Texts arguments, std::string_view input = {}) {
  const ScratchFolder folder;
  arguments.insert(arguments.begin(), "make");
  arguments.insert(arguments.end(), {"--seed", "1", "-o", folder.path("made.gw")});
  const Finished finished = run_gridwright(arguments, input);
  EXPECT_EQ(finished.status, 0) << finished.err;
  return load_puzzle(folder.path("made.gw")).document.puzzle;
}

/// The warnings and errors of the rules that suit it.
Texts faults_in(const Puzzle& puzzle) {
  Texts faults;
  for (const Finding& finding : check_puzzle(puzzle, load_rule_set(suitable_rule_set(puzzle)))) {
    if (finding.severity >= Severity::Warning) faults.push_back(finding.message);
  }
  return faults;
}

std::size_t count_findings(const Puzzle& puzzle, Rule rule) {
  return static_cast<std::size_t>(
      std::ranges::count(check_puzzle(puzzle, load_rule_set("common")), rule, &Finding::rule));
}

/// Answers in rows of their own, the first few with clues.
Puzzle with_answers(const Texts& answers, const Texts& clues = {}) {
  Texts rows;
  for (const std::string& answer : answers)
    rows.insert(rows.end(), {answer + std::string(12 - answer.size(), '#'), std::string(12, '#')});
  Puzzle puzzle = puzzle_from(rows);
  for (std::size_t at = 0; at < clues.size(); ++at) add_test_clue(puzzle, std::to_string(at + 1) + "A", clues[at]);
  return puzzle;
}

/// The starter clue that each entry was given.
std::vector<StarterClue> starter_clues_in(const Puzzle& puzzle) {
  std::vector<StarterClue> found;
  const ClueIndex index(puzzle);
  for (const Entry& entry : puzzle.entries) {
    for (const StarterClue& clue : starter_clues(puzzle.language, solution_of(puzzle, entry.cells))) {
      if (clue.text != index.clue_of(entry.id)->text.plain()) continue;
      found.push_back(clue);
      break;
    }
  }
  return found;
}

TEST(Check, FindsRelatedAnswers) {
  for (const Texts& pair :
       {Texts{"TREE", "TREED"}, {"ALL", "ALLOUT"}, {"SANER", "INSANE"}, {"ATE", "EATS"}, {"SEA", "SEASHORE"}})
    EXPECT_EQ(count_findings(with_answers(pair), Rule::RepeatedStem), 1U) << pair[1];
  for (const Texts& pair : {Texts{"CORN", "CORNER"}, {"ALLIN", "ALLOUT"}, {"CAR", "CARPET"}})
    EXPECT_EQ(count_findings(with_answers(pair), Rule::RepeatedStem), 0U) << pair[1];
}

TEST(Check, FindsAnAnswersStemInAnotherClue) {
  EXPECT_EQ(count_findings(with_answers({"FORK", "EATS"}, {"Tool for eating", "Dines"}), Rule::AnswerInClue), 1U);
  EXPECT_EQ(count_findings(with_answers({"FED", "EAT"}, {"Saw that he ate", "Dine"}), Rule::AnswerInClue), 1U);
  EXPECT_EQ(count_findings(with_answers({"MAMA", "MOTH"}, {"Mother", "Wool pest"}), Rule::AnswerInClue), 0U);
}

TEST(Check, TakesALoneSymbolForAClueButNotADash) {
  EXPECT_EQ(count_findings(with_answers({"EURO", "EUR"}, {"€", "€"}), Rule::RepeatedClue), 1U);
  EXPECT_EQ(count_findings(with_answers({"EURO", "YEN"}, {"–", "–"}), Rule::RepeatedClue), 0U);
  EXPECT_EQ(load_rule_set("arrowword")[Rule::RepeatedClue].severity, Severity::Warning);
}

TEST(Check, FlagsTheOtherVarietysSpelling) {
  Puzzle puzzle = with_answers({"THEATER", "COLOUR"});
  EXPECT_EQ(count_findings(puzzle, Rule::OtherSpelling), 0U);
  for (const auto& [tag, message] :
       {std::pair("en-GB", "(THEATER) is an American"), {"en-US", "(COLOUR) is a British"}}) {
    puzzle.language.tag = tag;
    EXPECT_EQ(count_findings(puzzle, Rule::OtherSpelling), 1U);
    EXPECT_THAT(faults_in(puzzle), Contains(HasSubstr(message)));
  }
}

TEST(Check, ReadsFillerWithTheMakersLists) {
  Puzzle puzzle = puzzle_from({"XXXA", "XXTX", "XUXX", "PGIN"}, *find_language("es"));
  puzzle.rules = WordSearch{};
  puzzle.entries.clear();
  EXPECT_THAT(faults_in(puzzle), IsSupersetOf({StartsWith("PUTA can be read"), StartsWith("NIG can be read")}));
  puzzle.language.tag = "eo";
  EXPECT_THAT(faults_in(puzzle), Contains(HasSubstr("no list of offensive words")));
  EXPECT_THAT(word_search_maker({vocabulary_of({"kato"}, puzzle.language)})({}).warnings,
              ElementsAre(HasSubstr("no list of offensive words")));
}

TEST(Statistics, CountCheatersThatCanOnlyGoTogether) {
  Puzzle puzzle = puzzle_from({"###....", "##.....", "#......", "...#...", "......#", ".....##", "....###"});
  const std::size_t entries = puzzle.entries.size();
  const std::vector<Pos> cheaters = cheater_cells(puzzle);
  EXPECT_EQ(cheaters.size(), 12U);
  for (const Pos pos : cheaters) puzzle.grid[pos].kind = CellKind::Letter;
  reconcile(puzzle);
  EXPECT_EQ(puzzle.entries.size(), entries);
}

TEST(Fill, KeepsToALevelUnderASecondListAndNamesWhatIsOffensive) {
  const ScratchFolder folder;
  const std::string list = folder.write("mine.dict", "PALEFACE;50\nCAT;50\n");
  EXPECT_EQ(
      run_gridwright({"fill", "-", "--level", "general", "--words", "builtin", "--words", list}, ".ALEFACE").status, 1);
  EXPECT_EQ(run_gridwright({"fill", "-", "--level", "general", "--words", list}, ".ALEFACE").status, 1);
  const Finished as_it_is = run_gridwright({"fill", "-", "--words", list}, ".ALEFACE");
  EXPECT_EQ(as_it_is.out, "PALEFACE\n");
  EXPECT_THAT(as_it_is.err, HasSubstr("PALEFACE, which we rate offensive"));
}

TEST(Worksheet, TakesOnlyChildrensWordsAndClues) {
  const ScratchFolder folder;
  const Texts worksheet{"--set", "print.sheets=worksheet"};
  EXPECT_EQ(run_gridwright({"fill", "-", "--min-score", "50"}, "VODK.").status, 0);
  EXPECT_EQ(run_gridwright({"fill", "-", "--min-score", "50", worksheet[0], worksheet[1]}, "VODK.").status, 1);
  EXPECT_EQ(run_gridwright({"clues", "apply", "-"}, "VODKA").status, 0);
  EXPECT_EQ(run_gridwright({"clues", "apply", "-", worksheet[0], worksheet[1]}, "VODKA").status, 1);
  for (const Puzzle& puzzle : {made({"crossword", "--size", "9", worksheet[0], worksheet[1]}),
                               made({"crossword", "-", "--size", "9"}, "volcano - Lava's source\n")}) {
    for (const std::string& answer : runs_in(puzzle))
      EXPECT_EQ(builtin_list().find(answer)->marks.rating, kChildrenRating) << answer;
    EXPECT_THAT(starter_clues_in(puzzle), AllOf(Not(IsEmpty()), Each(Field(&StarterClue::rating, kChildrenRating))));
  }
}

TEST(Worksheet, GetsCluesForASpellingListButNotForOneInAnotherLanguage) {
  const Puzzle spellings = made({"crisscross", "-"}, "because\nthought\ncastle\nisland\nlisten\n");
  EXPECT_THAT(faults_in(spellings), IsEmpty());
  const Puzzle french = made({"crisscross", "-"}, "chat\npain\nchien\nmaison\ncheval\n");
  for (const ClueList& list : french.clue_lists)
    EXPECT_THAT(list.clues, Each(Field(&Clue::text, Property(&RichText::empty, true))));
}

TEST(Worksheet, GivesAContractionNoOtherWordsClueAndLeavesOutOneThatSpellsAnObscenity) {
  const Finished sheet =
      run_gridwright({"make", "crisscross", "-", "--islands", "--to", "xd"}, "she'll\nwho're\nhouse\nletter\n");
  EXPECT_EQ(sheet.status, 1);
  EXPECT_THAT(sheet.err, HasSubstr("WHORE in a grid"));
  EXPECT_THAT(sheet.out, AllOf(HasSubstr(".  ~ SHELL"), Not(HasSubstr("WHORE"))));
}

TEST(Worksheet, TakesBorrowedWordsForAnotherLanguage) {
  const Puzzle spanish =
      made({"crisscross", "-", "--islands"}, "gato\nperro\npan\nsol\nmesa\nred\npie\nonce\ncasa\nleche\n");
  for (const ClueList& list : spanish.clue_lists) {
    for (const Clue& clue : list.clues) EXPECT_TRUE(clue.text.empty()) << clue.answer;
  }
}

TEST(WordSearch, LetsAWordOfTheMessageHoldAFragment) {
  const Puzzle puzzle = made({"wordsearch", "-", "--message", "Good night class", "--size", "14"}, "owl\nbat\n");
  EXPECT_THAT(leftover_letters(puzzle), StartsWith("GOODNIGHTCLASS"));
  EXPECT_THAT(faults_in(puzzle), IsEmpty());
}

TEST(MakeCrossword, MakesARebus) {
  const Puzzle puzzle =
      made({"crossword", "--theme", "lone [STAR] state: Texas", "--theme", "red her[ring]s: False leads"});
  for (const std::string rebus : {"STAR", "RING"})
    EXPECT_EQ(std::ranges::count(puzzle.grid, rebus, &Cell::solution), 1);
  for (const Entry& entry : puzzle.entries)
    EXPECT_TRUE(entry.theme || builtin_list().find(solution_of(puzzle, entry.cells)));
  EXPECT_FALSE(has_errors(check_puzzle(puzzle, load_rule_set("american"))));
  EXPECT_THAT(run_gridwright({"make", "crossword", "--theme", "lone [STAR state"}).err, HasSubstr("don't pair up"));
}

TEST(MakeCrossword, KeepsASeriesFreshAndClean) {
  const ScratchFolder folder;
  const auto make = [&](const std::string& name, Texts more) {
    more.insert(more.begin(),
                {"make", "crossword", "--size", "11", "--seed", "1", "--effort", "0.5", "-o", folder.path(name)});
    ASSERT_EQ(run_gridwright(more).status, 0);
  };
  make("set/{n}.gw", {"--copies", "5", "--threads", "1"});
  make("again/{n}.gw", {"--copies", "2", "--threads", "3"});
  EXPECT_EQ(load_puzzle(folder.path("set/2.gw")).document.puzzle,
            load_puzzle(folder.path("again/2.gw")).document.puzzle);
  make("set/6.gw", {"--avoid", folder.path("set")});
  std::set<std::string> answers, clues;
  std::size_t entries = 0;
  for (const char* number : {"1", "2", "3", "4", "5", "6"}) {
    const Puzzle puzzle = load_puzzle(folder.path("set/") + number + ".gw").document.puzzle;
    EXPECT_THAT(faults_in(puzzle), IsEmpty());
    entries += puzzle.entries.size();
    for (const StarterClue& clue : starter_clues_in(puzzle)) {
      answers.emplace(clue.answer);
      clues.insert(comparable_text(clue.text));
    }
  }
  EXPECT_EQ(clues.size(), entries);
  EXPECT_GE(answers.size(), entries * 9 / 10);
}

TEST(MakeCrossword, ChoosesCluesOfTheDifficulty) {
  const auto share_of = [](Difficulty difficulty, const char* asked) {
    const std::vector<StarterClue> clues = starter_clues_in(made({"crossword", "--size", "7", "--difficulty", asked}));
    return 100 * std::ranges::count(clues, difficulty, &StarterClue::difficulty) / std::ssize(clues);
  };
  EXPECT_GT(share_of(Difficulty::Easy, "easy"), 80);
  EXPECT_GT(share_of(Difficulty::Hard, "hard"), 30);
}

TEST(MakeCrossword, NumbersTheSidesOfAFrenchGrid) {
  const Puzzle puzzle = made({"crossword", "--style", "french", "--language", "fr"});
  EXPECT_EQ(puzzle.numbering, (Numbering{NumberingScheme::None, true, true}));
  EXPECT_EQ(grid_statistics(puzzle).symmetry, Symmetry::None);
  EXPECT_THAT(runs_in(puzzle), Contains(SizeIs(2)));
  EXPECT_THAT(faults_in(puzzle), IsEmpty());
}

TEST(Topics, GiveAPuzzleItsWordsAndItsTitle) {
  EXPECT_GE(topic_names().size(), 150U);
  for (const std::string& name : topic_names())
    EXPECT_GE(fold_vocabulary(read_topic(name).words, english()).words.size(), 30U) << name;
  const Puzzle search = made({"wordsearch", "--topic", "birds"}), crossword = made({"crossword", "--topic", "Birds"});
  EXPECT_EQ(search.metadata.title, "Birds");
  EXPECT_EQ(crossword.metadata.title, "Birds");
  EXPECT_GE(search.entries.size(), 25U);
  EXPECT_GE(std::ranges::count(crossword.entries, true, &Entry::theme), 6);
  EXPECT_THAT(faults_in(search), IsEmpty());
  EXPECT_THAT(run_gridwright({"make", "wordsearch", "--topic", "birdz"}).err, HasSubstr("try birds"));
}

TEST(Make, NeedsOnlyALanguage) {
  for (const char* language : {"de", "fr", "es", "en-GB"}) {
    for (const char* kind : {"arrowword", "codeword", "crossword"})
      EXPECT_THAT(faults_in(made({kind, "--language", language})), IsEmpty()) << language << " " << kind;
  }
}

// With this much effort, a maker that ignored the stop would run for hours.
TEST(Makers, StopWhenTold) {
  const Vocabulary many = vocabulary_of(invented_words(20'000, 1));
  const FillWords fill{.words = builtin_words(english(), {.min_score = 50})};
  const Maker makers[] = {word_search_maker({many}),
                          word_search_maker({.vocabulary = many, .outline = {GridSize{100, 100}}}),
                          crisscross_maker({many}),
                          crisscross_maker({.vocabulary = many, .islands = true}),
                          crisscross_maker({.vocabulary = many, .outline = {.shape = "heart"}}),
                          crossword_maker({.size = {50, 50}, .fill = fill}),
                          arrowword_maker({.size = {50, 50}, .fill = fill}),
                          codeword_maker({.size = {49, 49}, .fill = fill}),
                          sudoku_maker({.boxes = {5, 5}, .grade = parse_sudoku_grade("extreme")})};
  for (const Maker& maker : makers) {
    const fill::Limits soon{.deadline = fill::Clock::now() + std::chrono::milliseconds(50)};
    make_copies(maker, {.threads = 2, .effort = 10'000, .limits = soon}, 1, [](int, const Made& made) {
      EXPECT_THAT(made.puzzle ? made.left_out.back().reason : made.failure, HasSubstr("stopped"));
    });
  }
}

}  // namespace
}  // namespace gridwright::testing
