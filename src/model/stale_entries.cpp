#include "model/stale_entries.hpp"

#include <algorithm>
#include <set>

#include "model/entries.hpp"

namespace gridwright {

bool has_stale_entries(const Puzzle& puzzle) {
  if (!derives_entries(puzzle)) return false;
  const std::vector<Path> found = find_runs(puzzle);
  const std::set<Path> runs(found.begin(), found.end());
  std::set<Path> listed;
  for (const Entry& entry : puzzle.entries) {
    if (entry.automatic && !runs.contains(entry.cells)) return true;
    listed.insert(entry.cells);
  }
  return !std::ranges::includes(listed, runs);
}

}  // namespace gridwright
