#include "support/pages.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "base/random.hpp"
#include "formats/registry.hpp"
#include "layout/document_layout.hpp"
#include "model/entries.hpp"
#include "model/settings/setting.hpp"
#include "publish/print.hpp"
#include "support/files.hpp"
#include "support/puzzles.hpp"

namespace gridwright::testing {

using namespace layout;

namespace {

constexpr double kTolerance = 0.02;

bool holds(const Box& outer, const Box& inner) {
  return inner.x >= outer.x - kTolerance && inner.right() <= outer.right() + kTolerance &&
         inner.y >= outer.y - kTolerance && inner.bottom() <= outer.bottom() + kTolerance;
}

bool overlap(const Box& a, const Box& b) {
  return std::min(a.right(), b.right()) - std::max(a.x, b.x) > kTolerance &&
         std::min(a.bottom(), b.bottom()) - std::max(a.y, b.y) > kTolerance;
}

bool is_stranded(const Text& heading, const std::vector<Text>& all_texts) {
  return std::ranges::none_of(all_texts, [&](const Text& text) {
    return text.role != TextRole::Heading && text.role != TextRole::RunningHead && text.origin.y > heading.origin.y &&
           text.origin.y < heading.frame.bottom() && text.origin.x < heading.frame.right() &&
           text.bounds().right() > heading.frame.x;
  });
}

}  // namespace

Document with(Document document, Assignments assignments) {
  for (const std::string_view assignment : assignments) apply_assignment(document, assignment);
  return document;
}

Document ring() { return with({ring_puzzle()}, {"title=Ring", "author=A. Setter"}); }

Document daily(std::uint64_t seed, int words) {
  Strings rows{"....#.....#....", "....#.....#....", "....#.....#....", "...............",
               "###...#....#...", "......#...#....", ".....#...#.....", "....#.....#...."};
  for (int row = 6; row >= 0; --row) rows.emplace_back(rows[row].rbegin(), rows[row].rend());
  Random random(seed);
  for (std::string& row : rows) {
    for (char& cell : row) cell = cell == '.' ? static_cast<char>('A' + random.below(26)) : cell;
  }
  Document document{puzzle_from(rows)};
  const Strings vocabulary{"river", "of", "Italian", "small", "the", "instrument", "kind", "office", "in", "wading"};
  int id = 0;
  for (const Entry& entry : document.puzzle.entries) {
    std::string text = fmt::format("Clue{}", ++id);
    for (int i = random.between(0, 2 * words - 2); i > 0; --i) text += " " + random.pick(vocabulary);
    const ListRole role = axis_of(entry.cells) == Axis::Across ? ListRole::Across : ListRole::Down;
    list_for(document.puzzle, role).clues.push_back({.id = ClueId{id}, .entries = {entry.id}, .text = RichText(text)});
  }
  document.puzzle.metadata.title = fmt::format("Daily {}", seed);
  return document;
}

Document example(const std::string& name) { return load_puzzle(project_path("examples/" + name)).document; }

std::vector<Page> pages_of(const Document& document, Assignments assignments) {
  return lay_out_document(with(document, assignments), shared_renderer()).pages;
}

Page page_of(const Document& document, Assignments assignments) {
  const std::vector<Page> pages = pages_of(document, assignments);
  if (pages.size() != 1) throw std::runtime_error(fmt::format("there are {} pages", pages.size()));
  return pages[0];
}

Page grid_of(const Document& document, Assignments assignments) {
  return lay_out_grid(with(with(document, {"grid.cell_pixels=100"}), assignments), shared_renderer()).pages[0];
}

std::vector<Text> texts(const Page& page, TextRole role) {
  std::vector<Text> found = all<Text>(page);
  std::erase_if(found, [&](const Text& text) { return text.role != role; });
  return found;
}

Strings words(const Page& page, TextRole role) {
  Strings found;
  for (const Text& text : texts(page, role)) found.push_back(text.text);
  return found;
}

std::string text_of(const Page& page) {
  std::string whole;
  for (const Text& text : all<Text>(page)) whole += text.text + (text.text.ends_with(' ') ? "" : " ");
  return whole;
}

Text find_text(const Page& page, std::string_view wanted) {
  for (const Text& text : all<Text>(page)) {
    if (text.text == wanted) return text;
  }
  throw std::runtime_error(fmt::format("no \"{}\" among: {}", wanted, text_of(page)));
}

std::optional<Color> color_at(const Page& page, Pos pos) {
  const Box middle{(pos.col + 0.5) * kCellSize, (pos.row + 0.5) * kCellSize, 0, 0};
  std::optional<Color> color;
  for (const Fill& fill : all<Fill>(page)) {
    if (holds(fill.box, middle)) color = fill.color;
  }
  return color;
}

Box grid_box(const Page& page) {
  double left = page.size.width, top = page.size.height, right = 0, bottom = 0;
  for (const Fill& fill : all<Fill>(page)) {
    left = std::min(left, fill.box.x);
    top = std::min(top, fill.box.y);
    right = std::max(right, fill.box.right());
    bottom = std::max(bottom, fill.box.bottom());
  }
  return {left, top, right - left, bottom - top};
}

Strings flaws_of(const Page& page) {
  Strings flaws;
  const std::vector<Text> found = all<Text>(page);
  const std::vector<Fill> fills = all<Fill>(page);
  std::vector<std::pair<Box, const Text*>> boxes;
  for (const Text& text : found) {
    const Box bounds = text.bounds();
    boxes.emplace_back(bounds, &text);
    if (!holds(text.frame, bounds)) flaws.push_back(text.text + " leaves its frame");
    if (!holds({0, 0, page.size.width, page.size.height}, text.frame)) flaws.push_back(text.text + " leaves the page");
    const bool in_column = text.frame.height > 3 * text.size;
    if (text.role == TextRole::Heading && in_column && is_stranded(text, found))
      flaws.push_back(text.text + " is stranded");
    const bool in_grid =
        text.role == TextRole::Number || text.role == TextRole::Letter || text.role == TextRole::CellClue;
    for (std::size_t i = 0; !in_grid && i < fills.size(); ++i) {
      if (overlap(fills[i].box, bounds)) flaws.push_back(text.text + " runs into the grid");
    }
  }
  std::ranges::sort(boxes, {}, [](const auto& entry) { return entry.first.y; });
  for (auto one = boxes.begin(); one != boxes.end(); ++one) {
    for (auto other = one + 1; other != boxes.end() && other->first.y < one->first.bottom(); ++other) {
      if (overlap(one->first, other->first)) flaws.push_back(one->second->text + " overlaps " + other->second->text);
    }
  }
  return flaws;
}

SharedBytes plain_png(int side, Color color) {
  return SharedBytes(shared_renderer().to_png({{10, 10}, {Fill{{0, 0, 10, 10}, color}}}, side, side, 72));
}

}  // namespace gridwright::testing
