#pragma once

#include "model/puzzle.hpp"

namespace gridwright {

/// Whether the grid has changed under its automatic entries, as when a file is edited by hand. reconcile mends that.
bool has_stale_entries(const Puzzle& puzzle);

}  // namespace gridwright
