#pragma once

#include <span>
#include <string_view>

#include "model/entries.hpp"

// Changes to clues and entries. No clue is deleted but by remove_clue. Each throws Error on an id that names nothing.
namespace gridwright {

const Entry& entry_with_id(const Puzzle& puzzle, EntryId id);
Clue& clue_with_id(Puzzle& puzzle, ClueId id);

/// The clue whose answer the entry is, or is part of; null if it has none.
const Clue* clue_of(const Puzzle& puzzle, EntryId entry);
/// That clue, or a new blank one.
ClueId ensure_clue(Puzzle& puzzle, EntryId entry);
ClueId set_clue(Puzzle& puzzle, EntryId entry, RichText text);
/// Its stored "See 4"s go with it.
void remove_clue(Puzzle& puzzle, ClueId id);

/// Makes the entries one split answer, in this order, under the first one's clue. The others' clues become pending.
ClueId link_entries(Puzzle& puzzle, std::span<const EntryId> entries);
/// Leaves the clue with only its first entry.
void unlink_entries(Puzzle& puzzle, ClueId id);

/// An entry along any path of letter cells.
EntryId add_entry(Puzzle& puzzle, Path cells);
/// Its clue becomes pending. An automatic entry is ruled out by Cell::no_entry.
void remove_entry(Puzzle& puzzle, EntryId id);

/// Shows the clue in a cell that touches its answer's first, by a side or a corner, with an arrow from there.
void move_clue_to_cell(Puzzle& puzzle, ClueId id, Pos pos);

/// Adds a further printed list, and returns its index.
std::size_t add_clue_list(Puzzle& puzzle, RichText title);
/// Puts the clue last in the printed list with this index.
void move_clue_to_list(Puzzle& puzzle, ClueId id, std::size_t list);

/// Makes a placed clue pending, keeping its answer and leaving the grid's letters.
void make_pending(Puzzle& puzzle, ClueId id);

}  // namespace gridwright
