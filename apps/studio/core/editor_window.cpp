#include "studio/core/editor_window.hpp"

#include <QMenuBar>
#include <QStatusBar>
#include <QToolBar>

#include "studio/core/application.hpp"

namespace gridwright::studio {

EditorWindow::EditorWindow(const char* help_topic)
    : toolbar_(named("Toolbar", addToolBar("Toolbar"))), status_(make_line_label("Status", Look::Muted, true)) {
  set_help_topic(this, help_topic);
  setContextMenuPolicy(Qt::NoContextMenu);
  toolbar_->setMovable(false);
  toolbar_->setIconSize({18, 18});
  status_->setIndent(8);
  statusBar()->addWidget(status_, 1);
  statusBar()->setSizeGripEnabled(false);
}

QAction* EditorWindow::make_action(const MenuItem& item) {
  auto* action = new QAction(item.text, this);
  action->setSeparator(item.text.isEmpty());
  if (!item.keys.isEmpty()) action->setShortcuts(QKeySequence::listFromString(QString(item.keys).replace(' ', "; ")));
  if (item.run) connect(action, &QAction::triggered, this, [this, run = item.run] { attempt(this, run); });
  return action;
}

QList<QAction*> EditorWindow::add_menu(const QString& title, const std::vector<MenuItem>& items) {
  QMenu* menu = menuBar()->addMenu(title);
  if (std::ranges::count(items, Icon::None, &MenuItem::picture) < std::ssize(items) && !toolbar_->actions().isEmpty())
    toolbar_->addSeparator();
  for (const MenuItem& item : items) {
    QAction* action = items_.emplace_back(make_action(item), item).first;
    menu->addAction(action);
    if (item.picture != Icon::None)
      add_to_toolbar(action, item.picture, action->iconText().remove(u'…').section(' ', 0, 0));
  }
  return menu->actions();
}

void EditorWindow::add_to_toolbar(QAction* action, Icon picture, const QString& caption) {
  const QString keys = action->shortcut().toString(QKeySequence::NativeText);
  action->setToolTip(action->iconText().remove(u'…') + (keys.isEmpty() ? "" : " (" + keys + ")"));
  action->setIcon(icon(picture));
  action->setIconVisibleInMenu(false);
  action->setIconText(caption);
  toolbar_->addAction(action);
  auto* button = static_cast<QToolButton*>(toolbar_->widgetForAction(action));
  // These are known by their pictures everywhere.
  const bool familiar = picture >= Icon::New && picture <= Icon::Redo;
  button->setToolButtonStyle(familiar ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
  if (action->menu<QMenu*>()) button->setPopupMode(QToolButton::InstantPopup);
}

void EditorWindow::add_to_status(QWidget* widget) {
  widget->setContentsMargins(8, 0, 10, 0);
  statusBar()->addPermanentWidget(widget);
}

void EditorWindow::update_commands(const QString& undo_step, const QString& redo_step) {
  for (const auto& [action, item] : items_) {
    action->setEnabled(!item.enabled || item.enabled());
    const QString step = item.picture == Icon::Undo ? undo_step : item.picture == Icon::Redo ? redo_step : QString();
    action->setText((item.text + ' ' + as_caption(step)).trimmed());
  }
}

void EditorWindow::show_status(const QString& text, Tone tone) {
  show_text(status_, text);
  status_->setToolTip(text.isEmpty() ? text : as_tooltip(text));
  set_look(status_, tone == Tone::Warning ? Look::Danger : Look::Muted);
  if (!text.isEmpty()) alert(status_);
}

}  // namespace gridwright::studio
