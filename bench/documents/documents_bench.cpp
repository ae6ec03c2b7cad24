#include <benchmark/benchmark.h>

#include "edit/history.hpp"
#include "formats/gw/gw.hpp"
#include "support/files.hpp"

namespace gridwright {
namespace {

Document example() { return gw::read_document(read_file(testing::project_path("examples/american.gw.json"))).document; }

void save(benchmark::State& state) {
  const Document document = example();
  for (auto _ : state) benchmark::DoNotOptimize(gw::write_document(document));
}
BENCHMARK(save)->Unit(benchmark::kMillisecond);

void open(benchmark::State& state) {
  const Bytes bytes = gw::write_document(example()).bytes;
  for (auto _ : state) benchmark::DoNotOptimize(gw::read_document(bytes));
}
BENCHMARK(open)->Unit(benchmark::kMillisecond);

// The letter spoils two answers, so their clues become pending.
void type_and_undo(benchmark::State& state) {
  History history(example());
  for (auto _ : state) {
    history.apply("Type", [](Document& document, Cursor& cursor) { cursor = type_letters(document, cursor, "Q"); });
    history.undo();
  }
}
BENCHMARK(type_and_undo)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace gridwright
