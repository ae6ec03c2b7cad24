#pragma once

#include <string>
#include <vector>

#include "generate/vocabulary/vocabulary.hpp"

// Slow, plain judges that read only the finished puzzle, and share no code with the generators.
namespace gridwright::testing {

using Texts = std::vector<std::string>;

Vocabulary vocabulary_of(const Texts& answers, const Language& language = english());
/// One of the lists in the outside test data.
Vocabulary shared_vocabulary(const std::string& name, const Language& language = english());
/// Made-up words, all different.
Texts invented_words(int count, std::uint64_t seed);
Texts grid_forms(const Vocabulary& vocabulary);
Texts words_left_out(const Made& made);

/// The letters of every run of two cells or more, across and down.
Texts runs_in(const Puzzle& puzzle);
int count_pieces(const Puzzle& puzzle);
int count_letters(const Puzzle& puzzle);
/// Cells with a neighbour both across and down.
int count_crossings(const Puzzle& puzzle);

/// The sets of cells on which the word can be read in any of eight directions, less those that lie inside a longer
/// entry.
int count_readings(const Puzzle& puzzle, const std::string& word);
/// The letters in no entry, in reading order.
std::string leftover_letters(const Puzzle& puzzle);

/// By plain backtracking from the givens, stopping at two.
int count_sudoku_solutions(const Puzzle& puzzle);

}  // namespace gridwright::testing
