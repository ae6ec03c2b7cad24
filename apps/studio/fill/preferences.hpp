#pragma once

#include <chrono>

#include "studio/core/settings_form.hpp"

namespace gridwright::studio {

/// How this user likes to fill, whatever the puzzle.
struct FillPreferences {
  std::chrono::milliseconds improve_for;
  int threads;
  bool keep_rest_fillable, use_pending;
};

FillPreferences fill_preferences();
/// A form that changes them.
SettingsForm* make_preferences_form();

}  // namespace gridwright::studio
