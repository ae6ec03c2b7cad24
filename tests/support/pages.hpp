#pragma once

#include <initializer_list>
#include <string>
#include <vector>

#include "layout/shapes.hpp"
#include "model/document.hpp"

// Making pages, and looking at what is on them.
namespace gridwright::testing {

using Assignments = std::initializer_list<std::string_view>;
using Strings = std::vector<std::string>;

Document with(Document document, Assignments assignments);
/// ring_puzzle, with a title and an author.
Document ring();
/// A full-sized American grid of seeded letters, with clues of about so many words.
Document daily(std::uint64_t seed = 1, int words = 4);
Document example(const std::string& name);

std::vector<layout::Page> pages_of(const Document& document, Assignments assignments = {});
/// Fails the test unless there is exactly one.
layout::Page page_of(const Document& document, Assignments assignments = {});
/// The grid alone, with cells of kSquare points.
layout::Page grid_of(const Document& document, Assignments assignments = {});
inline constexpr double kCellSize = 75;

template <typename Kind>
std::vector<Kind> all(const layout::Page& page) {
  std::vector<Kind> found;
  for (const layout::PageShape& shape : page.shapes) {
    if (const auto* wanted = std::get_if<Kind>(&shape)) found.push_back(*wanted);
  }
  return found;
}

std::vector<layout::Text> texts(const layout::Page& page, layout::TextRole role);
Strings words(const layout::Page& page, layout::TextRole role);
/// All of its text, with a space after each piece.
std::string text_of(const layout::Page& page);
/// The first piece that is exactly this. Throws if there is none.
layout::Text find_text(const layout::Page& page, std::string_view text);
/// The colour of the last fill under the middle of a cell of grid_of's page.
std::optional<Color> color_at(const layout::Page& page, Pos pos);
/// Round all of its fills.
layout::Box grid_box(const layout::Page& page);

/// Each text that overlaps another, leaves its frame or the page, or is a heading with nothing under it.
Strings flaws_of(const layout::Page& page);

/// A PNG of one colour.
SharedBytes plain_png(int side, Color color);

}  // namespace gridwright::testing
