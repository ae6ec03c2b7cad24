#include "studio/clues/category_list.hpp"

#include <QBoxLayout>
#include <QListWidget>
#include <QPushButton>

#include "base/error.hpp"
#include "clues/clue_text.hpp"
#include "studio/core/dialogs.hpp"
#include "studio/core/text.hpp"

namespace gridwright::studio {

CategoryList::CategoryList() : list_(new QListWidget) {
  list_->setAccessibleName("All categories");
  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins({});
  layout->addWidget(list_, 1);
  auto* buttons = new QVBoxLayout;
  layout->addLayout(buttons);
  const auto add_button = [&](const QString& text, bool needs_one, const std::function<void(const std::string&)>& run) {
    auto* button = new QPushButton(text);
    button->setAccessibleName(QString(text).remove(u'…') + " category");
    button->setAutoDefault(false);
    button->setEnabled(!needs_one);
    buttons->addWidget(button);
    connect(list_, &QListWidget::currentRowChanged, button,
            [=](int row) { button->setEnabled(!needs_one || row >= 0); });
    connect(button, &QPushButton::clicked, this,
            [this, run] { run(list_->currentItem() ? list_->currentItem()->text().toStdString() : ""); });
  };
  add_button("Add…", false, [this](const std::string&) { ask_name("Add Category", {}, added); });
  add_button("Rename…", true, [this](const std::string& old) {
    ask_name("Rename Category", qs(old), [this, old](const std::string& name) { renamed(old, name); });
  });
  add_button("Delete", true, [this](const std::string& old) { renamed(old, ""); });
  buttons->addStretch();
}

void CategoryList::set_names(const std::vector<std::string>& names) {
  const int row = std::max(0, list_->currentRow());
  list_->clear();
  for (const std::string& name : names) list_->addItem(qs(name));
  list_->setCurrentRow(std::min(row, list_->count() - 1));
}

void CategoryList::ask_name(const QString& title, const QString& old,
                            const std::function<void(const std::string&)>& named) {
  ask_text(this, title, "Name", old, [named](const QString& text) { named(one_category(text.toStdString())); });
}

}  // namespace gridwright::studio
