#pragma once

#include "generate/design/filling.hpp"

namespace gridwright::design {

inline constexpr int kSundayCells = 21 * 21;

/// Something that an editor would send back, as the entries that have a part in it.
using Flaw = std::vector<EntryId>;
/// Gives a filled puzzle its clues, and finds its flaws. The seed chooses among clues. Threads may share it.
using Review = std::function<std::vector<Flaw>(Puzzle& puzzle, std::uint64_t seed)>;

struct Repaired {
  Puzzle puzzle;
  std::size_t flaws = 0;
};

/// Changes a few words at a time until the review finds nothing, or the work allowed is done. The letters of `settled`
/// stay. `to_finished` makes the puzzle that is reviewed.
Repaired repair_fill(Pattern& filled, const Letters& settled, const Stock& stock, const Review& review,
                     const std::function<Puzzle(const Pattern&)>& to_finished, Random& random,
                     const std::function<bool()>& is_moot);

/// Whether an attempt with this number is dropped if it still has flaws. Large grids nearly always do.
bool must_be_flawless(const Pattern& pattern, std::int64_t attempt, const MakeRun& run);
/// What to say of those that are left; nothing if there are none.
std::vector<std::string> warnings_of(const Repaired& repaired);

}  // namespace gridwright::design
