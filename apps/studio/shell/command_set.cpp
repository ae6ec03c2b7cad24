#include "studio/shell/command_set.hpp"

#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>
#include <algorithm>

#include "studio/core/text.hpp"

namespace gridwright::studio {
namespace {

// In the order of Menu.
constexpr const char* kMenuTitles[] = {"&File",  "&Edit", "&Grid",  "F&ill", "&Clues",
                                       "&Solve", "&View", "&Tools", "&Help"};

/// Marks the first free letter, preferring the start of a word.
QString with_mnemonic(QString text, QString& taken) {
  if (text.contains('&')) return text;
  for (const bool initials_only : {true, false}) {
    for (qsizetype i = 0; i < text.size(); ++i) {
      if (!text[i].isLetter() || taken.contains(text[i], Qt::CaseInsensitive)) continue;
      if (initials_only && i > 0 && text[i - 1] != ' ') continue;
      taken += text[i];
      return text.insert(i, '&');
    }
  }
  return text;
}

bool same_group(const Command& one, const Command& other) { return one.menu == other.menu && one.group == other.group; }

}  // namespace

bool applies(When when, const Session& session) {
  if (when == When::Unlocked) return !is_distributable(session.document());
  return when == When::Always || (when == When::Solving) == session.is_solving();
}

void CommandSet::add(const Command& command, QAction* action) {
  action->setText(command.text);
  action->setShortcut(command.keys);
  action->setIcon(icon(command.icon));
  action->setIconVisibleInMenu(false);
  const QString keys = command.keys.toString(QKeySequence::NativeText);
  action->setToolTip(QString(command.text).remove("…") + (keys.isEmpty() ? "" : " (" + keys + ")"));
  if (!command.toolbar.isEmpty()) action->setIconText(command.toolbar);
  items_.push_back({command, action});
}

void CommandSet::arrange() {
  std::ranges::stable_sort(items_, {},
                           [](const Item& item) { return std::pair(item.command.menu, item.command.group); });
  for (std::size_t i = 0; i < std::size(kMenuTitles); ++i) make_menu(static_cast<Menu>(i), kMenuTitles[i]);
  make_toolbar();
}

void CommandSet::make_menu(Menu which, const QString& title) {
  QMenu* menu = window_->menuBar()->addMenu(title);
  menus_.emplace_back(which, menu);
  QString taken;
  const Command* previous = nullptr;
  for (const auto& [command, action] : items_) {
    if (command.menu != which) continue;
    if (previous && !same_group(*previous, command)) menu->addSeparator();
    action->setText(with_mnemonic(action->text(), taken));
    menu->addAction(action);
    previous = &command;
  }
}

void CommandSet::make_toolbar() {
  QToolBar* bar = window_->addToolBar("Toolbar");
  bar->setAccessibleName("Toolbar");
  bar->setMovable(false);
  bar->setIconSize({18, 18});
  bar->toggleViewAction()->setVisible(false);
  const Command* previous = nullptr;
  for (const auto& [command, action] : items_) {
    if (command.toolbar.isEmpty()) continue;
    if (previous && previous->menu != command.menu) toolbar_lines_.emplace_back(command.menu, bar->addSeparator());
    bar->addAction(action);
    auto* button = static_cast<QToolButton*>(bar->widgetForAction(action));
    // These are known by their pictures everywhere.
    const bool familiar = command.icon >= Icon::New && command.icon <= Icon::Redo;
    const bool zoom = command.icon == Icon::ZoomIn || command.icon == Icon::ZoomOut;
    button->setToolButtonStyle(familiar || zoom ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
    if (action->menu<QMenu*>()) button->setPopupMode(QToolButton::InstantPopup);
    previous = &command;
  }
}

void CommandSet::show_those_for(const Session& session) {
  for (const auto& [command, action] : items_) action->setVisible(applies(command.when, session));
  const auto shows = [&](Menu menu, bool on_toolbar) {
    return std::ranges::any_of(items_, [&](const Item& item) {
      return item.command.menu == menu && item.action->isVisible() && !(on_toolbar && item.command.toolbar.isEmpty());
    });
  };
  for (const auto& [which, menu] : menus_) menu->menuAction()->setVisible(shows(which, false));
  for (const auto& [which, line] : toolbar_lines_) line->setVisible(shows(which, true));
}

void CommandSet::fill_grid_menu(QMenu& menu) const {
  const Command* previous = nullptr;
  for (const auto& [command, action] : items_) {
    if (!command.in_grid_menu || !action->isVisible()) continue;
    if (previous && !same_group(*previous, command)) menu.addSeparator();
    menu.addAction(action);
    previous = &command;
  }
}

}  // namespace gridwright::studio
