#include "formats/publishers/publishers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>

#include "base/encoding.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/support/html.hpp"
#include "formats/support/text.hpp"

namespace gridwright::formats::publishers {

bool mentions_keys(std::string_view bytes, Keys keys) {
  if (!text_head(bytes, 256).starts_with('{')) return false;
  const std::string decoded = marked_encoding(bytes).empty() ? "" : preview_text(bytes);
  const std::string_view text = decoded.empty() ? bytes : decoded;
  const auto mentions = [&](std::string_view key) { return contains(text, fmt::format("\"{}\"", key)); };
  return std::ranges::all_of(keys, mentions) && !(mentions("kind") && contains(text, "ipuz.org"));
}

const Json& object_with(const Json& root, Keys keys) {
  std::vector<const Json*> queue{&root};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Json& json = *queue[next];
    if (std::ranges::all_of(keys, [&](std::string_view key) { return !json.peek(key).is_null(); })) return json;
    for (const auto& [key, member] : json.members()) queue.push_back(&member);
    if (!json.items().empty()) queue.push_back(&json.items().front());
  }
  const std::vector<std::string> names(keys.begin(), keys.end());
  throw Error(fmt::format("the JSON holds no puzzle: nothing in it has \"{}\"", join(names, "\" and \"")));
}

Json parse(std::string_view bytes, const ReadOptions& options) {
  return parse_json(read_text(bytes, options), RepeatedKeys::Keep);
}

RichText html_of(const Json& value) {
  std::string html = replace_all(value.text(), "\u00AD", "");
  remove_control_characters(html);
  return parse_html(html).text;
}

std::string line_of(const Json& value) { return collapse_space(html_of(value).plain()); }

std::string date_of(const Json& milliseconds) {
  using namespace std::chrono;
  constexpr std::int64_t kYear9000 = 221'845'392'000'000;
  const std::int64_t time = milliseconds.integer().value_or(0);
  if (time == 0 || time > kYear9000 || time < -kYear9000 / 10) return {};
  // A publisher's midnight may be the evening before in Greenwich.
  const year_month_day date{floor<days>(sys_time<std::chrono::milliseconds>(std::chrono::milliseconds(time)) + 2h)};
  return fmt::format("{}-{:02}-{:02}", int{date.year()}, unsigned{date.month()}, unsigned{date.day()});
}

Grid<Cell> grid_of(const Json& width, const Json& height) {
  if (!width.integer() || !height.integer()) throw Error("the grid's width and height should be whole numbers");
  Grid<Cell> grid = new_grid(*width.integer(), *height.integer());
  for (Cell& cell : grid) cell.label = "";
  return grid;
}

Pos cell_at(const Grid<Cell>& grid, const Json& x, const Json& y, std::string_view what) {
  const auto place = [](const Json& number) {
    return static_cast<int>(std::clamp<std::int64_t>(number.integer().value_or(-1), -1, kMaxGridSide));
  };
  const Pos pos{place(y), place(x)};
  if (!grid.contains(pos)) throw Error(fmt::format("{} names a square that is not in the grid", what));
  return pos;
}

Path straight_run(const Grid<Cell>& grid, Pos start, Axis axis, const Json& length, std::string_view what) {
  Path path;
  const std::int64_t cells = length.integer().value_or(0);
  for (Pos pos = start; std::ssize(path) < cells;
       pos = step(pos, axis == Axis::Across ? Direction::Right : Direction::Down)) {
    if (!grid.contains(pos)) throw Error(fmt::format("{} runs off the grid", what));
    path.push_back(pos);
  }
  if (path.empty()) throw Error(fmt::format("{} has no length", what));
  return path;
}

void set_solution(Cell& cell, std::string_view text) {
  if (text.size() > kLongestRebus) throw Error(fmt::format("a square is over the limit of {} bytes", kLongestRebus));
  cell.solution = to_upper(trim(text));
  remove_control_characters(cell.solution);
  const std::vector<std::string_view> words = split(cell.solution, '/');
  if (words.size() > 1 && std::ranges::count(words, "") == 0) cell.alternatives.assign(words.begin(), words.end());
}

ClueList& list_titled(Puzzle& puzzle, const std::string& title) {
  constexpr std::size_t kMostLists = 100;
  if (const std::optional<Axis> axis = axis_named(title)) return list_for(puzzle, role_of(*axis));
  const auto found = std::ranges::find(puzzle.clue_lists, RichText(title), &ClueList::title);
  if (found != puzzle.clue_lists.end()) return *found;
  if (puzzle.clue_lists.size() >= kMostLists)
    throw Error(fmt::format("the file has over {} lists of clues", kMostLists));
  return puzzle.clue_lists.emplace_back(ClueList{.title = RichText(title)});
}

}  // namespace gridwright::formats::publishers
