#include "edit/clue_upkeep.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "edit/clue_edits.hpp"
#include "edit/grid_edits.hpp"
#include "edit/pending.hpp"
#include "model/clue_filing.hpp"

namespace gridwright {
namespace {

void add_once(std::vector<std::string>& names, const std::string& name) {
  if (std::ranges::count(names, name) == 0) names.push_back(name);
}

void remove_blank_clue(Puzzle& puzzle, EntryId entry) {
  const Clue* clue = clue_of(puzzle, entry);
  if (clue && *clue == Clue{.id = clue->id, .entries = clue->entries}) remove_clue(puzzle, clue->id);
}

}  // namespace

void set_categories(Puzzle& puzzle, ClueId id, const std::vector<std::string>& names) {
  Clue& clue = clue_with_id(puzzle, id);
  clue.categories.clear();
  for (const std::string& name : names) {
    add_once(clue.categories, name);
    add_once(puzzle.metadata.categories, name);
  }
}

void rename_category(Puzzle& puzzle, const std::string& name, const std::string& new_name) {
  const auto rename = [&](std::vector<std::string>& names) {
    std::vector<std::string> renamed;
    for (const std::string& old : names) {
      if (old != name || !new_name.empty()) add_once(renamed, old == name ? new_name : old);
    }
    names = std::move(renamed);
  };
  rename(puzzle.metadata.categories);
  for (ClueList& list : puzzle.clue_lists) {
    for (Clue& clue : list.clues) rename(clue.categories);
  }
}

void remove_clue_list(Puzzle& puzzle, std::size_t list) {
  std::vector<ClueList>& lists = puzzle.clue_lists;
  if (list >= lists.size() || lists[list].role != ListRole::Other) throw Error("only a further list can be deleted");
  std::vector<Clue> clues = std::move(lists[list].clues);
  lists.erase(lists.begin() + static_cast<std::ptrdiff_t>(list));
  for (Clue& clue : clues) file_clue(puzzle, std::move(clue));
  refile_links(puzzle);
}

std::vector<EntryId> parts_with(const Puzzle& puzzle, EntryId entry) {
  const Clue* clue = clue_of(puzzle, entry);
  return clue ? clue->entries : std::vector{entry};
}

void place_at_cursor(Document& document, ClueId id, const Cursor& cursor) {
  Puzzle& puzzle = document.puzzle;
  const std::size_t length = answer_cells(clue_with_id(puzzle, id).answer, Alphabet(puzzle.language)).size();
  const Entry* entry = current_entry(document, cursor);
  const std::vector<EntryId> parts = entry ? parts_with(puzzle, entry->id) : std::vector<EntryId>();
  const bool may_cut = document.settings.editing.longer_spaces || !derives_entries(puzzle);
  if (!entry || (may_cut && length > 0 && length != cells_of(puzzle, parts).size())) {
    return drop_clue(document, id, cursor.pos, cursor.axis);
  }
  Puzzle changed = puzzle;
  remove_blank_clue(changed, parts[0]);
  place_clue(changed, id, parts);
  puzzle = std::move(changed);
}

void keep_clue_for(Puzzle& puzzle, ClueId id, EntryId entry) {
  Clue& clue = clue_with_id(puzzle, id);
  clue.answer.clear();
  clue.enumeration.reset();
  if (!clue.entries.empty()) return;
  const std::vector<EntryId> parts = parts_with(puzzle, entry);
  remove_blank_clue(puzzle, entry);
  place_clue(puzzle, id, parts);
}

}  // namespace gridwright
