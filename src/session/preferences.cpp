#include "session/preferences.hpp"

namespace gridwright::session {
namespace {

Setting flag(const char* key, const char* help = "") { return {key, help, SettingType::Flag, false, 0, 1}; }
Setting number(const char* key, double most, const char* help) {
  return {key, help, SettingType::Integer, false, 0, most};
}

}  // namespace

std::span<const PreferenceRow> all_preferences() {
  static const PreferenceRow kRows[] = {
      {"Typing skips squares that have a letter", 0, flag("grid/skip_filled")},
      {"Typing stops at the end of an entry", 1, flag("grid/stop_at_end")},
      {"An arrow across the entry only turns the cursor", 1, flag("grid/arrow_turns_first")},
      {"Tab skips entries that are full", 0, flag("grid/skip_completed")},
      {"Space clears a square instead of turning", 0, flag("grid/space_clears")},
      {"Enter turns instead of going to the next entry", 0, flag("grid/enter_turns")},
      {"Colour the entries that still need a clue", 1, flag("grid/shade_unclued")},
      {"Mark Wrong Letters as They Are Typed", 0, flag("solve/show_wrong")},
      {"Show the Timer", 1, flag("solve/show_timer")},
      {"Shade Tight Squares", 1, flag("autofill/shade_tight_squares")},
      {"Hide dead ends", 1, flag("autofill/hide_dead_ends")},
      {"Seconds to improve", 5,
       number("autofill/improve_seconds", 86'400, "How long to go on looking for better words; you can accept sooner")},
      {"Threads", 0, number("autofill/threads", 256, "0 uses every core but one, which is left for typing")},
      {"Keep the rest of the grid fillable", 1,
       flag("autofill/keep_rest_fillable",
            "When filling a selection, choose only words with which the whole grid fills")},
      {"Prefer pending answers", 1,
       flag("autofill/use_pending", "Pack in as many answers of the Pending list as will go")},
  };
  static_assert(std::size(kRows) == static_cast<std::size_t>(Preference::UsePending) + 1);
  return kRows;
}

}  // namespace gridwright::session
