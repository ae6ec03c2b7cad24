#pragma once

#include "model/puzzle.hpp"

namespace gridwright {

/// Rebuilds the automatic entries after the grid has changed. One that still covers the same cells keeps its id.
/// A clue that loses an entry moves to where its answer now is, or becomes pending; it is never deleted.
void reconcile(Puzzle& puzzle);

/// The same, after any change to `before`. Knowing the old letters, it also moves the clues whose answers have been
/// overwritten, and writes down the answer of a clue whose letters have only been rubbed out.
void reconcile(Puzzle& puzzle, const Puzzle& before);

}  // namespace gridwright
