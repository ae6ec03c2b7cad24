#pragma once

#include <string>
#include <vector>

#include "clues/pool.hpp"
#include "model/puzzle.hpp"

namespace gridwright {

/// When and where a puzzle appeared, as far as its metadata and its file's name say.
ClueUse use_of(const Puzzle& puzzle, const std::string& path);

/// The clues worth keeping, each with this use unless it is pending. Drafts, "See 4"s and clues whose answers are
/// unknown are left out.
std::vector<PoolClue> clues_of(const Puzzle& puzzle, const ClueUse& use);

/// Moves an enumeration that adds up from the end of the clue's text to its own field, and gives an answer in grid form
/// the breaks that it shows.
void take_enumeration(PoolClue& clue, const Alphabet& alphabet);

}  // namespace gridwright
