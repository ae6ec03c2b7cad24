#pragma once

#include "model/fill_settings.hpp"
#include "model/print_settings.hpp"
#include "model/progress.hpp"
#include "model/puzzle.hpp"

namespace gridwright {

/// What is saved with a puzzle but is not part of it.
struct Settings {
  PrintSettings print;
  FillSettings fill;
  bool operator==(const Settings&) const = default;
};

struct Document {
  Puzzle puzzle;
  Progress progress;
  Settings settings;
  bool operator==(const Document&) const = default;
};

}  // namespace gridwright
