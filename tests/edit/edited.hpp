#pragma once

#include <gtest/gtest.h>

#include "edit/script.hpp"
#include "model/entries.hpp"
#include "support/puzzles.hpp"

namespace gridwright::testing {

/// CAT/A#O/BOW, clued, with no symmetry.
inline Document ring() {
  Document document{ring_puzzle()};
  document.settings.editing.symmetry = Symmetry::None;
  return document;
}

inline Document edited(Document document, const std::vector<std::string>& edits) {
  for (const std::string& edit : edits) run_edit(document, edit);
  return document;
}

/// Why the edit fails. It must also change nothing.
inline std::string refusal(const Document& document, const std::string& edit) {
  Document copy = document;
  std::string error = error_from([&] { run_edit(copy, edit); });
  EXPECT_TRUE(copy == document) << edit;
  return error;
}

/// "CAT/A#O/BO[WL]".
inline std::string rows_of(const Document& document) {
  std::string text;
  for (const Pos pos : document.puzzle.grid.positions()) {
    const Cell& cell = document.puzzle.grid[pos];
    if (pos.row > 0 && pos.col == 0) text += '/';
    if (cell.solution.empty()) text += ".#_#"[static_cast<int>(cell.kind)];
    text += cell.solution.size() > 1 ? "[" + cell.solution + "]" : cell.solution;
  }
  return text;
}

}  // namespace gridwright::testing
