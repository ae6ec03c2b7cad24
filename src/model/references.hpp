#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/puzzle.hpp"

namespace gridwright {

/// A mention of another entry, as in "17-Across", "17- and 23-Down" or "See 4".
struct Reference {
  /// "?" while its entry is off the grid.
  std::string number;
  std::optional<Axis> axis;
  /// False where it may only be prose, as "10 down" may.
  bool certain = true;
  /// Where the number starts in the text, in bytes.
  std::size_t at = 0;
  /// The word for its direction and where that starts; empty if it shares a later one's, or has none.
  std::string word;
  std::size_t word_at = 0;
};

std::vector<Reference> find_references(std::string_view plain, const Language& language);
/// Whether the whole clue is no more than "See 4" or "See 17-Across".
bool only_refers(std::string_view plain, const Language& language);

/// After an edit, rewrites the references in clues and notes so that each names the entry that it named `before`. One
/// whose entry is gone becomes "?" until that entry's clue is placed again. Texts that the edit changed are left alone.
void follow_references(Puzzle& puzzle, const Puzzle& before);

}  // namespace gridwright
