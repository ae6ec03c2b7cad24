#include "studio/shell/notice.hpp"

#include <QAccessible>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

#include "studio/core/dialogs.hpp"
#include "studio/core/theme.hpp"

namespace gridwright::studio {

Notice::Notice(const QString& name) : row_(new QHBoxLayout(this)), text_(make_label({}, Look::Warning)) {
  set_look(this, Look::Banner);
  setAccessibleName(name);
  row_->setContentsMargins(12, 6, 12, 6);
  row_->addWidget(text_, 1);
  hide();
}

void Notice::tell(const QString& text, const std::vector<Choice>& choices) {
  for (QPushButton* old : findChildren<QPushButton*>()) {
    old->hide();
    old->deleteLater();
  }
  text_->setText(text);
  setAccessibleDescription(text);
  for (const Choice& choice : choices) {
    auto* button = new QPushButton(choice.text);
    row_->addWidget(button);
    connect(button, &QPushButton::clicked, this, [this, action = choice.action] {
      hide();
      if (action) attempt(window(), action);
    });
  }
  show();
  QAccessibleEvent alert(this, QAccessible::Alert);
  QAccessible::updateAccessibility(&alert);
}

}  // namespace gridwright::studio
