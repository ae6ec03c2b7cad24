#include "model/settings/table.hpp"

namespace gridwright {

void add_puzzle_settings(SettingTable& table) {
  add_field(table, "title", FIELD(puzzle.metadata.title), "The puzzle's title");
  add_field(table, "author", FIELD(puzzle.metadata.author), "Its constructor or setter");
  add_field(table, "copyright", FIELD(puzzle.metadata.copyright), "Its copyright line");
  add_field(table, "date", FIELD(puzzle.metadata.date), "Its date, as YYYY-MM-DD");
  add_choice(table, "numbering", FIELD(puzzle.numbering.scheme), "How squares are numbered",
             {"normal", "sequential", "coded", "none"});
  add_field(table, "enumerations", FIELD(puzzle.automatic_enumerations),
            "Give every clue its word lengths, as in (4,3)");
}

}  // namespace gridwright
