#pragma once

#include <span>

#include "formats/gw/check.hpp"

namespace gridwright {

/// How finely a solver may check: a puzzle with its answers by the cell, a distributable as its seal allows.
enum class CheckScope { Grid, Entry, Cell };
bool may_check(const Document& document, CheckScope scope);

/// Marks the wrong guesses among `cells`, and returns how many there are. A distributable can only tell which complete
/// entries are wrong, so it marks their cells, but for those of entries that are right.
int mark_wrong_guesses(Document& document, std::span<const Pos> cells);

}  // namespace gridwright
