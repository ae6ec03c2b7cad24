#include <fmt/core.h>

#include <algorithm>

#include "base/strings.hpp"
#include "check/connection.hpp"
#include "check/inspection.hpp"
#include "check/statistics.hpp"

namespace gridwright::check {
namespace {

std::vector<Pos> cells_where(const Puzzle& puzzle, const auto& wanted) {
  std::vector<Pos> cells;
  for (const Pos pos : puzzle.grid.positions()) {
    if (wanted(pos)) cells.push_back(pos);
  }
  return cells;
}

std::vector<Pos> first_cells(const Puzzle& puzzle) {
  std::vector<Pos> cells;
  for (const Entry& entry : puzzle.entries) {
    if (!entry.hidden && !entry.cells.empty()) cells.push_back(entry.cells[0]);
  }
  return cells;
}

void check_size(Inspection& inspection) {
  const std::pair size(inspection.puzzle.grid.width(), inspection.puzzle.grid.height());
  const auto& allowed = inspection.rules.sizes;
  if (allowed.empty() || std::ranges::count(allowed, size) > 0) return;
  std::vector<std::string> names;
  names.reserve(allowed.size());
  for (const auto& [width, height] : allowed) names.push_back(fmt::format("{}x{}", width, height));
  inspection.report(Rule::Size, fmt::format("the grid is {}x{}, not {}", size.first, size.second, join(names, " or ")),
                    {{size.second - 1, size.first - 1}});
}

void check_symmetry(Inspection& inspection) {
  if (!inspection.wants(Rule::Symmetry)) return;
  std::vector<Pos> fewest;
  std::vector<std::string> names;
  for (const Symmetry symmetry : inspection.rules.symmetries) {
    std::vector<Pos> cells = asymmetric_cells(inspection.puzzle, symmetry);
    if (cells.empty()) return;
    if (fewest.empty() || cells.size() < fewest.size()) fewest = std::move(cells);
    names.emplace_back(symmetry_name(symmetry));
  }
  if (!fewest.empty())
    inspection.report(Rule::Symmetry, "the grid has no " + join(names, " or ") + " symmetry", fewest);
}

void check_connection(Inspection& inspection) {
  if (!derives_entries(inspection.puzzle)) return;
  const Connection connection = find_connection(inspection.puzzle, inspection.limit(Rule::Bottleneck));
  for (std::size_t piece = 1; piece < connection.pieces.size(); ++piece) {
    inspection.report(Rule::Disconnected,
                      fmt::format("{} squares are cut off from the rest of the grid", connection.pieces[piece].size()),
                      connection.pieces[piece]);
  }
  if (connection.bottlenecks.empty()) return;
  inspection.report(Rule::Bottleneck, "a single square is all that joins two parts of the grid",
                    connection.bottlenecks);
}

void check_counts(Inspection& inspection) {
  const Puzzle& puzzle = inspection.puzzle;
  const std::vector<Pos> starts = first_cells(puzzle);
  const std::string entries = counted(starts.size(), "entry", "entries");
  if (const std::size_t most = inspection.limit(Rule::TooManyEntries); starts.size() > most) {
    inspection.report(Rule::TooManyEntries, fmt::format("the grid has {}; the most is {}", entries, most), starts);
  }
  if (const std::size_t least = inspection.limit(Rule::TooFewEntries); starts.size() < least) {
    inspection.report(Rule::TooFewEntries, fmt::format("the grid has {}; the fewest is {}", entries, least), starts);
  }
  const std::vector<Pos> blocks =
      cells_where(puzzle, [&](Pos pos) { return puzzle.grid[pos].kind == CellKind::Block; });
  if (const std::size_t most = inspection.limit(Rule::TooManyBlocks); blocks.size() > most) {
    inspection.report(Rule::TooManyBlocks,
                      fmt::format("the grid has {}; the most is {}", counted(blocks.size(), "block"), most), blocks);
  }
  if (const std::vector<Pos> cheaters = cheater_cells(puzzle); !cheaters.empty()) {
    inspection.report(Rule::Cheaters,
                      counted(cheaters.size(), "block") + " could go without changing the number of entries", cheaters);
  }
}

std::size_t most_barred_unches(std::size_t length) {
  constexpr std::size_t kLongEntry = 10;
  return length <= 3 ? 0 : length < kLongEntry ? (length - 2) / 2 : length / 3;
}

void check_unch_runs(Inspection& inspection, const Entry& entry, const auto& is_unch) {
  const Path& cells = entry.cells;
  for (auto start = std::ranges::find_if(cells, is_unch); start != cells.end();) {
    const auto end = std::find_if_not(start, cells.end(), is_unch);
    const Path run(start, end);
    const auto report = [&](Rule rule, std::string_view where) {
      if (!inspection.wants(rule)) return false;
      inspection.report(
          rule, fmt::format("{} has {} unchecked squares {}", inspection.index.name(entry), run.size(), where), run);
      return true;
    };
    const bool too_long = run.size() > inspection.limit(Rule::UnchRun) && report(Rule::UnchRun, "in a row");
    if (!too_long && run.size() >= 2) {
      const bool at_end = (start == cells.begin() || end == cells.end()) && report(Rule::DoubleUnchAtEnd, "at one end");
      if (!at_end) report(Rule::DoubleUnch, "in a row");
    }
    start = std::find_if(end, cells.end(), is_unch);
  }
}

void check_entry(Inspection& inspection, const Entry& entry, const auto& is_unch) {
  const std::size_t length = entry.cells.size();
  if (const std::size_t least = inspection.limit(Rule::ShortEntry); length < least) {
    inspection.report(
        Rule::ShortEntry,
        fmt::format("{} has {}; the fewest is {}", inspection.index.name(entry), counted(length, "letter"), least),
        entry.cells);
  }
  Path unches;
  std::ranges::copy_if(entry.cells, std::back_inserter(unches), is_unch);
  if (unches.empty()) return;
  const std::string name = inspection.index.name(entry);
  inspection.report(Rule::Unchecked, fmt::format("{} has {}", name, counted(unches.size(), "unchecked square")),
                    unches);
  if (const std::size_t needed = (length + inspection.rules.round_up) / 2; length - unches.size() < needed) {
    inspection.report(
        Rule::UnderChecked,
        fmt::format("{} has {} of its {} letters checked, and needs {}", name, length - unches.size(), length, needed),
        unches);
  }
  if (const std::size_t most = most_barred_unches(length); unches.size() > most) {
    inspection.report(
        Rule::BarredUnches,
        fmt::format("{} has {} of its {} letters unchecked; the most is {}", name, unches.size(), length, most),
        unches);
  }
  check_unch_runs(inspection, entry, is_unch);
}

void check_crossings(Inspection& inspection) {
  const Puzzle& puzzle = inspection.puzzle;
  const Grid<int> through = entries_through(puzzle);
  const auto is_unch = [&](Pos pos) { return through.contains(pos) && through[pos] < 2; };
  for (const Entry& entry : puzzle.entries) {
    if (!entry.hidden && !entry.cells.empty()) check_entry(inspection, entry, is_unch);
  }
  // A cell that shows its letter, as a title's does, needs no entry.
  const std::vector<Pos> strays = cells_where(
      puzzle, [&](Pos pos) { return is_letter(puzzle.grid, pos) && through[pos] == 0 && !puzzle.grid[pos].given; });
  if (!strays.empty() && derives_entries(puzzle)) {
    inspection.report(Rule::StrayCell, fmt::format("no entry uses {}", counted(strays.size(), "square")), strays);
  }
  std::vector<Pos> starts = first_cells(puzzle);
  const std::size_t entries = starts.size();
  std::erase_if(starts, std::not_fn(is_unch));
  if (starts.size() * 100 > entries * inspection.limit(Rule::UncheckedStarts)) {
    inspection.report(Rule::UncheckedStarts,
                      fmt::format("{} of the {} entries start with an unchecked square", starts.size(), entries),
                      starts);
  }
}

}  // namespace

void check_grid_pattern(Inspection& inspection) {
  check_size(inspection);
  check_symmetry(inspection);
  check_connection(inspection);
  check_counts(inspection);
  check_crossings(inspection);
}

}  // namespace gridwright::check
