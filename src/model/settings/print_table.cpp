#include "model/settings/table.hpp"

namespace gridwright {

void add_print_settings(SettingTable& table) {
  add_field(table, "print.paper", FIELD(settings.print.paper), "Paper size");
}

}  // namespace gridwright
