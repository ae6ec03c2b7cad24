#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "model/puzzle.hpp"

namespace gridwright::testing {

/// Rows of # block, . empty, _ void and letters, with their entries derived.
Puzzle puzzle_from(const std::vector<std::string>& rows, const Language& language = english());

/// The entry with a standard name such as "1A" or "12D". Throws if there is none.
const Entry& entry_named(const Puzzle& puzzle, std::string_view name);

/// Adds a clue for that entry to the Across or Down list.
ClueId add_test_clue(Puzzle& puzzle, std::string_view entry_name, std::string_view text);

/// CAT/A#O/BOW, with a clue for each of its four entries.
Puzzle ring_puzzle();

/// The message, with its place, of the Error that `action` throws; "no error" if it throws none.
std::string error_from(const std::function<void()>& action);

}  // namespace gridwright::testing
