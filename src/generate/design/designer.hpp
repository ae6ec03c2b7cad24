#pragma once

#include <functional>
#include <optional>

#include "base/random.hpp"
#include "fill/search/limits.hpp"
#include "generate/design/pattern.hpp"
#include "generate/design/stock.hpp"
#include "model/document.hpp"

// Designs a pattern by simulated annealing, against a style's rules and an estimate of how hard it will be to fill.
namespace gridwright::design {

/// Marks that come and go together, so that the pattern keeps its symmetry.
struct Orbits {
  struct Place {
    int cell;
    Pattern::Mark mark;
  };
  /// Of blocks, or of bars. Throws if the symmetry needs a square grid and this is not one.
  Orbits(int width, int height, Symmetry symmetry, bool bars);

  /// Null for a bar on the grid's edge.
  const std::vector<Place>* of(int cell, Pattern::Mark mark) const {
    const int index = indexes[cell][mark / 2];
    return index < 0 ? nullptr : &all[index];
  }
  /// As Pattern::fix, for a mark and its images.
  bool fix(Pattern& pattern, int cell, Pattern::Mark mark, bool present) const;

  std::vector<std::vector<Place>> all;
  std::vector<std::array<int, 3>> indexes;
};

/// What the designer knows of a pattern, for a style to judge.
struct Survey {
  const Pattern& pattern;
  /// For each axis and line, its runs of two cells or more.
  std::array<std::vector<std::vector<Run>>, 2> runs;
  /// For each axis and cell, the length of the run through it; 0 for a block.
  std::array<std::vector<std::int16_t>, 2> lengths;
  /// How many runs there are of each length, from 1.
  std::vector<int> counts;
  int entries = 0, blocks = 0;

  template <typename Visit>
  void for_each_entry(const Visit& visit) const {
    for (int axis = 0; axis < 2; ++axis) {
      for (const std::vector<Run>& line : runs[axis]) {
        for (const Run& run : line) visit(axis, run);
      }
    }
  }
};

struct Verdict {
  /// Breaches of the rules, of which the finished pattern has none.
  int faults = 0;
  /// What is merely undesirable. A fault costs about 100.
  int blemishes = 0;
};

struct Style {
  std::function<Verdict(const Survey&)> judge;
  /// A cell with fewer bits of choice than this makes the fill harder; the weight says how much that matters.
  double easy_bits = 1.5, difficulty_weight = 10;
  double first_temperature = 60, last_temperature = 6;
  int moves_per_orbit = 200;
};

/// Changes whatever is not fixed in `start`. Without a stock, it designs for a large English list.
/// Nothing if no pattern without faults was reached, or if the limits were.
std::optional<Pattern> design_pattern(Pattern start, const Orbits& orbits, const Style& style, const Stock* stock,
                                      Random& random, const fill::Limits& limits);

}  // namespace gridwright::design
