#pragma once

#include <map>
#include <string>
#include <vector>

#include "formats/support/fitted.hpp"

// For formats whose entries and numbers all follow from the grid, with one clue each in an Across and a Down list.
namespace gridwright::formats {

struct StandardEntry {
  int number = 0;
  Axis axis = Axis::Across;
  Entry entry;
  std::optional<Clue> clue;
  /// Its clue and its first cell have one label, which is not the number.
  bool has_own_label = false;

  RichText text() const { return clue ? clue->text : RichText(); }
};

/// In numbering order, across before down at the same cell. Reports what is lost by that, and throws if the
/// puzzle's entries are not those that its grid gives.
/// For a format in which a clue can label its first cell, `labels` has those that are known, and gains the rest.
std::vector<StandardEntry> standard_entries(Fitted& fitted, std::map<Pos, std::string>* labels = nullptr);
/// The same, with the across ones first.
std::vector<StandardEntry> standard_entries_by_axis(Fitted& fitted);
/// For formats that give every entry a clue.
void note_empty_clues(Fitted& fitted, const std::vector<StandardEntry>& entries);

/// A character for each answer in the grid that `is_plain` says can't stand for itself. An answer that is one of the
/// `candidates` gets that one. Throws if they run out.
std::map<std::string, std::string> choose_symbols(const Fitted& fitted, bool (*is_plain)(std::string_view answer),
                                                  std::u32string_view candidates);
/// Whether the answer is one letter of any script.
bool is_one_letter(std::string_view answer);
/// The capital that stands for a rebus where there is room for only one letter.
char stand_in(std::string_view answer);

}  // namespace gridwright::formats
