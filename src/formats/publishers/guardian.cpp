// The Guardian's JSON. It lists entries, and the cells that none covers are blocks.
#include <fmt/core.h>

#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/builtin.hpp"
#include "formats/publishers/publishers.hpp"
#include "formats/support/text.hpp"

namespace gridwright::formats::publishers {
namespace {

Axis axis_of_entry(const Json& entry) { return axis_named(entry.peek("direction").text()).value_or(Axis::Across); }

std::string name_of(const Json& entry) { return line_of(entry.peek("number")) + " " + axis_name(axis_of_entry(entry)); }

Path place_entry(const Json& entry, Loaded& loaded) {
  Grid<Cell>& grid = loaded.document.puzzle.grid;
  const std::string name = name_of(entry);
  const Pos start = cell_at(grid, entry.peek("position").peek("x"), entry.peek("position").peek("y"), name);
  Path path = straight_run(grid, start, axis_of_entry(entry), entry.peek("length"), name);
  std::vector<std::string> letters = graphemes(to_upper(replace_all(line_of(entry.peek("solution")), " ", "")));
  if (!letters.empty() && letters.size() != path.size()) {
    loaded.warnings.push_back({{}, fmt::format("the answer to {} does not fit its squares, and is left out", name)});
    letters.clear();
  }
  grid[start].label = line_of(entry.peek("number"));
  for (const Pos pos : path) grid[pos].kind = CellKind::Letter;
  for (std::size_t at = 0; at < letters.size(); ++at) {
    Cell& cell = grid[path[at]];
    if (cell.solution.empty()) cell.solution = letters[at];
    if (cell.solution == letters[at]) continue;
    cell.alternatives = {letters[at]};
    cell.differs_down = true;
    if (axis_of_entry(entry) == Axis::Across) std::swap(cell.solution, cell.alternatives[0]);
    loaded.warnings.push_back({{}, fmt::format("{} has one letter across and another down", to_string(path[at]))});
  }
  return path;
}

/// The text ends with its enumeration.
Clue read_clue(const Json& entry) {
  const std::string source(trim(entry.peek("clue").text()));
  const std::size_t open = source.ends_with(')') ? source.rfind('(') : std::string::npos;
  const std::string inside = open == std::string::npos ? "" : source.substr(open + 1, source.size() - open - 2);
  const bool is_lengths =
      !inside.empty() && is_digit(inside[0]) && inside.find_first_not_of("0123456789,-'. ") == std::string::npos;
  return {.label = line_of(entry.peek(entry.find("humanNumber") ? "humanNumber" : "number")),
          .enumeration = is_lengths ? std::optional(replace_all(inside, ", ", ",")) : std::nullopt,
          .text = html_of(is_lengths ? source.substr(0, open) : source)};
}

bool is_guardian(std::string_view bytes) { return mentions_keys(bytes, {"entries", "dimensions", "cols", "position"}); }

Loaded read_guardian(std::string_view bytes, const ReadOptions& options) {
  const Json root = parse(bytes, options);
  const Json& json = object_with(root, {"entries", "dimensions"});
  Loaded loaded = start_loading(options);
  Puzzle& puzzle = loaded.document.puzzle;
  puzzle.metadata = {.title = line_of(json.peek("name")),
                     .author = line_of(json.peek("creator").peek("name")),
                     .date = date_of(json.peek("date")),
                     .instructions = html_of(json.peek("instructions"))};
  puzzle.grid = grid_of(json.peek("dimensions").peek("cols"), json.peek("dimensions").peek("rows"));
  for (Cell& cell : puzzle.grid) cell.kind = CellKind::Block;
  const Json::Array& entries = json.peek("entries").items();
  std::vector<Path> paths;
  std::map<std::string, std::size_t> by_id;
  std::size_t cells = 0;
  for (const Json& entry : entries) {
    by_id.emplace(entry.peek("id").text(), paths.size());
    check_item_count(cells += paths.emplace_back(place_entry(entry, loaded)).size(), "squares in entries");
  }
  Assembler assembler(puzzle);
  for (const Axis axis : {Axis::Across, Axis::Down}) list_for(puzzle, role_of(axis));
  for (std::size_t at = 0; at < entries.size(); ++at) {
    // Each part of a split answer names them all, in order.
    const Json::Array& group = entries[at].peek("group").items();
    std::vector<Path> parts{paths[at]};
    for (std::size_t part = 1; part < group.size() && group[0].text() == entries[at].peek("id").text(); ++part) {
      const auto found = by_id.find(group[part].text());
      if (found == by_id.end())
        throw Error(
            fmt::format("{} goes on at {}, which is missing", name_of(entries[at]), in_quotes(group[part].text())));
      check_item_count(cells += parts.emplace_back(paths[found->second]).size(), "squares in entries");
    }
    assembler.add_clue(list_for(puzzle, role_of(axis_of_entry(entries[at]))), read_clue(entries[at]), parts);
  }
  assembler.find_links();
  assembler.finish();
  return loaded;
}

}  // namespace

Format guardian_format() { return {"guardian", "The Guardian's JSON", {}, is_guardian, read_guardian}; }

}  // namespace gridwright::formats::publishers
