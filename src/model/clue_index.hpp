#pragma once

#include <string>
#include <unordered_map>

#include "model/entries.hpp"

namespace gridwright {

/// What is computed about a puzzle's entries and clues, each in constant time. The puzzle must outlive it, unchanged.
class ClueIndex {
 public:
  explicit ClueIndex(const Puzzle& puzzle);

  // Null if there is none.
  const Entry* entry(EntryId id) const;
  const Clue* clue(ClueId id) const;
  /// The first clue whose answer the entry is, or is part of.
  const Clue* clue_of(EntryId id) const;

  /// The label of its first cell; where cells don't show entry numbers, its row, its column or its standard number.
  std::string label(const Entry& entry) const;
  /// "17 Across", or "the entry at row 2, column 3" for any other path.
  std::string name(const Entry& entry) const;
  /// Its own label, or those of its entries: "4/19".
  std::string label(const Clue& clue) const;

  /// The cells of all its entries, in order.
  Path cells(const Clue& clue) const;
  /// The answer as written if the clue has one, or else from the grid, with "?" for what is unknown.
  std::string answer(const Clue& clue) const;
  /// Its own enumeration, or else one worked out from the written answer or its entries' spellings. No brackets.
  std::string enumeration(const Clue& clue) const;
  /// The enumeration to print after the clue; empty where the puzzle has none.
  std::string shown_enumeration(const Clue& clue) const;

 private:
  const Puzzle& puzzle_;
  Grid<int> numbers_;
  Grid<std::string> labels_;
  std::unordered_map<EntryId, const Entry*> entries_;
  std::unordered_map<ClueId, const Clue*> clues_;
  std::unordered_map<EntryId, const Clue*> clues_of_entries_;
};

/// "3,3" for "Big Ben" and "5-2" for "Check-in", counted in cells.
std::string enumerate(std::string_view answer, const Language& language);
/// The same for the entry's spelling, or else just its length.
std::string enumerate(const Puzzle& puzzle, const Entry& entry);

/// The list's title, or the language's word for its role.
RichText list_title(const Puzzle& puzzle, const ClueList& list);

}  // namespace gridwright
