// XWord Info's JSON, in which the New York Times's puzzles are archived.
#include <fmt/core.h>

#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/builtin.hpp"
#include "formats/publishers/publishers.hpp"
#include "formats/support/text.hpp"

namespace gridwright::formats::publishers {
namespace {

class XwordInfoReader {
 public:
  XwordInfoReader(const Json& json, const ReadOptions& options) : json_(json), loaded_(start_loading(options)) {}

  Loaded read() {
    puzzle_.rules = Crossword{.diagramless = ascii_lower(json_.peek("type").text()) == "diagramless"};
    puzzle_.metadata = {.title = line_of(json_.peek("title")),
                        .author = line_of(json_.peek("author")),
                        .editor = line_of(json_.peek("editor")),
                        .copyright = line_of(json_.peek("copyright")),
                        .publisher = line_of(json_.peek("publisher")),
                        .date = from_american_date(line_of(json_.peek("date"))),
                        .notes = html_of(json_.peek("notepad")),
                        .explanation = html_of(json_.peek("jnotes"))};
    read_grid();
    Assembler assembler(puzzle_);
    for (const Axis axis : {Axis::Across, Axis::Down}) read_clues(axis, assembler);
    for (const Path& run : assembler.runs()) {
      if (std::ranges::any_of(run, [&](Pos pos) { return !clued_[axis_of(run) == Axis::Down][pos]; }))
        assembler.add_entry(run);
    }
    assembler.finish();
    return std::move(loaded_);
  }

 private:
  /// The items of a list that has one for each cell; none if the file lacks it.
  const Json::Array& by_cell(const char* key) const {
    const Json::Array& items = json_.peek(key).items();
    if (std::ssize(items) == grid_.width() * grid_.height() || (items.empty() && key != std::string_view("grid")))
      return items;
    throw Error(fmt::format("\"{}\" has {}, but \"size\" says {}x{}", key, counted(items.size(), "square"),
                            grid_.width(), grid_.height()));
  }

  void read_grid() {
    grid_ = grid_of(json_.peek("size").peek("cols"), json_.peek("size").peek("rows"));
    clued_[0] = clued_[1] = {grid_.width(), grid_.height()};
    const Json::Array &cells = by_cell("grid"), &numbers = by_cell("gridnums"), &circles = by_cell("circles"),
                      &right_bars = by_cell("rbars"), &lower_bars = by_cell("bbars");
    for (std::size_t at = 0; const Pos pos : grid_.positions()) {
      const auto number_in = [&](const Json::Array& list) { return list.empty() ? 0 : list[at].integer().value_or(0); };
      Cell& cell = grid_[pos];
      cells[at].text() == "." ? void(cell.kind = CellKind::Block) : set_solution(cell, cells[at].text());
      if (number_in(numbers) > 0) starts_.emplace(*(cell.label = numbers[at].text()), pos);
      if (numbers.empty()) cell.label.reset();
      if (number_in(circles) > 0 && json_.peek("shadecircles").text() == "true") {
        cell.style.fill = kShade;
      } else if (number_in(circles) > 0) {
        cell.style.shape = Shape::Circle;
      }
      if (number_in(right_bars) > 0) set_bar(grid_, pos, Side::Right);
      if (number_in(lower_bars) > 0) set_bar(grid_, pos, Side::Bottom);
      ++at;
    }
  }

  /// The cells from a numbered one that spell the answer, in a straight line over any blocks; none if they don't.
  Path spelling_out(const std::string& number, Axis axis, std::string_view answer) const {
    Path path;
    const auto start = starts_.find(number);
    if (start == starts_.end()) return path;
    for (Pos pos = start->second; !answer.empty();
         pos = step(pos, axis == Axis::Across ? Direction::Right : Direction::Down)) {
      if (!grid_.contains(pos) || !answer.starts_with(grid_[pos].solution)) return {};
      answer.remove_prefix(grid_[pos].solution.size());
      if (is_letter(grid_, pos)) path.push_back(pos);
    }
    return path;
  }

  void read_clues(Axis axis, Assembler& assembler) {
    const std::string key = ascii_lower(axis_name(axis));
    const Json::Array &lines = json_.peek("clues").peek(key).items(),
                      &answers = json_.peek("answers").peek(key).items();
    for (std::size_t at = 0; at < lines.size(); ++at) {
      const std::string_view line = trim(lines[at].text());
      const std::size_t stop = line.find_first_not_of("0123456789");
      if (stop == 0 || stop == std::string_view::npos || line[stop] != '.')
        throw Error(fmt::format("{} clue {}, {}, should start with its number", key, at + 1, in_quotes(line)));
      const std::string number(line.substr(0, stop));
      Clue clue{.label = number, .text = html_of(line.substr(stop + 1))};
      const std::string answer =
          answers.size() == lines.size() ? to_upper(replace_all(answers[at].text(), " ", "")) : "";
      const Path* run = assembler.run_labelled(number, axis);
      const bool agrees = run && (answer.empty() || solution_of(puzzle_, *run, "") == answer);
      Path path = agrees ? *run : spelling_out(number, axis, answer);
      if (path.empty()) {
        if (run) path = *run;
        clue.answer = answer;
        loaded_.warnings.push_back(
            {{},
             run ? fmt::format("{} {} is listed as {}, but the grid has {}", number, axis_name(axis), in_quotes(answer),
                               in_quotes(solution_of(puzzle_, path)))
                 : fmt::format("the grid has no {} {}, so its clue is tied to no squares", number, axis_name(axis))});
      }
      for (const Pos pos : path) clued_[axis == Axis::Down][pos] = 1;
      assembler.add_clue(list_for(puzzle_, role_of(axis)), std::move(clue), assembler.split_into_runs(path));
    }
  }

  const Json& json_;
  Loaded loaded_;
  Puzzle& puzzle_ = loaded_.document.puzzle;
  Grid<Cell>& grid_ = puzzle_.grid;
  std::map<std::string, Pos> starts_;
  Grid<int> clued_[2];
};

bool is_xword_info(std::string_view bytes) { return mentions_keys(bytes, {"size", "cols", "grid", "clues", "across"}); }

Loaded read_xword_info(std::string_view bytes, const ReadOptions& options) {
  const Json root = parse(bytes, options);
  return XwordInfoReader(object_with(root, {"size", "grid", "clues"}), options).read();
}

}  // namespace

Format xword_info_format() { return {"xwordinfo", "XWord Info's JSON", {}, is_xword_info, read_xword_info}; }

}  // namespace gridwright::formats::publishers
