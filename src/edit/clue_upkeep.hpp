#pragma once

#include <span>
#include <string>
#include <vector>

#include "edit/cursor.hpp"

// What a clue editor needs beyond clue_edits.hpp and pending.hpp. Each throws Error where it can't be done.
namespace gridwright {

/// Any that the puzzle lacks join its list.
void set_categories(Puzzle& puzzle, ClueId id, const std::vector<std::string>& names);
/// In the puzzle's list and in every clue. An empty new name deletes the category.
void rename_category(Puzzle& puzzle, const std::string& name, const std::string& new_name);

/// Deletes one of the further lists. Its clues go to where they would be without it.
void remove_clue_list(Puzzle& puzzle, std::size_t list);

/// The entries of the split answer that this one is part of, or just itself.
std::vector<EntryId> parts_with(const Puzzle& puzzle, EntryId entry);
/// Places a pending clue in the cursor's entry and those joined to it, or where its answer has another length, from
/// the cursor's cell. A blank clue that was there goes.
void place_at_cursor(Document& document, ClueId id, const Cursor& cursor);
/// Makes a clue that was written for another answer the clue of this entry, whatever its letters.
void keep_clue_for(Puzzle& puzzle, ClueId id, EntryId entry);

}  // namespace gridwright
