#pragma once

#include <functional>

#include "base/error.hpp"
#include "fill/checkpoint.hpp"
#include "fill/request.hpp"

namespace gridwright {

/// One of `count` disjoint parts of a search, from 0. Together they find each fill once.
struct Shard {
  int index = 0, count = 1;
};

/// The callbacks come from the searching threads, one at a time.
struct AllFillsOptions {
  Shard shard;
  std::optional<fill::Checkpointing> checkpointing;
  /// Leave it unset to only count. The puzzle is overwritten by the next fill.
  std::function<void(const Puzzle&)> on_fill;
  /// With the number found so far, at the settings' update interval.
  std::function<void(std::uint64_t)> on_progress;
};

struct AllFillsResult {
  /// False if a limit was reached first, so that there may be more.
  bool complete = false;
  /// Those from before a checkpoint too.
  std::uint64_t count = 0;
  std::uint64_t nodes = 0;
  /// Why there are none, where that is plain without a search.
  std::string reason;
  Diagnostics warnings;
};

/// Goes through every fill of the puzzle, or of the request's area. Throws Error if either can't be used.
AllFillsResult find_all_fills(const Puzzle& puzzle, const FillRequest& request, const AllFillsOptions& options = {});

}  // namespace gridwright
