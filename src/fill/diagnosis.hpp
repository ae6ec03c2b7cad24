#pragma once

#include <string>
#include <vector>

#include "fill/request.hpp"

namespace gridwright {

/// A change after which the grid has been seen to fill.
struct Remedy {
  enum class Kind { AddBlock, MoveBlock, SwapEntries, LowerScore, AllowSharedRuns, ClearLetters, ClearEntry };
  Kind kind;
  /// "add blocks at R3C5 and R13C11".
  std::string description;
  /// The puzzle and settings as changed, and a fill of them.
  Puzzle changed;
  FillSettings settings;
  Puzzle filled;
};

/// Why a puzzle has no fill.
struct Diagnosis {
  /// These entries can't all be filled, whatever happens in the rest of the grid.
  std::vector<EntryId> entries;
  /// The given letters, and cells confined to some letters, that this depends on.
  std::vector<Pos> cells;
  /// The entries given whole that it depends on not repeating.
  std::vector<EntryId> repeated;
  /// Whether it is proved that the others can be filled if any one entry is dropped.
  bool minimal = false;
  std::vector<Remedy> remedies;
};

/// For a puzzle that is proved to have no fill. It does about a second's work, or less if a limit is reached.
Diagnosis diagnose(const Puzzle& puzzle, const FillRequest& request);

}  // namespace gridwright
