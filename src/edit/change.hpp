#pragma once

#include <string_view>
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

/// The user's choice replaces any value of a later version's that a .gw left with the object under this key.
inline void forget_kept(Extras& extras, std::string_view key) {
  std::erase_if(extras, [&](const Extra& kept) {
    return kept.format == "gw" && kept.name.substr(kept.name.rfind('/') + 1) == key;
  });
}

}  // namespace gridwright
