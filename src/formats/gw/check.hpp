#pragma once

#include "model/document.hpp"

// Judging the solver's progress: against the answers, or in a distributable, against their digests.
namespace gridwright {

enum class Verdict {
  Right,
  Wrong,
  Unfinished,
  Unknown,  // the setter did not allow this check, or the puzzle has no answer to check against
};

Verdict check_grid(const Document& document);
/// In a word search, whether an entry that the solver has marked is one of the words.
Verdict check_entry(const Document& document, EntryId id);

/// What lets a solver check this much of the puzzle. It allows no checking if answers are missing.
Seal make_checks(const Puzzle& puzzle, Checking checking);

}  // namespace gridwright
