#pragma once

#include <QString>
#include <functional>

#include "model/settings/setting.hpp"

class QWidget;

namespace gridwright::studio {

class Session;

/// The widget that edits one setting.
struct Control {
  QWidget* widget = nullptr;
  std::function<void(const SettingValue&)> show;
  /// It carries its own label, or needs the form's whole width.
  bool labelled = false;
};

struct ControlRequest {
  const Setting& setting;
  QString label, unset;
  Session* session;
  /// Is given a function, since reading what was typed may throw.
  std::function<void(const std::function<SettingValue()>&)> commit;
};

Control make_control(const ControlRequest& request);

/// "half-turn" is "Half turn".
QString spoken(std::string_view word);

}  // namespace gridwright::studio
