#pragma once

namespace gridwright::studio {

class Workbench;

/// The grid, its commands, and the panels for squares and pictures.
void add_grid(Workbench& bench);

}  // namespace gridwright::studio
