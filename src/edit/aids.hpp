#pragma once

#include <vector>

#include "model/document.hpp"

// What the document's EditingAids ask for. Each does nothing while its aid is off.
namespace gridwright {

/// What must follow any edit: reconciles the puzzle, places pending clues whose answers have turned up, renumbers
/// references, and forgets found words that are gone.
void settle(Document& document, const Puzzle& before);

/// The groups of entries that hold the same complete answer.
std::vector<std::vector<EntryId>> duplicate_answers(const Document& document);

/// The clues to show over a square, one for each clued entry through it.
std::vector<RichText> clue_tips(const Document& document, Pos pos);

}  // namespace gridwright
