#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/strings.hpp"
#include "formats/ipuz/ipuz.hpp"
#include "formats/support/html.hpp"
#include "formats/support/text.hpp"
#include "model/kinds.hpp"

namespace gridwright::formats::ipuz {
namespace {

/// Blanks out "ipuz(" and ")", so that places in the file stay as they are.
void unwrap(std::string& text) {
  if (!trim(text).starts_with("ipuz(")) return;
  text.replace(text.find("ipuz("), 5, 5, ' ');
  const std::size_t last = text.find_last_not_of(" \t\n;");
  if (last != std::string::npos && text[last] == ')') text.resize(last);
}

/// Kinds that say more than the model does are kept.
Rules read_kind(const Json& root, Extras& extras) {
  const Json& kind = root.take("kind");
  if (kind.is_null()) throw Error("this JSON has no \"kind\", so it is not an ipuz puzzle");
  std::optional<Rules> rules;
  for (const Json& item : kind.is_array() ? std::span(kind.items()) : std::span(&kind, 1)) {
    const std::string uri = ascii_lower(item.text().substr(0, item.text().find('#')));
    const std::string_view name = std::string_view(uri).substr(uri.rfind('/') + 1);
    // The last word of each address is also our own name for the kind.
    const auto known = std::ranges::find(all_kinds(), name, &KindTraits::name);
    if (known == all_kinds().end()) extras.push_back({kName, ".kind", item.text()});
    if (known != all_kinds().end() && known->rules != Rules{}) rules = known->rules;
    if (!rules && contains(uri, "/crossword")) rules = Crossword{};
  }
  if (rules) return *rules;
  throw Error(fmt::format("Gridwright has no puzzles of the kind {}", in_quotes(write_readable_json(kind))));
}

void read_metadata(const Json& root, Puzzle& puzzle) {
  for (const auto& [key, member, is_html] : kTextFields) {
    const std::string& text = root.take(key).text();
    std::string& field = puzzle.metadata.*member = is_html ? parse_html(text).text.plain() : trim(text);
    if (contains(field, "\n")) field = collapse_space(field);
  }
  for (const auto& [key, member] : kRichFields) puzzle.metadata.*member = read_html(root.take(key), key, puzzle.extras);
  puzzle.metadata.date = from_american_date(trim(root.take("date").text()));
  if (const Json& origin = root.take("origin"); origin.is_scalar())
    puzzle.extras.push_back({kName, kOriginExtra, origin.text()});
}

void read_language(const Json& root, const ReadOptions& options, Puzzle& puzzle) {
  std::optional<Language> language;
  const std::string& locale = root.peek(kLocaleKey).text();
  const Language* preset = find_language(root.peek(kLanguageKey).text());
  if (!preset) preset = find_language(locale.substr(0, locale.find_first_of("_.@")));
  if (preset && preset != &english()) root.take(kLocaleKey);
  if (preset && (preset != &english() || root.find(kLanguageKey))) {
    root.take(kLanguageKey);
    language = *preset;
  } else if (const std::string& letters = root.peek("charset").text(); letters.size() < 4096) {
    language = language_of_letters(split_letters(letters));
    if (language) root.take("charset");
  }
  if (language && !options.language) puzzle.language = *language;
}

/// The size of a zone that is a filled rectangle on a multiple of its own size, as a box is.
std::optional<Sudoku> box_of(const Json& zone) {
  std::vector<std::int64_t> numbers;  // column, row, column, row...
  const Json& cells = zone.is_array() ? zone : zone.peek("cells");
  for (const Json& number : zone.peek("rect").items()) numbers.push_back(number.integer().value_or(0));
  for (const Json& cell : cells.items()) {
    for (const Json& number : cell.items()) numbers.push_back(number.integer().value_or(0));
  }
  std::set<std::int64_t> ends[2];
  for (std::size_t i = 0; i < numbers.size(); ++i)
    ends[i % 2].insert(std::clamp<std::int64_t>(numbers[i], 0, kMaxGridSide));
  if (ends[1].empty()) return std::nullopt;
  const auto length = [&](int axis) { return static_cast<int>(*ends[axis].rbegin() - *ends[axis].begin()) + 1; };
  if (cells.is_array() && std::ssize(cells.items()) != length(0) * length(1)) return std::nullopt;
  return Sudoku{length(0), length(1)};
}

Sudoku read_boxes(const Json& root, int size) {
  if (!root.peek("cages").items().empty())
    throw Error("\"cages\" make this a killer sudoku, which Gridwright doesn't have");
  const bool has_boxes = root.take("boxes").text() != "false";
  const std::vector<Json>& zones = root.take("zones").items();
  if (zones.empty()) return has_boxes ? usual_boxes(size) : Sudoku{size, 1};
  const std::optional<Sudoku> box = box_of(zones[0]);
  const bool regular = box && box->box_width * box->box_height == size && std::ssize(zones) == size &&
                       std::ranges::all_of(zones, [&](const Json& zone) { return box_of(zone) == box; });
  if (!regular) throw Error("\"zones\" are not all boxes of one size, and Gridwright has no irregular sudoku");
  return *box;
}

}  // namespace

Loaded read(std::string_view bytes, const ReadOptions& options) {
  std::string text = read_text(bytes, options);
  unwrap(text);
  const Json root = parse_json(text, RepeatedKeys::Keep);
  Loaded loaded = start_loading(options);
  Puzzle& puzzle = loaded.document.puzzle;
  root.take("version");
  puzzle.rules = read_kind(root, puzzle.extras);
  read_metadata(root, puzzle);
  read_language(root, options, puzzle);
  read_grid(root, loaded);
  if (boxes_of(puzzle.rules)) puzzle.rules = read_boxes(root, puzzle.grid.width());
  read_clues(root, loaded);
  keep_unknown(root, kOwn, puzzle.extras);
  return loaded;
}

}  // namespace gridwright::formats::ipuz
