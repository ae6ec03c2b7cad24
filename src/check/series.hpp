#pragma once

#include <map>
#include <string>
#include <vector>

#include "model/puzzle.hpp"

namespace gridwright {

/// An answer or a clue that more than one puzzle has.
struct Repeat {
  struct Place {
    std::string puzzle, entry;
    std::vector<Pos> cells;
  };
  std::string text;
  std::vector<Place> places;
};

/// Finds what a run of puzzles repeats, without keeping the puzzles.
class Series {
 public:
  /// `answers` is false where they are locked.
  void add(const Puzzle& puzzle, const std::string& name, bool answers = true);

  // The most used come first, then the longest.
  std::vector<Repeat> repeated_answers(std::size_t min_length) const;
  std::vector<Repeat> repeated_clues() const;

 private:
  struct Seen {
    Repeat repeat;
    std::size_t puzzles = 0, last_puzzle = 0;
  };
  using Table = std::map<std::string, Seen>;
  void note(Table& table, const std::string& key, const std::string& text, Repeat::Place place) const;
  static std::vector<Repeat> repeats_in(const Table& table, std::size_t min_length);

  Table answers_, clues_;
  std::size_t puzzles_ = 0;
};

}  // namespace gridwright
