#include "studio/words/list_chooser.hpp"

#include <QFileInfo>
#include <QListWidget>
#include <algorithm>

#include "studio/core/dialogs.hpp"
#include "words/builtin.hpp"

namespace gridwright::studio {

QString list_name(const std::string& path) {
  return path == kBuiltinName || path == builtin_list().name() ? "The built-in English list" : file_name(path);
}

ListChooser::ListChooser(const QString& name, const std::vector<std::string>& paths)
    : lists_(named(name, new QListWidget)) {
  lists_->setMinimumHeight(4 * fontMetrics().height());
  lists_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
  QPushButton* add = make_button("Add a list…", [this] {
    ask_open_files(this, "Add Word Lists", kListFilters, [this](const std::vector<std::string>& chosen) {
      for (const std::string& path : chosen) put_on_top(path);
    });
  });
  QLayout* buttons =
      hbox({add, make_button("Add the built-in list", [this] { put_on_top(std::string(kBuiltinName)); }), grow(),
            make_icon_button("Move up", Icon::Up, [this] { move_current_item(lists_, -1); }),
            make_icon_button("Move down", Icon::Down, [this] { move_current_item(lists_, 1); }),
            make_icon_button("Remove the list", Icon::Delete, [this] { delete lists_->currentItem(); })});
  boxed(vbox({grow(lists_), buttons}), {}, this);
  for (const std::string& path : paths) put_on_top(path);
}

std::vector<std::string> ListChooser::paths() const {
  std::vector<std::string> lowest_first;
  lowest_first.reserve(static_cast<std::size_t>(lists_->count()));
  for (int row = lists_->count() - 1; row >= 0; --row)
    lowest_first.push_back(lists_->item(row)->data(Qt::UserRole).toString().toStdString());
  return lowest_first;
}

void ListChooser::put_on_top(const std::string& path) {
  if (std::ranges::count(paths(), path) > 0) return;
  const bool missing = path != kBuiltinName && !QFileInfo::exists(qs(path));
  auto* item = new QListWidgetItem(list_name(path) + (missing ? " (missing)" : ""));
  item->setData(Qt::UserRole, qs(path));
  item->setToolTip(as_tooltip(qs(path)));
  lists_->insertItem(0, item);
  lists_->setCurrentItem(item);
}

}  // namespace gridwright::studio
