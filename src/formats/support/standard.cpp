#include "formats/support/standard.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/support/assembler.hpp"
#include "formats/support/text.hpp"
#include "model/kinds.hpp"

namespace gridwright::formats {
namespace {

void check_kind(const Fitted& fitted) {
  const Puzzle& puzzle = fitted.original;
  if (!traits(puzzle.rules).is_crossword()) fitted.refuse(traits(puzzle.rules).noun);
  // Some solvers let a list be marked as saying nothing about where its answers go. Numbering it would mislead.
  bool fake = find_extra(puzzle.extras, "ipuz", "/fakeclues") || find_extra(puzzle.extras, "ipuz", "/fakecluegroups");
  for (const ClueList& list : puzzle.clue_lists) {
    const std::string* mark = find_extra(list.extras, "jpz", "clues@fake");
    fake = fake || (mark && *mark == "true");
  }
  if (fake) fitted.refuse("clues that are marked as not belonging to their squares");
}

/// The runs that a reader of the file will find.
std::vector<Path> runs_as_read(Fitted& fitted) {
  Puzzle& puzzle = fitted.puzzle;
  for (Cell& cell : puzzle.grid) cell.no_entry = {};
  std::vector<Path> runs = find_runs(puzzle);
  if (!fitted.holds(Feature::SkippedCells)) return runs;
  std::set<Path> entries;
  for (const Entry& entry : puzzle.entries) entries.insert(entry.cells);
  for (const Path& run : runs) puzzle.grid[run[0]].no_entry = {true, true};
  for (const Path& run : runs) {
    if (entries.contains(run)) puzzle.grid[run[0]].no_entry = {};
  }
  return find_runs(puzzle);
}

[[noreturn]] void refuse_entry(const Fitted& fitted, const std::string& which) {
  const bool barred = fitted.original.bars_end_entries && !fitted.holds(Feature::Bars) &&
                      std::ranges::any_of(fitted.original.grid, [](const Cell& cell) { return cell.bars != Sides{}; });
  fitted.refuse(barred ? "a barred grid, since without its bars the entries would differ" : which);
}

/// Fills in each run's entry, and returns where each entry went.
std::map<EntryId, StandardEntry*> match_entries(Fitted& fitted, const ClueIndex& index,
                                                std::vector<StandardEntry>& all) {
  std::map<Path, StandardEntry*> by_cells;
  for (StandardEntry& standard : all) by_cells.emplace(standard.entry.cells, &standard);
  std::map<EntryId, StandardEntry*> by_id;
  std::size_t unclued = 0;
  for (const Entry& entry : fitted.puzzle.entries) {
    if (const auto found = by_cells.find(entry.cells); found != by_cells.end()) {
      if (found->second->entry.id == EntryId{}) found->second->entry = entry;
      by_id.emplace(entry.id, found->second);
    } else if (index.clue_of(entry.id)) {
      refuse_entry(fitted,
                   fmt::format("the entry at {}, which is not a whole run across or down", to_string(entry.cells[0])));
    } else {
      ++unclued;
    }
  }
  for (const StandardEntry& standard : all) {
    if (standard.entry.id != EntryId{}) continue;
    refuse_entry(fitted, fmt::format("a run that is no entry, as the one going {} from {} is",
                                     ascii_lower(axis_name(standard.axis)), to_string(standard.entry.cells[0])));
  }
  fitted.lose(unclued, "unclued entry", "dropped", "has only runs across and down", "unclued entries");
  return by_id;
}

void place_clues(Fitted& fitted, const ClueIndex& index, const std::map<EntryId, StandardEntry*>& by_id,
                 std::map<Pos, std::string>* labels) {
  std::size_t placed = 0, loose = 0, doubled = 0, split = 0, relabelled = 0, moved = 0;
  for (const ClueList& list : fitted.puzzle.clue_lists) {
    const StandardEntry* previous = nullptr;
    for (const Clue& clue : list.clues) {
      const Entry* entry = listed_entry(index, clue);
      StandardEntry* home = entry ? by_id.at(entry->id) : nullptr;
      if (!home || home->clue) {
        ++(home ? doubled : loose);
        continue;
      }
      home->clue = clue;
      ++placed;
      split += clue.entries.size() > 1;
      if (clue.entries.size() == 1 && clue.label != std::to_string(home->number)) {
        const Pos start = entry->cells[0];
        home->has_own_label = labels && clue.label != "" && clue.label == fitted.puzzle.grid[start].label;
        home->has_own_label ? void(labels->emplace(start, *clue.label)) : void(++relabelled);
      }
      moved += list.role != ListRole::InCells &&
               (list.role != role_of(home->axis) || (previous && previous->number > home->number));
      previous = home;
    }
  }
  if (loose > placed) fitted.refuse("clues that are tied to no squares");
  fitted.lose(loose, "loose clue", "dropped", "ties every clue to an entry");
  fitted.lose(doubled, "second clue", "dropped", "has one clue for each entry");
  if (!fitted.holds(Feature::SplitAnswers)) fitted.lose(split, "split answer", "left as separate entries");
  fitted.lose(relabelled, "clue number", "replaced", "has only standard numbering");
  fitted.lose(moved, "clue", "moved", "has only Across and Down lists, in number order");
}

void report_labels(Fitted& fitted, const Grid<int>& numbers, const std::map<Pos, std::string>& labels) {
  const Puzzle& puzzle = fitted.puzzle;
  std::size_t changed = 0, titles = 0;
  for (const Pos pos : puzzle.grid.positions()) {
    changed += puzzle.grid[pos].label != (labels.contains(pos) ? labels.at(pos)
                                          : numbers[pos]       ? std::to_string(numbers[pos])
                                                               : "");
  }
  fitted.lose(changed, "square number", "replaced", "has only standard numbering");
  std::set<ListRole> seen;
  for (const ClueList& list : puzzle.clue_lists) {
    const bool kept = fitted.holds(Feature::ListTitles) && list.role < ListRole::Other && seen.insert(list.role).second;
    titles += !kept && list_title(puzzle, list) != list_title(puzzle, {.role = list.role});
  }
  fitted.lose(titles, "list title");
}

}  // namespace

std::vector<StandardEntry> standard_entries(Fitted& fitted, std::map<Pos, std::string>* labels) {
  check_kind(fitted);
  const std::vector<Path> runs = runs_as_read(fitted);
  const Grid<int> numbers = number_runs(fitted.puzzle.grid, runs);
  std::vector<StandardEntry> all;
  all.reserve(runs.size());
  for (const Path& run : runs) all.push_back({numbers[run[0]], *axis_of(run), {.cells = run}});
  const ClueIndex index(fitted.puzzle);
  place_clues(fitted, index, match_entries(fitted, index, all), labels);
  report_labels(fitted, numbers, labels ? *labels : std::map<Pos, std::string>());
  return all;
}

std::vector<StandardEntry> standard_entries_by_axis(Fitted& fitted) {
  std::vector<StandardEntry> all = standard_entries(fitted);
  std::ranges::stable_partition(all, [](const StandardEntry& entry) { return entry.axis == Axis::Across; });
  return all;
}

void note_empty_clues(Fitted& fitted, const std::vector<StandardEntry>& entries) {
  const auto unclued = std::ranges::count_if(entries, [](const StandardEntry& entry) { return !entry.clue; });
  fitted.note(static_cast<std::size_t>(unclued), "empty clue", "added", "needs a clue for every entry");
}

std::map<std::string, std::string> choose_symbols(const Fitted& fitted, bool (*is_plain)(std::string_view),
                                                  std::u32string_view candidates) {
  std::set<std::string> answers;
  for (const Cell& cell : fitted.puzzle.grid) {
    if (!cell.solution.empty()) answers.insert(cell.solution);
  }
  std::map<std::string, std::string> symbols;
  std::u32string_view unused = candidates;
  for (const std::string& answer : answers) {
    if (is_plain(answer)) continue;
    if (is_one_character(answer) && candidates.find(code_points(answer)[0]) != std::u32string_view::npos) {
      symbols[answer] = answer;
      continue;
    }
    while (!unused.empty() && answers.contains(to_utf8(unused[0]))) unused.remove_prefix(1);
    if (unused.empty()) fitted.refuse(fmt::format("more than {} different rebuses and symbols", candidates.size()));
    symbols[answer] = to_utf8(unused[0]);
    unused.remove_prefix(1);
  }
  return symbols;
}

bool is_one_letter(std::string_view answer) {
  return is_one_character(answer) && stands_alone(answer) && !is_digit(answer[0]) &&
         is_letter_or_digit(code_points(answer)[0]);
}

char stand_in(std::string_view answer) {
  const std::string plain = ascii_upper(to_nfkd(answer));
  const auto found = std::ranges::find_if(plain, [](char c) { return (c >= 'A' && c <= 'Z') || is_digit(c); });
  return found == plain.end() ? 'X' : *found;
}

}  // namespace gridwright::formats
