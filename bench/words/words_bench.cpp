#include <benchmark/benchmark.h>

#include <filesystem>

#include "base/random.hpp"
#include "base/strings.hpp"
#include "large_pool.hpp"
#include "support/files.hpp"
#include "words/builtin.hpp"
#include "words/list_text.hpp"
#include "words/search.hpp"

namespace gridwright {
namespace {

const testing::ScratchFolder& folder() {
  static const testing::ScratchFolder scratch;
  return scratch;
}

/// Spread the Word(list) if it is at hand, or else the built-in list. Each further copy has its alphabet shifted.
const std::string& list_text(std::int64_t copies) {
  static std::map<std::int64_t, std::string> texts;
  std::string& text = texts[copies];
  if (!text.empty()) return text;
  std::string copy = ascii_lower(testing::has_shared_data() ? read_file(testing::shared_path("fill/stwl.dict"))
                                                            : to_scored_text(builtin_by_score(), {.grid_form = true}));
  for (; copies > 0; --copies) {
    text += copy;
    for (char& c : copy) c = c == 'z' ? 'a' : c >= 'a' ? static_cast<char>(c + 1) : c;
  }
  return text;
}

Bytes import_list(std::int64_t copies) {
  ListBuilder list({});
  add_scored_text(list, list_text(copies), "list");
  return list.bytes();
}

ListStack open_stack(std::int64_t copies) {
  const std::string name = std::to_string(copies) + ".gwl";
  if (!folder().has(name)) folder().write(name, import_list(copies));
  Diagnostics warnings;
  return open_lists({folder().path(name)}, {}, warnings);
}

void list_import(benchmark::State& state) {
  const auto text_size = static_cast<double>(list_text(state.range()).size());
  for ([[maybe_unused]] auto round : state)
    state.counters["of_text"] = static_cast<double>(import_list(state.range()).size()) / text_size;
}

void list_open_and_search(benchmark::State& state) {
  state.counters["words"] = static_cast<double>(open_stack(state.range()).layers()[0].size());
  for ([[maybe_unused]] auto round : state) {
    const ListStack stack = open_stack(state.range());
    benchmark::DoNotOptimize(words_at(stack, search(stack, {.pattern = "C?T*"})));
  }
}

void list_search(benchmark::State& state, const WordQuery& query) {
  const ListStack stack = open_stack(state.range());
  for ([[maybe_unused]] auto round : state) state.counters["hits"] = static_cast<double>(search(stack, query).size());
}

void builtin_for_a_fill(benchmark::State& state) {
  for ([[maybe_unused]] auto round : state) benchmark::DoNotOptimize(builtin_words(english()));
}

void pool_import(benchmark::State& state) {
  const std::string table = clue_table();
  for ([[maybe_unused]] auto round : state) import_pool(table, folder().path("pool.gwc"));
  state.counters["bytes"] = static_cast<double>(std::filesystem::file_size(folder().path("pool.gwc")));
}

void pool_find(benchmark::State& state, const ClueQuery& query) {
  if (!folder().has("pool.gwc")) import_pool(clue_table(), folder().path("pool.gwc"));
  const Pool pool = Pool::open(folder().path("pool.gwc"));
  for ([[maybe_unused]] auto round : state) state.counters["hits"] = static_cast<double>(pool.find(query).size());
}

void both_sizes(benchmark::internal::Benchmark* run) { run->Arg(1)->Arg(10)->Unit(benchmark::kMillisecond); }
void in_milliseconds(benchmark::internal::Benchmark* run) { run->Unit(benchmark::kMillisecond); }

BENCHMARK(list_import)->Apply(both_sizes);
BENCHMARK(list_open_and_search)->Apply(both_sizes);
BENCHMARK_CAPTURE(list_search, prefix, {.pattern = "C?T*"})->Apply(both_sizes);
BENCHMARK_CAPTURE(list_search, crossing, {.pattern = "?A??E??"})->Apply(both_sizes);
BENCHMARK_CAPTURE(list_search, suffix, {.pattern = "*ING"})->Apply(both_sizes);
BENCHMARK_CAPTURE(list_search, inside, {.pattern = "*A*E*I*"})->Apply(both_sizes);
BENCHMARK_CAPTURE(list_search, anagram, {.anagram = "TRIANGLE"})->Apply(both_sizes);
BENCHMARK_CAPTURE(list_search, sub_anagram, {.sub_anagram = "CONSTRUCTIONAL"})->Apply(both_sizes);
BENCHMARK_CAPTURE(list_search, regex, {.regex = "^C.T.*(ING|ED)$"})->Apply(both_sizes);
BENCHMARK_CAPTURE(list_search, regex_without_letters, {.regex = "^(.).*\\1\\1$"})->Apply(both_sizes);
BENCHMARK(builtin_for_a_fill)->Apply(in_milliseconds);
BENCHMARK(pool_import)->Iterations(1)->Apply(in_milliseconds);
BENCHMARK_CAPTURE(pool_find, answer, {.answer = "HOUSE"})->Apply(in_milliseconds);
BENCHMARK_CAPTURE(pool_find, common_words, {.text = "the of", .limit = 100})->Apply(in_milliseconds);
BENCHMARK_CAPTURE(pool_find, rare_words, {.text = "river horse", .limit = 100})->Apply(in_milliseconds);
BENCHMARK_CAPTURE(pool_find, phrase, {.text = "\"one of the\"", .limit = 100})->Apply(in_milliseconds);
BENCHMARK_CAPTURE(pool_find, prefix, {.text = "cat*", .limit = 100})->Apply(in_milliseconds);
BENCHMARK_CAPTURE(pool_find, pattern, {.pattern = "C?T*", .limit = 100})->Apply(in_milliseconds);

}  // namespace
}  // namespace gridwright
