#pragma once

#include <span>

#include "model/settings/setting.hpp"

namespace gridwright::session {

/// How this user likes to work, whatever the puzzle.
enum class Preference {
  SkipFilled,
  StopAtEnd,
  ArrowTurnsFirst,
  SkipCompleted,
  SpaceClears,
  EnterTurns,
  ShadeUnclued,
  ShowWrong,
  ShowTimer,
  ShadeTight,
  HideDeadEnds,
  ImproveSeconds,
  Threads,
  KeepRestFillable,
  UsePending,
};

struct PreferenceRow {
  const char* label;
  int usual;
  /// A flag or a whole number. The front end stores it under this key.
  Setting setting;
};

/// In the order of Preference.
std::span<const PreferenceRow> all_preferences();

}  // namespace gridwright::session
