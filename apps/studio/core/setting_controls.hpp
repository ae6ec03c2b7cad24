#pragma once

#include <functional>

#include "studio/core/widgets.hpp"

namespace gridwright::studio {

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

/// Each item's text and value.
using Choices = std::vector<std::pair<QString, QVariant>>;
/// A list whose items change with the puzzle. Only the user's own choice is reported.
QComboBox* make_choice(const QString& name, const std::function<void(const QVariant&)>& chosen);
void show_choices(QComboBox* box, const Choices& choices, const QVariant& current);

/// Gives the text field of a form's setting a menu of usual values, which Alt+Down opens too.
void suggest_values(QWidget* form, std::string_view key, const QStringList& values);
QStringList usual_papers();

}  // namespace gridwright::studio
