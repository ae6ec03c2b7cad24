#include "base/limits.hpp"
#include "model/settings/table.hpp"

namespace gridwright {

void add_fill_settings(SettingTable& table) {
  add_field(table, "fill.min_score", FIELD(settings.fill.min_score), "Lowest score of a word that the filler may use",
            {-1000000, 1000000});
  add_field(table, "fill.max_shared", FIELD(settings.fill.max_shared),
            "Longest run of letters that two entries may share; 0 for any", {0, kMaxWordLength});
}

}  // namespace gridwright
