#pragma once

namespace gridwright::studio {

class Workbench;

void choose_lists(Workbench& bench);
void edit_fill_settings(Workbench& bench);

}  // namespace gridwright::studio
