#pragma once

#include "layout/shapes.hpp"
#include "session/moves.hpp"
#include "studio/core/workbench.hpp"

// The grid's dialogs and panels, and what they share with the grid itself.
namespace gridwright::studio {

void show_resize(Workbench& bench);
void show_preferences(Workbench& bench);
void ask_answer(Workbench& bench);
/// For the cursor's cell.
void show_arrows(Workbench& bench);

void add_cell_panel(Workbench& bench);
void add_picture_panel(Workbench& bench);

inline layout::Box box_of(const Placement& placement) {
  return {placement.x, placement.y, placement.width, placement.height};
}
/// As picture_named takes it.
inline QString picture_name(const Picture& picture) {
  return picture.name.empty() ? QString::number(static_cast<int>(picture.id)) : qs(picture.name);
}
/// Where a picture would go from this cell: over the selection if the cell is in it, or else at its own
/// proportions.
layout::Box room_for_picture(const Session& session, std::string_view bytes, Pos pos);
/// Places it there, in front, and takes hold of it.
void drop_picture(Session& session, PictureId id, Pos pos);
/// Adds picture files to the library, and returns those that could be.
std::vector<PictureId> import_pictures(Session& session, const std::vector<std::string>& paths);

}  // namespace gridwright::studio
