#pragma once

#include "fill/engine/problem.hpp"
#include "fill/search/limits.hpp"

namespace gridwright::fill {

/// A part of a problem that is proved to have no fill by itself.
struct Conflict {
  std::vector<SlotId> slots;
  /// The cells of those slots whose given or restricted letters take part.
  std::vector<CellId> cells;
  /// Indexes into Problem::given of the entries that the slots may not repeat.
  std::vector<std::size_t> given;
  /// Whether it is proved that no slot can be dropped.
  bool minimal = true;
};

/// The problem must have no fill. With too little work or time the conflict is larger than it need be.
Conflict find_conflict(const Problem& problem, Work work, const Limits& limits);

/// Just that part, as a problem of its own.
Problem part_of(const Problem& problem, const Conflict& part);

}  // namespace gridwright::fill
