#pragma once

#include <array>
#include <string>

#include "layout/shapes.hpp"
#include "web/edition.hpp"

namespace gridwright::web {

struct ThemeColor {
  layout::ColorRole member;
  std::string_view name;  // as settings and scripts have it; the CSS variable is --gw-NAME, with hyphens
};

inline constexpr std::array<ThemeColor, 13> kThemeColors{{{&ThemeColors::square, "square"},
                                                          {&ThemeColors::block, "block"},
                                                          {&ThemeColors::border, "border"},
                                                          {&ThemeColors::bar, "bar"},
                                                          {&ThemeColors::letter, "letter"},
                                                          {&ThemeColors::number, "number"},
                                                          {&ThemeColors::clue_square, "clue_square"},
                                                          {&ThemeColors::pencil, "pencil"},
                                                          {&ThemeColors::wrong_letter, "wrong_letter"},
                                                          {&ThemeColors::focused_square, "focused_square"},
                                                          {&ThemeColors::focused_block, "focused_block"},
                                                          {&ThemeColors::selection, "selection"},
                                                          {&ThemeColors::unclued, "unclued"}}};

std::string css_variable(const ThemeColor& color);

/// Whether the grid has no colour or picture of the setter's choosing, so that dark mode may change all its colours.
bool has_plain_colors(const Puzzle& puzzle);

/// The CSS declarations that fit the style sheets to this puzzle. `board` is its drawing's size, in cells.
std::string theme_declarations(const Edition& edition, layout::Size board);

}  // namespace gridwright::web
