#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "base/alphabet.hpp"
#include "model/entries.hpp"

namespace gridwright {

/// Finds words along the eight directions of a grid's letters.
class WordSearchSolver {
 public:
  /// The grid must outlive it.
  explicit WordSearchSolver(const Grid<Cell>& grid);

  /// Every place where these cells' letters can be read. A palindrome counts once in each place.
  std::vector<Path> find(const std::vector<std::string>& cells) const;

 private:
  const Grid<Cell>& grid_;
  std::unordered_map<std::string, std::vector<Pos>> places_;
};

/// For each letter of a message, which of its words that is in, from 1.
std::vector<int> word_numbers(std::string_view message, const Alphabet& alphabet);

/// Whether one of the listed words covers every cell of the path.
bool lies_inside_an_entry(const Puzzle& puzzle, const Path& path);

/// The places, other than its own, where an entry's word can be read, less those that lie wholly inside another entry.
std::vector<Path> other_places(const Puzzle& puzzle, const WordSearchSolver& solver, const Entry& entry);

}  // namespace gridwright
