#pragma once

#include <utility>

#include "model/reconcile.hpp"

namespace gridwright {

/// Runs `edit` on a copy and reconciles that, so that an edit that throws changes nothing. Until it returns, whatever
/// points into `puzzle` stays good.
void change_puzzle(Puzzle& puzzle, const auto& edit) {
  Puzzle changed = puzzle;
  edit(changed);
  reconcile(changed, puzzle);
  puzzle = std::move(changed);
}

}  // namespace gridwright
