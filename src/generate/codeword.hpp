#pragma once

#include "generate/crossword.hpp"

namespace gridwright {

struct CodewordOptions {
  GridSize size{13, 13};
  Symmetry symmetry = Symmetry::HalfTurn;
  /// How many letters the solver is given.
  int starters = 3;
  FillWords fill;
  /// All the words that a solver might think of, from which no second solution can be made.
  WordList dictionary;
};

/// A lattice that uses every letter of the alphabet, with starters proved to leave one solution.
/// Throws on unusable options.
Maker codeword_maker(CodewordOptions options);

}  // namespace gridwright
