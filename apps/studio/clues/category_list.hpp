#pragma once

#include <QWidget>
#include <functional>
#include <string>
#include <vector>

class QListWidget;

namespace gridwright::studio {

/// A puzzle's or a pool's categories, with buttons to add, rename and delete them.
class CategoryList : public QWidget {
 public:
  CategoryList();

  void set_names(const std::vector<std::string>& names);

  std::function<void(const std::string& name)> added;
  /// An empty new name deletes it.
  std::function<void(const std::string& name, const std::string& new_name)> renamed;

 private:
  void ask_name(const QString& title, const QString& old, const std::function<void(const std::string&)>& named);

  QListWidget* list_;
};

}  // namespace gridwright::studio
