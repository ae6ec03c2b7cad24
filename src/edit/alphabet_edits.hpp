#pragma once

#include <map>
#include <string>
#include <vector>

#include "model/puzzle.hpp"

namespace gridwright {

using Codes = std::map<std::string, int>;

/// Each letter's place in the alphabet, counting from 1.
Codes codes_in_order(const Language& language);

/// Throws, changing nothing, if the language is not sound or two letters share a code. Returns what the grid holds
/// that the new alphabet lacks, which stays there.
std::vector<std::string> set_alphabet(Puzzle& puzzle, const Language& language, Codes codes);

}  // namespace gridwright
