#include "studio/fill/preferences.hpp"

#include <QSettings>
#include <algorithm>

#include "base/process.hpp"
#include "studio/core/text.hpp"

namespace gridwright::studio {
namespace {

struct Preference {
  Setting setting;
  const char* label;
  int usual;
};

enum Row { ImproveSeconds, Threads, KeepRestFillable, UsePending };

const std::array<Preference, 4>& preferences() {
  static const std::array<Preference, 4> all{{
      {{"autofill/improve_seconds", "How long to go on looking for better words; you can accept sooner",
        SettingType::Integer, false, 0, 86'400},
       "Seconds to improve",
       5},
      {{"autofill/threads", "0 uses every core but one, which is left for typing", SettingType::Integer, false, 0, 256},
       "Threads",
       0},
      {{"autofill/keep_rest_fillable", "When filling a selection, choose only words with which the whole grid fills",
        SettingType::Flag, false, 0, 1},
       "Keep the rest of the grid fillable",
       1},
      {{"autofill/use_pending", "Pack in as many answers of the Pending list as will go", SettingType::Flag, false, 0,
        1},
       "Prefer pending answers",
       1},
  }};
  return all;
}

int value_of(const Preference& row) {
  return std::clamp(QSettings().value(qs(row.setting.key), row.usual).toInt(), 0, static_cast<int>(row.setting.max));
}

}  // namespace

FillPreferences fill_preferences() {
  const auto value = [](Row row) { return value_of(preferences()[row]); };
  return {std::chrono::seconds(value(ImproveSeconds)),
          value(Threads) > 0 ? value(Threads) : std::max(1, usable_cores() - 1), value(KeepRestFillable) != 0,
          value(UsePending) != 0};
}

SettingsForm* make_preferences_form() {
  const auto get = [](const Setting& setting) -> SettingValue {
    const int value =
        value_of(*std::ranges::find(preferences(), &setting, [](const Preference& row) { return &row.setting; }));
    if (setting.type == SettingType::Flag) return value != 0;
    return std::int64_t{value};
  };
  const auto set = [](const Setting& setting, const SettingValue& value) {
    const bool* flag = std::get_if<bool>(&value);
    QSettings().setValue(qs(setting.key), flag ? int{*flag} : static_cast<int>(std::get<std::int64_t>(value)));
  };
  auto* form = new SettingsForm({get, set});
  for (const Preference& row : preferences()) form->add(row.setting, row.label);
  return form;
}

}  // namespace gridwright::studio
