#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/clue_index.hpp"

namespace gridwright {

/// One line of a published clue list. It points into the puzzle, which must outlive it.
struct ListedClue {
  /// Null for an entry with no clue, and for a computed stub.
  const Clue* clue = nullptr;
  /// For a stub, the one part that it stands for.
  std::vector<EntryId> entries;
  std::string label;  // empty where the list hides its numbers
  RichText text;
  std::string enumeration;  // as shown, without brackets
  /// As written; empty for a stub, or if no letter of it is known.
  std::string answer;
  /// It only says "See 4".
  bool stub = false;
};

struct ListedClues {
  ListRole role = ListRole::Other;
  RichText title;
  std::vector<ListedClue> clues;
};

struct ListingOptions {
  /// Take the clues' alternative texts.
  bool alternative = false;
  /// Whether to list entries that have no clue. Unset, only those with a blank clue are.
  std::optional<bool> unclued;
  /// Also list the clues that are drawn in cells, as an answer list needs.
  bool in_cells = false;
};

/// The lists as a solver sees them: each in its own order, with a stub for every later part of a split answer, and
/// without pending clues or empty lists. A word search's words have no labels, and stand for their own clues.
std::vector<ListedClues> listed_clues(const Puzzle& puzzle, const ClueIndex& index, const ListingOptions& options = {});

}  // namespace gridwright
