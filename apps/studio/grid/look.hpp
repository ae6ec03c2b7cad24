#pragma once

#include "layout/grid_drawing.hpp"
#include "studio/core/text.hpp"

namespace gridwright::studio {

/// The grid as its mode shows it, with nothing highlighted. It points into the session's document.
layout::GridView plain_view(const Session& session);
/// Adds the cursor and its entry, the selection, and what the filler has to show.
void add_highlights(layout::GridView& view, Session& session);

/// "17 Across", or "Entry from row 2, column 3".
QString entry_name(const Puzzle& puzzle, const Entry& entry);

}  // namespace gridwright::studio
