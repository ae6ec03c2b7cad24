#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/color.hpp"
#include "model/ids.hpp"

namespace gridwright {

struct ThemeColors {
  Color square = kWhite, block = kBlack, border = kBlack, bar = kBlack;
  Color letter = kBlack, number = kBlack, clue_square = kWhite;
  // For solving and editing.
  Color pencil = rgb(0x707070), wrong_letter = rgb(0xC62828);
  Color focused_square = rgb(0xCFE5FF), focused_block = rgb(0x1F3A5F), selection = rgb(0xFFE066);
  Color unclued = rgb(0xFFF1D6);
  std::vector<Color> palette;  // the user's own, offered when picking a colour
  bool operator==(const ThemeColors&) const = default;
};

/// Family names; empty means the built-in choice.
struct ThemeFonts {
  std::string letters, numbers, cell_clues;
  bool operator==(const ThemeFonts&) const = default;
};

/// The letter size is a fraction of a cell; the rest are factors of the letter size.
struct Proportions {
  double letter = 0.62;
  double number = 0.46, cell_clue = 0.34, border = 0.04, bar = 0.18, arrow = 0.06, spacing = 0;
  bool operator==(const Proportions&) const = default;
};

/// Fractions of a cell.
struct ArrowShape {
  double stem = 0.1, head_width = 0.2, head_length = 0.14;
  double bend_start = 0.22, bend_end = 0.2, bend_side_offset = 0.2;
  bool operator==(const ArrowShape&) const = default;
};

/// How a puzzle looks wherever it is shown. A cell's own style overrides it.
struct Theme {
  ThemeColors colors;
  ThemeFonts fonts;
  Proportions proportions;
  ArrowShape arrows;
  int cell_pixels = 21;
  double clue_divider = 1;  // the length of the line between two clues in one cell, as a fraction of its width
  bool thick_border = false;
  bool italian_blocks = false;  // inset, with a margin of square colour
  bool transparent = false, hide_if_empty = false;
  std::optional<PictureId> square_picture, block_picture;
  bool operator==(const Theme&) const = default;
};

}  // namespace gridwright
