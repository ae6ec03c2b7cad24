#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "model/geometry.hpp"
#include "model/ids.hpp"

namespace gridwright {

enum class GuessStatus { Pen, Pencil, Revealed };

/// What the solver has put in a square, kept apart from its solution.
struct Guess {
  std::string text;
  GuessStatus status = GuessStatus::Pen;
  bool marked_wrong = false, was_wrong = false;
  std::vector<std::string> candidates;  // sudoku pencil marks
  bool operator==(const Guess&) const = default;
};

enum class Mode { Create, Test };

struct Progress {
  Grid<Guess> guesses;         // empty until solving starts; then the size of the puzzle's grid
  std::vector<EntryId> found;  // in a word search
  std::chrono::seconds elapsed{0};
  bool timer_running = false;
  Mode mode = Mode::Create;
  bool operator==(const Progress&) const = default;
};

}  // namespace gridwright
