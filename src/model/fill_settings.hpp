#pragma once

namespace gridwright {

/// How this puzzle is to be filled.
struct FillSettings {
  int min_score = 30;
  /// Two entries may not share a longer run of letters than this; 0 lifts the rule.
  int max_shared = 5;
  bool operator==(const FillSettings&) const = default;
};

}  // namespace gridwright
