// Filling, clueing, checking and making puzzles.
#include <fmt/core.h>

#include <algorithm>

#include "api/state.hpp"
#include "check/check.hpp"
#include "clues/clue_finder.hpp"
#include "clues/lists.hpp"
#include "fill/autofill.hpp"
#include "formats/summary.hpp"
#include "generate/recipes/word_recipes.hpp"
#include "generate/sudoku/sudoku.hpp"

namespace gridwright::api {
namespace {

MakeRun run_for(const Search& search) {
  constexpr std::chrono::milliseconds kLongest = std::chrono::years(10);  // much more would overflow the clock
  constexpr int kMostThreads = 1024;
  MakeRun run{
      .seed = search.seed, .threads = std::clamp(search.threads, 1, kMostThreads), .limits = {.stop = search.stop}};
  if (search.timeout) run.limits.deadline = fill::Clock::now() + std::clamp(*search.timeout, {}, kLongest);
  return run;
}

void require_unlocked(const Document& document) {
  if (is_distributable(document)) throw Error("this puzzle is locked");
}

Made follow(const Recipe& recipe, const Search& search) {
  Batch batch = make_batch(recipe, run_for(search));
  for (const LeftOut& word : batch.left_out) {
    batch.warnings.push_back({{"", word.line}, fmt::format("\"{}\" is left out: {}", word.word, word.reason)});
  }
  Made made{.failure = batch.failure, .warnings = as_warnings(batch.warnings)};
  if (!batch.documents.empty()) made.puzzle.emplace(Puzzle::State{std::move(batch.documents.front())});
  return made;
}

}  // namespace

Filling Puzzle::fill(const Search& search, const std::vector<std::string>& word_lists) {
  const MakeRun run = run_for(search);
  State changed = *state_;
  Document& document = changed.document;
  require_unlocked(document);
  const Language& language = document.puzzle.language;
  const std::vector<std::string> paths = word_lists.empty() ? lists_for(document) : word_lists;
  if (paths.empty() && !is_builtin_language(language)) {
    throw Error(fmt::format("the built-in list is English and the puzzle is {}; name a list", language.name));
  }
  Diagnostics warnings;
  const WordList words = usable_words(open_stack(paths, {language}, warnings), Alphabet(language));
  AutofillResult result = autofill(document.puzzle, {.words = &words,
                                                     .settings = document.settings.fill,
                                                     .seed = run.seed,
                                                     .threads = run.threads,
                                                     .limits = run.limits});
  warnings.insert(warnings.end(), result.warnings.begin(), result.warnings.end());
  if (result.outcome == fill::Outcome::Impossible) {
    return {Outcome::Impossible, result.reason.empty() ? "no fill exists" : result.reason, as_warnings(warnings)};
  }
  if (result.fills.empty()) return {Outcome::GaveUp, "the search ended before a fill was found", as_warnings(warnings)};
  document.puzzle = std::move(result.fills.front().puzzle);
  *this = Puzzle(std::move(changed));
  return {Outcome::Filled, "", as_warnings(warnings)};
}

int Puzzle::apply_clues(const std::vector<std::string>& pools, std::uint64_t seed) {
  State changed = *state_;
  Document& document = changed.document;
  require_unlocked(document);
  const ClueFinder finder(document.puzzle.language, {}, open_pools(pools.empty() ? pools_for(document) : pools));
  const Applied applied = gridwright::apply_clues(document.puzzle, finder, {.seed = seed});
  *this = Puzzle(std::move(changed));
  return static_cast<int>(applied.missing.size());
}

std::vector<Finding> Puzzle::check(const std::string& rules) const {
  const Document& document = state_->document;
  std::optional<ListStack> words;
  if (const std::vector<std::string> paths = lists_for(document); !paths.empty()) {
    Diagnostics ignored;
    words = open_stack(paths, {document.puzzle.language}, ignored);
  }
  const Findings found =
      check_puzzle(document.puzzle, load_rule_set(rules.empty() ? suitable_rule_set(document.puzzle) : rules),
                   {.words = words ? &*words : nullptr, .answers = !summarise(document).locked});
  std::vector<Finding> findings;
  findings.reserve(found.size());
  for (const auto& [rule, severity, message, squares] : found) {
    findings.push_back(
        {std::string(rule_name(rule)), std::string(severity_name(severity)), message, as_squares(squares)});
  }
  return findings;
}

Made make_crisscross(std::string_view words, const Search& search) {
  Recipe recipe = worksheet_recipe();
  prepare_crisscross(recipe, {.vocabulary = take_words(recipe, {words})});
  return follow(recipe, search);
}

Made make_word_search(std::string_view words, const Search& search) {
  Recipe recipe = worksheet_recipe();
  prepare_word_search(recipe, {.vocabulary = take_words(recipe, {words})});
  return follow(recipe, search);
}

Made make_sudoku(std::string_view grade, const Search& search) {
  return follow({.maker = sudoku_maker({.grade = parse_sudoku_grade(grade)})}, search);
}

}  // namespace gridwright::api
