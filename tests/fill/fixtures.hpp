#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "fill/autofill.hpp"

namespace gridwright::testing {

using Scores = std::map<std::string, int>;

/// From text such as "CAT;60 DOG".
WordList list_of(std::string_view words, const Language& language = english());
WordList list_of(const Scores& words, const Language& language = english());
const WordList& english_list();

/// A request for the built-in list at score 50.
FillRequest english_request();

/// One of the benchmark's grids.
Puzzle sample_grid(std::string_view name);

/// The answers, in the entries' order.
std::vector<std::string> answers_of(const Puzzle& puzzle);
/// Every cell's text, in reading order.
std::string cells_of(const Puzzle& puzzle);

/// What is wrong with `filled` as a fill of `puzzle`; empty if nothing.
std::string faults_of(const Puzzle& filled, const Puzzle& puzzle, const FillRequest& request);

/// A small grid and a made-up list in the letters A to D, with few enough fills to try them all.
struct SmallCase {
  Puzzle puzzle;
  Scores words;
  FillSettings settings;
};
SmallCase small_case(std::uint64_t seed);

/// Every fill, as squares_of gives it, with its entries' scores. It shares no code with the filler.
std::map<std::string, std::vector<int>> brute_force(const SmallCase& small);

}  // namespace gridwright::testing
