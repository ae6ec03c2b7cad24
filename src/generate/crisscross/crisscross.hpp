#pragma once

#include "generate/outline.hpp"
#include "generate/vocabulary/vocabulary.hpp"

namespace gridwright {

struct CrisscrossOptions {
  Vocabulary vocabulary;
  /// A plain size is the most that the grid may take. A shape is drawn whole, with blocks where no word goes.
  Outline outline;
  /// Words that can't cross the rest make pieces of their own, rather than being left out.
  bool islands = false;
};

/// Free-form crosswords of the listed words alone. A word that is left out stays as a pending clue.
Maker crisscross_maker(CrisscrossOptions options);

}  // namespace gridwright
