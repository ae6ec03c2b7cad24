#include "base/error.hpp"
#include "model/settings/table.hpp"

#define THEME(path) FIELD(puzzle.theme.path)

namespace gridwright {
namespace {

SettingValue palette_of(const Document& document) {
  std::vector<std::string> names;
  names.reserve(document.puzzle.theme.colors.palette.size());
  for (const Color color : document.puzzle.theme.colors.palette) names.push_back(to_hex(color));
  return names;
}

void set_palette(Document& document, const SettingValue& value) {
  std::vector<Color> palette;
  for (const std::string& name : std::get<std::vector<std::string>>(value)) {
    const std::optional<Color> color = parse_color(name);
    if (!color) throw Error("color.palette takes colours, by name or as #RRGGBB, not \"" + name + "\"");
    palette.push_back(*color);
  }
  document.puzzle.theme.colors.palette = std::move(palette);
}

void add_colors(SettingTable& table) {
  add_field(table, "color.square", THEME(colors.square), "Colour of letter squares");
  add_field(table, "color.block", THEME(colors.block), "Colour of blocks");
  add_field(table, "color.border", THEME(colors.border), "Colour of grid lines");
  add_field(table, "color.bar", THEME(colors.bar), "Colour of bars and arrows");
  add_field(table, "color.letter", THEME(colors.letter), "Colour of letters, and of clues in squares");
  add_field(table, "color.number", THEME(colors.number), "Colour of numbers");
  add_field(table, "color.clue_square", THEME(colors.clue_square), "Colour of squares that hold clues");
  add_field(table, "color.pencil", THEME(colors.pencil), "Colour of pencilled letters");
  add_field(table, "color.wrong_letter", THEME(colors.wrong_letter), "Colour of letters marked wrong");
  add_field(table, "color.focused_square", THEME(colors.focused_square), "Colour of the focused entry's squares");
  add_field(table, "color.focused_block", THEME(colors.focused_block), "Colour of the blocks that end it");
  add_field(table, "color.selection", THEME(colors.selection), "Colour of selected squares");
  add_field(table, "color.unclued", THEME(colors.unclued), "Colour of entries that have no clue yet");
  table.push_back({.key = "color.palette",
                   .help = "Your own colours, offered when picking one",
                   .type = SettingType::List,
                   .get = palette_of,
                   .set = set_palette});
}

void add_type(SettingTable& table) {
  add_field(table, "font.letters", THEME(fonts.letters), "Font family of letters in the grid");
  add_field(table, "font.numbers", THEME(fonts.numbers), "Font family of numbers in the grid");
  add_field(table, "font.cell_clues", THEME(fonts.cell_clues), "Font family of clues in squares");
  add_field(table, "size.letter", THEME(proportions.letter), "Type size of letters, as a fraction of a square",
            {0.1, 1});
  add_field(table, "size.number", THEME(proportions.number), "Type size of numbers, as a factor of size.letter",
            {0.1, 1});
  add_field(table, "size.cell_clue", THEME(proportions.cell_clue),
            "Largest type size of clues in squares, as a factor of size.letter", {0.1, 1});
  add_field(table, "size.border", THEME(proportions.border), "Width of grid lines, as a factor of size.letter",
            {0, 0.5});
  add_field(table, "size.bar", THEME(proportions.bar), "Width of bars, as a factor of size.letter", {0, 0.5});
  add_field(table, "size.arrow", THEME(proportions.arrow), "Width of arrows' lines, as a factor of size.letter",
            {0, 0.5});
  add_field(table, "size.spacing", THEME(proportions.spacing), "Gap between squares, as a factor of size.letter",
            {0, 0.5});
}

void add_arrows(SettingTable& table) {
  add_field(table, "arrow.stem", THEME(arrows.stem), "Length of a straight arrow's stem, in squares", {0, 1});
  add_field(table, "arrow.head_width", THEME(arrows.head_width), "Width of an arrow's head, in squares", {0, 1});
  add_field(table, "arrow.head_length", THEME(arrows.head_length), "Length of an arrow's head, in squares", {0, 1});
  add_field(table, "arrow.bend_start", THEME(arrows.bend_start), "Length of a bent arrow before its bend, in squares",
            {0, 1});
  add_field(table, "arrow.bend_end", THEME(arrows.bend_end), "Length of a bent arrow after its bend, in squares",
            {0, 1});
  add_field(table, "arrow.bend_side_offset", THEME(arrows.bend_side_offset),
            "How far from its square's side a bent arrow starts, in squares", {0, 1});
}

void add_cells(SettingTable& table) {
  add_field(table, "grid.cell_pixels", THEME(cell_pixels),
            "Side of a square on screen and in images, at 96 to the inch", {1, 1000});
  add_field(table, "grid.clue_divider", THEME(clue_divider),
            "Length of the line between two clues in a square, as a fraction of its width", {0, 1});
  add_field(table, "grid.thick_border", THEME(thick_border), "Draw a heavy line round the grid");
  add_field(table, "grid.italian_blocks", THEME(italian_blocks), "Draw blocks inset, with a margin of square colour");
  add_field(table, "grid.transparent", THEME(transparent), "Let pictures behind the grid show through its squares");
  add_field(table, "grid.hide_if_empty", THEME(hide_if_empty), "Leave out squares that have no solution");
}

}  // namespace

void add_theme_settings(SettingTable& table) {
  add_colors(table);
  add_type(table);
  add_arrows(table);
  add_cells(table);
}

}  // namespace gridwright
