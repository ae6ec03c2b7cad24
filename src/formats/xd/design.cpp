#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/xd/xd.hpp"

namespace gridwright::formats::xd {
namespace {

constexpr std::size_t kLongestRule = 500;

/// Each selector's declarations, parted by semicolons.
std::map<std::string, std::string> read_rules(std::string_view sheet, const Location& place) {
  std::map<std::string, std::string> rules;
  for (std::size_t open = 0; (open = sheet.find('{')) != std::string_view::npos;) {
    const std::size_t close = sheet.find('}', open);
    if (close == std::string_view::npos) throw Error(place, "a { in this style sheet is never closed");
    for (const std::string_view selector : split(sheet.substr(0, open), ',')) {
      std::string& rule = rules[std::string(trim(selector))];
      if (rule.size() + close - open > kLongestRule)
        throw Error(place, fmt::format("a style is over the limit of {} characters", kLongestRule));
      rule += replace_all(sheet.substr(open + 1, close - open - 1), "\n", ";") + ";";
    }
    sheet.remove_prefix(close + 1);
  }
  return rules;
}

void apply_rule(std::string_view rule, Grid<Cell>& grid, Pos pos) {
  Cell& cell = grid[pos];
  for (const std::string_view declaration : split(rule, ';')) {
    const std::size_t colon = declaration.find(':');
    if (colon == std::string_view::npos) continue;
    const std::string name = ascii_lower(trim(declaration.substr(0, colon)));
    const std::string_view value = trim(declaration.substr(colon + 1));
    if (name == "background" && value == "circle") {
      cell.style.shape = Shape::Circle;
    } else if (is_one_of(name, {"background", "background-light"}) && parse_color(value)) {
      cell.style.fill = parse_color(value);
    } else if (is_one_of(name, {"bar-top", "bar-left"})) {
      if (value == "true") set_bar(grid, pos, name == "bar-top" ? Side::Top : Side::Left);
    } else {
      cell.extras.push_back({kName, std::string(kStyle) + name, std::string(value)});
    }
  }
}

std::string rule_of(const Cell& cell, bool with_circles) {
  std::vector<std::string> declarations;
  if (with_circles && cell.style.shape) declarations.emplace_back("background: circle");
  if (cell.style.fill) declarations.push_back("background-light: " + to_hex(*cell.style.fill));
  if (cell.bars.top) declarations.emplace_back("bar-top: true");
  if (cell.bars.left) declarations.emplace_back("bar-left: true");
  for (const Extra& extra : cell.extras) {
    const bool is_safe = (extra.name + extra.value).find_first_of("{}<;\n") == std::string::npos;
    if (extra.name.starts_with(kStyle) && is_safe)
      declarations.push_back(extra.name.substr(kStyle.size()) + ": " + extra.value);
  }
  return join(declarations, "; ");
}

/// Capitals, then CJK ideographs, of which there are enough for any grid that people make.
std::string selector(std::size_t index) {
  constexpr std::size_t kIdeographs = 20000;
  if (index >= 26 + kIdeographs) throw Error("xd can't hold so many different styles of square");
  return to_utf8(static_cast<char32_t>(index < 26 ? 'A' + index : 0x4E00 + index - 26));
}

}  // namespace

void read_design(std::span<const Line> lines, Grid<Cell>& grid) {
  if (lines.empty()) return;
  const auto last = std::ranges::find_if(lines, [](const Line& line) { return contains(line.text, "</style>"); });
  if (last == lines.end()) throw Error(lines[0].place(), "the design has no <style> ending in </style>");
  const std::string sheet = replace_all(join_lines({lines.begin(), last + 1}), "<style>", "");
  const std::map<std::string, std::string> rules = read_rules(sheet, lines[0].place());
  if (last + 1 == lines.end()) throw Error(last->place(), "the design has no grid");
  const Grid<std::string> selectors = character_grid({last + 1, lines.end()});
  if (selectors.width() != grid.width() || selectors.height() != grid.height()) {
    throw Error(last[1].place(), fmt::format("the design is {}x{}, but the grid is {}x{}", selectors.width(),
                                             selectors.height(), grid.width(), grid.height()));
  }
  for (const Pos pos : grid.positions()) {
    if (const auto rule = rules.find(selectors[pos]); rule != rules.end()) apply_rule(rule->second, grid, pos);
  }
}

std::string write_design(const Grid<Cell>& grid, bool with_circles) {
  std::map<std::string, std::string> selectors;
  std::string sheet, rows;
  for (const Pos pos : grid.positions()) {
    if (const std::string rule = rule_of(grid[pos], with_circles); rule.empty()) {
      rows += is_letter(grid, pos) ? '.' : '#';
    } else {
      const auto [known, is_new] = selectors.emplace(rule, selector(selectors.size()));
      if (is_new) sheet += fmt::format("{} {{ {} }}\n", known->second, rule);
      rows += known->second;
    }
    if (pos.col + 1 == grid.width()) rows += '\n';
  }
  return sheet.empty() ? "" : fmt::format("<style>\n{}</style>\n\n{}", sheet, rows);
}

}  // namespace gridwright::formats::xd
