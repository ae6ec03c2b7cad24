#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/document.hpp"

// The clue lists as a screen shows them, to the setter or to a solver.
namespace gridwright {

struct ClueRow {
  /// The entry that the row leads to; none if it is pending, or a solver may not know.
  EntryId entry{};
  /// None for an entry that has no clue. A "See 4" has the clue that it refers to.
  ClueId clue{};
  std::string label;
  RichText text;
  std::string enumeration;
  /// With "?" for each missing letter. A solver's rows have none.
  std::string answer;
  bool stub = false;
  /// The answer that the clue was written for, if the grid's letters go against it.
  std::string written_for;
  /// The solver has filled it in, or found it.
  bool done = false;
  bool operator==(const ClueRow&) const = default;
};

struct ClueSection {
  ListRole role = ListRole::Other;
  /// Never empty.
  std::string title;
  /// Its place in Puzzle::clue_lists, unless there is no such list yet.
  std::optional<std::size_t> list;
  std::vector<ClueRow> rows;
};

/// Every entry and every clue, with Pending last. Clues that stand in cells are listed by their direction.
std::vector<ClueSection> setters_sections(const Puzzle& puzzle);
/// Only what a solver may see. With `alternative`, a clue that has an alternative text shows that.
std::vector<ClueSection> solvers_sections(const Document& document, bool alternative = false);

/// Its title, or else a word for its role.
std::string list_name(const Puzzle& puzzle, const ClueList& list);
/// False for a sudoku or a codeword.
bool takes_clues(const Puzzle& puzzle);

}  // namespace gridwright
