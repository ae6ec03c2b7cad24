#pragma once

#include "model/puzzle.hpp"

namespace gridwright {

/// Rebuilds the automatic entries after the grid has changed. One that still covers the same cells keeps its id.
/// A clue that loses an entry becomes pending; it is never deleted.
void reconcile(Puzzle& puzzle);

}  // namespace gridwright
