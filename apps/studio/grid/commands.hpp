#pragma once

#include "studio/core/workbench.hpp"

class QMenu;

namespace gridwright::studio {

class GridWidget;

/// The Edit, Grid and View menus' commands for the grid.
void add_grid_commands(Workbench& bench, GridWidget& grid);
/// The commands that change its size and move its contents.
void add_shape_commands(Workbench& bench);
void show_preferences(Workbench& bench);
/// For the cursor's square.
void show_arrows(Workbench& bench);

void add_square_panel(Workbench& bench);
void add_picture_panel(Workbench& bench);

/// A command with a tick, which follows `is_on` as the document, the cursor and the handling change.
QAction* add_switch(Workbench& bench, const Command& command, const std::function<bool()>& is_on,
                    const std::function<void(bool)>& turn);
/// Calls `follow` now, and after each of those changes.
void keep_current(Session& session, QObject* owner, const std::function<void()>& follow);

}  // namespace gridwright::studio
