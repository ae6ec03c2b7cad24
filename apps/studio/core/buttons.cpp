#include "studio/core/buttons.hpp"

#include <QPushButton>
#include <QToolButton>

#include "studio/core/dialogs.hpp"

namespace gridwright::studio {

QPushButton* make_button(const QString& text, std::function<void()> run, Icon picture) {
  auto* button = new QPushButton(text);
  if (picture != Icon::None) button->setIcon(icon(picture));
  button->setAutoDefault(false);
  QObject::connect(button, &QPushButton::clicked, button,
                   [button, run = std::move(run)] { attempt(button->window(), run); });
  return button;
}

QToolButton* make_icon_button(const QString& name, Icon picture, std::function<void()> run) {
  auto* button = new QToolButton;
  button->setIcon(icon(picture));
  button->setAccessibleName(name);
  button->setToolTip(name);
  if (run) QObject::connect(button, &QToolButton::clicked, button, std::move(run));
  return button;
}

void commit_focused_field(QWidget* window) {
  QWidget* field = window->focusWidget();
  if (!field || !field->hasFocus()) return;
  field->clearFocus();
  // The rebus field goes once it is left.
  (field->isVisible() ? field : field->parentWidget())->setFocus();
}

}  // namespace gridwright::studio
