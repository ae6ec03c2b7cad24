#pragma once

#include <span>
#include <string>

#include "model/puzzle.hpp"

// A grid holds no word breaks, so enumerations need to know how each answer is written.
namespace gridwright {

class ListStack;
class WordList;

/// "war crime" for WARCRIME: the entry's own spelling, or else the built-in list's. Empty if neither has word breaks.
std::string entry_spelling(const Puzzle& puzzle, const Entry& entry);

/// Gives the entries that have been filled since `before` the spellings of the lists that their words came from.
void spell_entries(Puzzle& puzzle, const Puzzle& before, const ListStack& lists);
void spell_entries(Puzzle& puzzle, const Puzzle& before, std::span<const WordList* const> lists);

}  // namespace gridwright
