#pragma once

#include <string>
#include <string_view>

#include "clues/pool.hpp"

// Reading what a person types into a pool's editor.
namespace gridwright {

/// A search that may be half typed: the answer, unless it is a pattern, and the last of the words count as beginnings.
ClueQuery typed_query(std::string_view answer, std::string_view words, const Alphabet& alphabet);

/// Why the clue's parts are not the lengths of two or more entries that hold its answer; empty if they are, or it has
/// none.
std::string why_parts_unfit(const PoolClue& clue, const Alphabet& alphabet);

}  // namespace gridwright
