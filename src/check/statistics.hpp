#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/document.hpp"
#include "words/list_stack.hpp"

namespace gridwright {

/// How many entries use each cell. Hidden entries and keywords don't count.
Grid<int> entries_through(const Puzzle& puzzle);
/// Blocks that could all be opened without changing the number of entries.
std::vector<Pos> cheater_cells(const Puzzle& puzzle);
/// The cells whose kind or bars differ from those of their images; all, if the grid has the wrong shape for it.
std::vector<Pos> asymmetric_cells(const Puzzle& puzzle, Symmetry symmetry, std::size_t at_most = SIZE_MAX);

struct GridStatistics {
  // Numbers of cells.
  std::size_t letters = 0, blocks = 0, voids = 0, unchecked = 0, cheaters = 0;
  /// Letter cells that touch no block, even by a corner.
  std::size_t open = 0;
  /// Those that end entries.
  std::size_t bars = 0;
  std::size_t across = 0, down = 0;
  /// How many entries have each length.
  std::map<std::size_t, std::size_t> lengths;
  double mean_length = 0;
  /// The fullest that the blocks and bars have.
  Symmetry symmetry = Symmetry::None;
};

GridStatistics grid_statistics(const Puzzle& puzzle);

struct FillStatistics {
  /// Each letter of the alphabet, in order, and how often it is used.
  std::vector<std::pair<std::string, std::size_t>> letter_counts;
  std::vector<std::string> unused_letters;
  /// The mean value of the letters as Scrabble tiles; only for English.
  std::optional<double> scrabble_mean;
  /// Of the answers that the lists have.
  std::optional<double> mean_score;
  std::optional<ListedWord> weakest;
  std::size_t unlisted = 0;
};

/// `words` may be null.
FillStatistics fill_statistics(const Puzzle& puzzle, const ListStack* words);

}  // namespace gridwright
