#include "studio/words/list_chooser.hpp"

#include <QBoxLayout>
#include <QFileInfo>
#include <QListWidget>
#include <QPushButton>
#include <QToolButton>
#include <algorithm>

#include "studio/core/buttons.hpp"
#include "studio/core/dialogs.hpp"
#include "studio/core/icons.hpp"
#include "studio/core/text.hpp"
#include "words/builtin.hpp"

namespace gridwright::studio {

QString list_name(const std::string& path) {
  return path == kBuiltinName || path == builtin_list().name() ? "The built-in English list"
                                                               : QFileInfo(qs(path)).fileName();
}

ListChooser::ListChooser(const QString& name, const std::vector<std::string>& paths) : lists_(new QListWidget) {
  lists_->setAccessibleName(name);
  lists_->setMinimumHeight(4 * fontMetrics().height());
  lists_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
  auto* add = new QPushButton("Add a list…");
  auto* builtin = new QPushButton("Add the built-in list");
  auto* buttons = new QHBoxLayout;
  for (QPushButton* button : {add, builtin}) {
    button->setAutoDefault(false);
    buttons->addWidget(button);
  }
  buttons->addStretch();
  buttons->addWidget(make_icon_button("Move up", Icon::Up, [this] { shift(-1); }));
  buttons->addWidget(make_icon_button("Move down", Icon::Down, [this] { shift(1); }));
  buttons->addWidget(make_icon_button("Remove the list", Icon::Delete, [this] { delete lists_->currentItem(); }));
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(0, 0, 0, 0);
  layout->addWidget(lists_, 1);
  layout->addLayout(buttons);
  connect(builtin, &QPushButton::clicked, this, [this] { put_on_top(std::string(kBuiltinName)); });
  connect(add, &QPushButton::clicked, this, [this] {
    ask_open_files(this, "Add Word Lists", kListFilters, [this](const std::vector<std::string>& chosen) {
      for (const std::string& path : chosen) put_on_top(path);
    });
  });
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

void ListChooser::shift(int by) {
  const int from = lists_->currentRow(), to = from + by;
  if (from < 0 || to < 0 || to >= lists_->count()) return;
  lists_->insertItem(to, lists_->takeItem(from));
  lists_->setCurrentRow(to);
}

}  // namespace gridwright::studio
