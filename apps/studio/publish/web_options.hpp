#pragma once

#include <deque>

#include "studio/core/settings_form.hpp"

namespace gridwright::studio {

/// The variables that the format knows, as a form. Null for our own formats, which hold everything.
QWidget* make_page_options(Session& session, std::string_view format);

/// A field for each variable that is saved in the puzzle, or that a script asks for. An empty one has no value.
class VariablesForm : public QWidget {
 public:
  explicit VariablesForm(Session& session);

  /// Adds the fields that it lacks.
  void offer(const std::vector<std::string>& names);
  void ask_for_another();

 private:
  std::deque<Setting> variables_;
  SettingsForm* form_;
};

}  // namespace gridwright::studio
