#include "model/reconcile.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "model/entries.hpp"

namespace gridwright {
namespace {

std::vector<Entry> current_entries(const Puzzle& puzzle) {
  std::map<Path, const Entry*> old;
  for (const Entry& entry : puzzle.entries) old.emplace(entry.cells, &entry);
  std::vector<Entry> entries;
  if (derives_entries(puzzle)) {
    int next_id = static_cast<int>(next_entry_id(puzzle));
    for (Path& run : find_runs(puzzle)) {
      const auto same = old.find(run);
      if (same == old.end()) {
        entries.push_back({.id = EntryId{next_id++}, .cells = std::move(run)});
      } else if (same->second->automatic) {
        entries.push_back(*same->second);
      }
    }
  }
  for (const Entry& entry : puzzle.entries) {
    const bool whole = std::ranges::all_of(entry.cells, [&](Pos pos) { return is_letter(puzzle.grid, pos); });
    if (whole && !(entry.automatic && derives_entries(puzzle))) entries.push_back(entry);
  }
  return entries;
}

}  // namespace

void reconcile(Puzzle& puzzle) {
  std::vector<Entry> entries = current_entries(puzzle);
  std::set<EntryId> alive;
  for (const Entry& entry : entries) alive.insert(entry.id);

  std::vector<Clue> lifted;
  for (ClueList& list : puzzle.clue_lists) {
    std::erase_if(list.clues, [&](const Clue& clue) {
      if (std::ranges::all_of(clue.entries, [&](EntryId id) { return alive.contains(id); })) return false;
      lifted.push_back(clue);
      lifted.back().entries.clear();
      return true;
    });
  }
  for (Clue& clue : lifted) list_for(puzzle, ListRole::Pending).clues.push_back(std::move(clue));
  puzzle.entries = std::move(entries);
}

}  // namespace gridwright
