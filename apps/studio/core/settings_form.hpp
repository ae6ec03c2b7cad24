#pragma once

#include <functional>
#include <vector>

#include "studio/core/setting_controls.hpp"

namespace gridwright::studio {

/// Where a form's values live.
struct Binding {
  std::function<SettingValue(const Setting&)> get;
  /// May throw Error, which the form shows. The value has the setting's type and range.
  std::function<void(const Setting&, const SettingValue&)> set;
  /// Whose color.palette the colour picker offers and adds to; may be null.
  Session* session = nullptr;
};

/// Each change is an undo step of the session.
Binding bind_to(Session& session);

struct FormStyle {
  /// Each setting's help stands under it; otherwise it is the tooltip.
  bool show_help = true;
  /// What an optional setting shows while it is unset.
  QString unset = "Automatic";
};

/// Controls made from rows of the settings table, or of any table like it. A change takes effect at once.
/// Each control's accessible name is its label, and its object name is its key.
class SettingsForm : public QWidget {
 public:
  explicit SettingsForm(Binding binding, FormStyle style = {});

  void add_heading(const QString& text);
  /// The setting must outlive the form. Without a label, it gets setting_label's.
  void add(const Setting& setting, const QString& label = {});
  /// One of all_settings by its key; or, for "print.font.", each that starts so and is not on the form yet.
  void add(std::string_view key, const QString& label = {});
  void add_row(const QString& label, QWidget* widget);
  /// Keys or prefixes of keys, each with any label of its own. An empty key makes its label a heading.
  using Rows = std::initializer_list<std::pair<const char*, const char*>>;
  SettingsForm* add_all(Rows rows);

  /// Shows the present values. A form bound to a session does so by itself.
  void refresh();

 private:
  struct Row {
    const Setting* setting;
    std::function<void(const SettingValue&)> show;
  };
  void commit(const Setting& setting, const std::function<SettingValue()>& value);

  Binding binding_;
  FormStyle style_;
  QFormLayout* layout_;
  QLabel* problem_;
  std::vector<Row> rows_;
  bool refreshing_ = false;
};

/// "print.clue_size" is "Clue size".
QString setting_label(const Setting& setting);
/// For the user's preferences from `first` to `last`.
SettingsForm* make_preferences_form(Session& session, Preference first, Preference last);

}  // namespace gridwright::studio
