#include "formats/ipuz/ipuz.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/strings.hpp"
#include "formats/builtin.hpp"
#include "formats/support/assembler.hpp"
#include "formats/support/html.hpp"
#include "formats/support/text.hpp"
#include "model/kinds.hpp"

namespace gridwright::formats::ipuz {
namespace {

bool recognises(std::string_view bytes) {
  const std::string head = text_head(bytes, 256);
  return head.starts_with("ipuz(") ||
         (head.starts_with('{') && trim(std::string_view(head).substr(1)).starts_with('"'));
}

bool has_standard_labels(const Puzzle& puzzle, const std::vector<Path>& runs) {
  const Grid<int> numbers = number_runs(puzzle.grid, runs);
  for (const Pos pos : puzzle.grid.positions()) {
    if (puzzle.grid[pos].label != (numbers[pos] ? std::to_string(numbers[pos]) : "")) return false;
  }
  return true;
}

}  // namespace

Sudoku usual_boxes(int size) {
  int height = 1;
  for (int rows = 2; rows * rows <= size; ++rows) {
    if (size % rows == 0) height = rows;
  }
  return {size / height, height};
}

std::vector<Path> implied_entries(const Puzzle& puzzle, const std::vector<Path>& runs) {
  if (!traits(puzzle.rules).entries_are_runs) return {};
  std::set<EntryId> clued_ids;
  for_each_clue(puzzle, [&](const Clue& clue) { clued_ids.insert(clue.entries.begin(), clue.entries.end()); });
  std::set<Path> clued;
  std::set<std::optional<Axis>> clued_axes;
  for (const Entry& entry : puzzle.entries) {
    if (!clued_ids.contains(entry.id)) continue;
    clued.insert(entry.cells);
    clued_axes.insert(axis_of(entry.cells));
  }
  const bool all = clued.empty() || has_standard_labels(puzzle, runs);
  // With clues along other paths, as in a spiral, a label on a run's first cell is only a coincidence.
  if (!all && clued_axes.contains(std::nullopt)) return {};
  std::vector<Path> implied;
  for (const Path& run : runs) {
    if (!clued.contains(run) && (all || puzzle.grid[run[0]].label != "")) implied.push_back(run);
  }
  return implied;
}

Grid<std::vector<Arrow>> implied_arrows(const Puzzle& puzzle) {
  Grid<std::vector<Arrow>> arrows(puzzle.grid.width(), puzzle.grid.height());
  const auto way = [](Pos from, Pos to) -> std::optional<Direction> {
    for (int direction = 0; direction < 8; ++direction) {
      if (step(from, static_cast<Direction>(direction)) == to) return static_cast<Direction>(direction);
    }
    return std::nullopt;
  };
  const ClueIndex index(puzzle);
  for (const Pos pos : puzzle.grid.positions()) {
    for (const ClueId id : puzzle.grid[pos].clues) {
      const Path path = index.cells(*index.clue(id));
      if (path.size() < 2) continue;
      const std::optional<Direction> from = way(path[0], pos), to = way(path[0], path[1]);
      if (from && to && opposite(*from) != *to) arrows[path[0]].push_back({.from = *from, .to = *to});
    }
  }
  return arrows;
}

RichText read_html(const Json& value, std::string_view key, Extras& extras) {
  Markup markup = parse_html(
      contains(value.text(), "\r") ? replace_all(replace_all(value.text(), "\r\n", "\n"), "\r", "\n") : value.text());
  if (!markup.complete) {
    extras.push_back({kName, fmt::format("{} {}", key, kMarkupExtra), value.text()});
  }
  return std::move(markup.text);
}

std::string write_html(const RichText& text, std::string_view key, const Extras& extras) {
  const std::string* kept =
      extras.empty() ? nullptr : find_extra(extras, kName, fmt::format("{} {}", key, kMarkupExtra));
  return kept && parse_html(*kept).text == text ? *kept : to_html(text);
}

void keep_unknown(const Json& object, std::string_view prefix, Extras& extras) {
  for (const auto& [key, member] : object.members()) {
    if (!member.taken) extras.push_back({kName, std::string(prefix) + key, write_readable_json(member)});
  }
}

void restore_unknown(Json& object, std::string_view prefix, const Extras& extras) {
  const std::size_t own = object.members().size();
  for (const Extra& extra : extras) {
    if (extra.format != kName || !extra.name.starts_with(prefix)) continue;
    std::string key = extra.name.substr(prefix.size());
    if (std::ranges::count(std::span(object.members()).first(own), key, &Json::Member::first) > 0) continue;
    try {
      object.set(std::move(key), parse_json(extra.value, RepeatedKeys::Keep));
    } catch (const Error&) {
      throw Error(fmt::format("the ipuz field {} that this document kept is not JSON", in_quotes(extra.name)));
    }
  }
}

}  // namespace gridwright::formats::ipuz

namespace gridwright::formats {

Format ipuz_format() { return {ipuz::kName, "ipuz", {".ipuz"}, ipuz::recognises, ipuz::read, ipuz::write}; }

}  // namespace gridwright::formats
