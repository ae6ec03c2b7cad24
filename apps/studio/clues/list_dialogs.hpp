#pragma once

#include "studio/core/dialogs.hpp"
#include "studio/core/workbench.hpp"

class QListWidget;

namespace gridwright::studio {

void add_pending(Workbench& bench);
/// Asks which entry the chosen answer runs on into.
void join_entries(Workbench& bench);

/// The title and order of the list at that place; without one, of the first with that role, which is made if need be.
void edit_list(Workbench& bench, ListRole role, std::optional<std::size_t> list);
void add_list(Workbench& bench);

/// A puzzle's or a pool's categories, with buttons to add, rename and delete them.
class CategoriesDialog : public Dialog {
 public:
  /// An empty old name adds the new one, and an empty new name deletes the old one.
  using Rename = std::function<void(const std::string& name, const std::string& new_name)>;

  /// It opens at once.
  CategoriesDialog(QWidget* parent, const QString& title, const Rename& rename);
  void set_names(const std::vector<std::string>& names);

 private:
  QListWidget* list_;
};

/// The puzzle's.
void edit_categories(Workbench& bench);

}  // namespace gridwright::studio
