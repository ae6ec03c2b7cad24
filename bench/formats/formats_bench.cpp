#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <algorithm>

#include "base/random.hpp"
#include "formats/registry.hpp"
#include "model/entries.hpp"
#include "support/files.hpp"
#include "support/program.hpp"
#include "support/puzzles.hpp"

namespace gridwright::testing {
namespace {

/// Random letters and clues of usual length. At 15 cells a side it is as large as a newspaper's daily puzzle.
Document ordinary_puzzle(int side, std::uint64_t seed = 1) {
  Random random(seed);
  std::vector<std::string> rows(static_cast<std::size_t>(side));
  for (const Pos pos : Positions{side, side}) {
    rows[static_cast<std::size_t>(pos.row)] +=
        (pos.row + pos.col) % 7 == 4 ? '#' : static_cast<char>('A' + random.below(26));
  }
  Document document{puzzle_from(rows)};
  Puzzle& puzzle = document.puzzle;
  puzzle.metadata = {.title = "An ordinary puzzle", .copyright = "© Gridwright"};
  puzzle.clue_lists = {{.role = ListRole::Across}, {.role = ListRole::Down}};
  for (int id = 0; const Entry& entry : puzzle.entries) {
    const RichText text(fmt::format("Clue number {}, of usual length", random.below(1000)));
    puzzle.clue_lists[axis_of(entry.cells) == Axis::Down].clues.push_back(
        {.id = ClueId{++id}, .entries = {entry.id}, .text = text});
  }
  return document;
}

const Format& format_named(std::string_view name) { return *std::ranges::find(puzzle_formats(), name, &Format::name); }

void read(benchmark::State& state, const char* format) {
  const Bytes bytes = format_named(format).write(ordinary_puzzle(static_cast<int>(state.range()))).bytes;
  for ([[maybe_unused]] const auto turn : state) benchmark::DoNotOptimize(read_puzzle(bytes, "puzzle"));
}

void write(benchmark::State& state, const char* format) {
  const Document document = ordinary_puzzle(static_cast<int>(state.range()));
  for ([[maybe_unused]] const auto turn : state) benchmark::DoNotOptimize(format_named(format).write(document));
}

/// The whole command, from its start until every output is synced.
void folder(benchmark::State& state, const char* from, const char* to) {
  const ScratchFolder scratch;
  for (std::int64_t n = 0; n < state.range(); ++n) {
    const Document document = ordinary_puzzle(15, static_cast<std::uint64_t>(n));
    scratch.write(fmt::format("in/{}.{}", n, from), format_named(from).write(document).bytes);
  }
  for ([[maybe_unused]] const auto turn : state) {
    const Finished run = run_gridwright({"convert", scratch.path("in"), "-o", scratch.path("out/{name}.") + to});
    if (run.status != 0) return state.SkipWithError(run.err.c_str());
  }
  state.SetItemsProcessed(state.range());
}

[[maybe_unused]] const bool registered = [] {
  for (const char* format : {"gw", "jpz", "xml", "puz", "ipuz", "xd", "across-text", "exolve", "xpf", "cfp"}) {
    for (const auto& [name, job] : {std::pair("read", &read), std::pair("write", &write)}) {
      auto* sizes = benchmark::RegisterBenchmark(fmt::format("{}/{}", name, format).c_str(), job, format);
      sizes->Arg(15)->Arg(250)->Unit(benchmark::kMillisecond);
    }
  }
  for (const auto& [from, to] : {std::pair("puz", "ipuz"), std::pair("jpz", "ipuz"), std::pair("ipuz", "puz")}) {
    benchmark::RegisterBenchmark(fmt::format("folder/{}-to-{}", from, to).c_str(), folder, from, to)
        ->Arg(2000)
        ->Iterations(1)
        ->UseRealTime()
        ->Unit(benchmark::kMillisecond);
  }
  return true;
}();

}  // namespace
}  // namespace gridwright::testing
