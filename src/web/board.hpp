#pragma once

#include "base/error.hpp"
#include "web/drawing.hpp"

namespace gridwright::web {

/// The HTML of the grid, and of a codeword's key. It adds to `losses` what a browser could not show.
std::string board_html(const Edition& edition, Showing showing, layout::Measurer& measurer, Diagnostics& losses);

}  // namespace gridwright::web
