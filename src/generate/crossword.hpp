#pragma once

#include "edit/targets.hpp"
#include "generate/design/theme.hpp"
#include "generate/vocabulary/vocabulary.hpp"

namespace gridwright {

inline constexpr int kMinDesignedSide = 3, kMaxDesignedSide = 50;
/// Throws unless a grid can be designed at this size.
void check_designed_size(GridSize size);

/// What a designed grid is filled from.
struct FillWords {
  Language language = english();
  /// In that language's alphabet.
  WordList words;
  FillSettings settings{.min_score = kDefaultScore};
};

struct CrosswordOptions {
  design::GridStyle style = design::GridStyle::American;
  GridSize size{15, 15};
  Symmetry symmetry = Symmetry::HalfTurn;
  /// The number of entries; if unset, what is usual for the style and size.
  std::optional<std::pair<int, int>> entries;
  /// Each goes in, with its clue if it has one.
  std::vector<VocabularyWord> theme;
  FillWords fill;
  /// Only the grid and its theme entries.
  bool empty = false;
};

/// Designs a grid and fills it. Only theme entries get clues. Throws on unusable options.
Maker crossword_maker(CrosswordOptions options);

}  // namespace gridwright
