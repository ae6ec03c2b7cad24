#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/document.hpp"

namespace gridwright {

/// What a document holds, in brief. Texts are plain, with their white space collapsed.
struct Summary {
  std::string title, author;
  /// Each list's title and how many clues it has.
  std::vector<std::pair<std::string, std::size_t>> lists;
  std::optional<std::string> first_clue, last_clue;
  // Numbers of cells.
  std::size_t letters = 0, blocks = 0, voids = 0, clue_cells = 0;
  std::size_t unknown = 0, circled = 0, rebuses = 0, given = 0, guesses = 0;
  std::size_t bars = 0;
  /// It has answers that a key or a password would unlock.
  bool locked = false;
};

Summary summarise(const Document& document);

}  // namespace gridwright
