#pragma once

#include <QWidget>
#include <string>
#include <vector>

class QListWidget;

namespace gridwright::studio {

inline constexpr const char* kListFilters = "Word lists (*.gwl *.dict *.txt *.csv *.tsv *.gwc);;All files (*)";

/// Its file's name, or words for one that is built in.
QString list_name(const std::string& path);

/// A stack of lists that can be added to and put in order. The topmost is shown first.
class ListChooser : public QWidget {
 public:
  /// Paths are lowest first.
  ListChooser(const QString& name, const std::vector<std::string>& paths);
  std::vector<std::string> paths() const;

 private:
  void put_on_top(const std::string& path);

  QListWidget* lists_;
};

}  // namespace gridwright::studio
