#include "model/puzzle.hpp"

#include <algorithm>
#include <utility>

namespace gridwright {
namespace {

template <typename Item, typename Id>
const Item* find_by_id(const std::vector<Item>& items, Id id) {
  const auto found = std::ranges::find(items, id, &Item::id);
  return found == items.end() ? nullptr : &*found;
}

template <typename Item>
int highest_id(const std::vector<Item>& items) {
  int highest = 0;
  for (const Item& item : items) highest = std::max(highest, static_cast<int>(item.id));
  return highest;
}

}  // namespace

const Entry* find_entry(const Puzzle& puzzle, EntryId id) { return find_by_id(puzzle.entries, id); }
Entry* find_entry(Puzzle& puzzle, EntryId id) { return const_cast<Entry*>(find_entry(std::as_const(puzzle), id)); }

const Clue* find_clue(const Puzzle& puzzle, ClueId id) {
  for (const ClueList& list : puzzle.clue_lists) {
    if (const Clue* clue = find_by_id(list.clues, id)) return clue;
  }
  return nullptr;
}
Clue* find_clue(Puzzle& puzzle, ClueId id) { return const_cast<Clue*>(find_clue(std::as_const(puzzle), id)); }

const Picture* find_picture(const Puzzle& puzzle, PictureId id) { return find_by_id(puzzle.pictures.library, id); }

EntryId next_entry_id(const Puzzle& puzzle) { return EntryId{highest_id(puzzle.entries) + 1}; }

ClueId next_clue_id(const Puzzle& puzzle) {
  int highest = 0;
  for (const ClueList& list : puzzle.clue_lists) highest = std::max(highest, highest_id(list.clues));
  return ClueId{highest + 1};
}

PictureId next_picture_id(const Puzzle& puzzle) { return PictureId{highest_id(puzzle.pictures.library) + 1}; }

ClueList& list_for(Puzzle& puzzle, ListRole role) {
  auto found = std::ranges::find(puzzle.clue_lists, role, &ClueList::role);
  if (found != puzzle.clue_lists.end()) return *found;
  // Across goes before Down whichever was needed first.
  found = std::ranges::find_if(puzzle.clue_lists, [&](const ClueList& list) { return list.role > role; });
  return *puzzle.clue_lists.insert(found, ClueList{.role = role});
}

}  // namespace gridwright
