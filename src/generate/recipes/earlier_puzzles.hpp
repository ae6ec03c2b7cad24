#pragma once

#include <map>
#include <string>

#include "model/puzzle.hpp"

namespace gridwright {

/// The answers and clues of a series so far, which its next puzzle should not repeat.
struct EarlierPuzzles {
  struct Uses {
    int count = 0;
    /// The number of the last puzzle that had it, from 1.
    int last = 0;
  };

  /// Returns how many of its clues had been used.
  int add(const Puzzle& puzzle);

  int count = 0;
  /// By grid form.
  std::map<std::string, Uses> answers;
  /// By comparable_text, with the number of the last puzzle that had each.
  std::map<std::string, int> clues;
};

/// A clue as EarlierPuzzles knows it.
std::string clue_key(const Clue& clue);

}  // namespace gridwright
