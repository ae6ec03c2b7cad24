#pragma once

#include <string>

#include "model/puzzle.hpp"

namespace gridwright {

/// A line for each entry, each clue that has no entry, each list but the usual ones, each picture and each placement,
/// led by the name that an edit knows it by. Tabs part the columns.
std::string list_contents(const Puzzle& puzzle);

}  // namespace gridwright
