#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/document.hpp"

// Answers and their clues, on and off the grid. One that throws Error has changed nothing.
namespace gridwright {

ClueId add_pending_clue(Puzzle& puzzle, std::string_view answer, RichText text);
std::vector<ClueId> pending_clues(const Puzzle& puzzle);

/// Writes a pending clue's answer in the entries and ties it to them. Throws if it does not fit them or their letters.
/// Any clue that they had becomes pending.
void place_clue(Puzzle& puzzle, ClueId id, std::span<const EntryId> entries);

/// As place_clue, from a cell, the way that a dragged word lands. If the editing aids allow it, a space that is too
/// long is cut to fit, with bars in a barred grid and with blocks in any other.
void drop_clue(Document& document, ClueId id, Pos start, Axis axis);

/// Makes the clue pending and rubs out its letters, but for those of a crossing answer that is clued or complete.
void lift_clue(Puzzle& puzzle, ClueId id);

/// Writes an answer over whatever is in the entries. Several become a split answer, and a spelling that says more
/// than the grid does, as "Big Ben", is kept in the clue.
void enter_answer(Document& document, std::span<const EntryId> entries, std::string_view answer);

/// Places each pending clue whose answer has turned up, since `before`, in an entry with no clue.
void match_pending_clues(Puzzle& puzzle, const Puzzle& before);

}  // namespace gridwright
