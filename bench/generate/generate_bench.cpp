#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>

#include "base/files.hpp"
#include "check/check.hpp"
#include "generate/sudoku/lines.hpp"
#include "generate/word_search/word_search.hpp"
#include "support/files.hpp"

namespace gridwright {
namespace {

/// Empty, with the benchmark skipped, where the outside data is absent.
Bytes shared_file(benchmark::State& state, const std::string& name) {
  if (testing::has_shared_data()) return read_file(testing::shared_path("generate/" + name));
  state.SkipWithError("the outside test data is absent");
  return {};
}

std::optional<Vocabulary> shared_list(benchmark::State& state, const std::string& name, const char* language = "en") {
  const Bytes bytes = shared_file(state, "vocab/" + name + ".tsv");
  if (bytes.empty()) return std::nullopt;
  return fold_vocabulary(read_vocabulary(bytes, name).words, *find_language(language));
}

benchmark::Counter mean(double total) { return {total, benchmark::Counter::kAvgIterations}; }

void prove_sudoku_unique(benchmark::State& state) {
  const std::vector<WrittenSudoku> sudokus = read_sudoku_lines(shared_file(state, "sudoku-rated.txt"));
  while (state.KeepRunningBatch(std::max<std::int64_t>(1, std::ssize(sudokus)))) {
    for (const WrittenSudoku& sudoku : sudokus) benchmark::DoNotOptimize(solve_sudoku(sudoku.boxes, sudoku.digits));
  }
  state.SetItemsProcessed(state.iterations());
}
BENCHMARK(prove_sudoku_unique);

void grade_rated_sudoku(benchmark::State& state) {
  const std::vector<WrittenSudoku> sudokus = read_sudoku_lines(shared_file(state, "sudoku-rated.txt"));
  while (state.KeepRunningBatch(std::max<std::int64_t>(1, std::ssize(sudokus)))) {
    for (const WrittenSudoku& sudoku : sudokus) benchmark::DoNotOptimize(grade_sudoku(sudoku));
  }
  state.SetItemsProcessed(state.iterations());
}
BENCHMARK(grade_rated_sudoku)->Unit(benchmark::kMillisecond);

void word_search_list(benchmark::State& state, const char* name, int side) {
  const std::optional<Vocabulary> vocabulary = shared_list(state, name);
  if (!vocabulary) return;
  // A drawn outline spares a failure the search for a size that would work.
  const Maker maker = word_search_maker({.vocabulary = *vocabulary, .outline = {.drawn = Grid<char>(side, side, 1)}});
  double whole = 0;
  std::clock_t slowest = 0;
  for (std::uint64_t seed = 1; state.KeepRunning(); ++seed) {
    const std::clock_t start = std::clock();
    whole += maker({seed}).left_out.empty();
    slowest = std::max(slowest, std::clock() - start);
  }
  state.counters = {{"all_placed", mean(whole)}, {"slowest_ms", 1e3 * static_cast<double>(slowest) / CLOCKS_PER_SEC}};
}
BENCHMARK_CAPTURE(word_search_list, space_14x14, "space-25", 14)->Iterations(2000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(word_search_list, space_13x13, "space-25", 13)->Iterations(1000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(word_search_list, space_12x12, "space-25", 12)->Iterations(100)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(word_search_list, biology_20x20, "biology-50", 20)->Iterations(200)->Unit(benchmark::kMillisecond);

/// The time is mostly that of the checks, which look for a word that can be read twice and for anything offensive.
void audit_word_searches(benchmark::State& state) {
  const std::optional<Vocabulary> vocabulary = shared_list(state, "space-25");
  if (!vocabulary) return;
  const Maker maker = word_search_maker({.vocabulary = *vocabulary});
  const RuleSet rules = load_rule_set("wordsearch");
  double findings = 0;
  for (std::uint64_t seed = 1; state.KeepRunning(); ++seed) {
    const Findings found = check_puzzle(*maker({seed}).puzzle, rules);
    findings += static_cast<double>(std::ranges::count(found, Rule::NotUnique, &Finding::rule) +
                                    std::ranges::count(found, Rule::Offensive, &Finding::rule));
  }
  state.counters = {{"findings", findings}};
}
BENCHMARK(audit_word_searches)->Iterations(10000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace gridwright
