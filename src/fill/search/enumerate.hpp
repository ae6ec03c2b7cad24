#pragma once

#include <functional>
#include <vector>

#include "fill/engine/problem.hpp"
#include "fill/search/limits.hpp"

namespace gridwright::fill {

/// A part of the search tree: the fills that meet all of these.
using Branch = std::vector<Restriction>;

/// How far a walk through all the fills has come.
struct Enumeration {
  /// Disjoint; the walk is complete once there are none. It starts as the whole tree.
  std::vector<Branch> remaining{Branch{}};
  std::uint64_t fills = 0;
  /// Guesses made, which on one thread is the same on every machine.
  std::uint64_t nodes = 0;
};

/// If set, fills that agree on these cells count as one.
using Area = std::optional<std::vector<CellId>>;

/// Either may be unset. They are called by one thread at a time.
struct Observer {
  std::function<void(const Solution&)> on_fill;
  /// Called often, with the number of fills so far.
  std::function<void(std::uint64_t)> on_count;
};

/// Carries the walk on until it is complete or a limit is reached.
void enumerate_fills(const Problem& problem, const Area& area, Enumeration& enumeration, int threads,
                     const Limits& limits, const Observer& observer = {});

/// Part `index`, from 0, of `count` disjoint parts of about equal cost. Every machine makes the same split.
std::vector<Branch> shard_of(const Problem& problem, const Area& area, int index, int count);

}  // namespace gridwright::fill
