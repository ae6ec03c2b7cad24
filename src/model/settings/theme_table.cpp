#include "model/settings/table.hpp"

namespace gridwright {

void add_theme_settings(SettingTable& table) {
  add_field(table, "color.square", FIELD(puzzle.theme.colors.square), "Colour of letter squares");
  add_field(table, "color.block", FIELD(puzzle.theme.colors.block), "Colour of blocks");
}

}  // namespace gridwright
