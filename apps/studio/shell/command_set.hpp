#pragma once

#include <vector>

#include "studio/core/workbench.hpp"

class QMainWindow;
class QToolBar;

namespace gridwright::studio {

bool applies(When when, const Session& session);

/// A window's commands, and the menus and toolbar that they are arranged in.
class CommandSet {
 public:
  explicit CommandSet(QMainWindow* window) : window_(window) {}

  void add(const Command& command, QAction* action);
  /// Makes the menus and the toolbar, once all the commands are in.
  void arrange();
  void show_those_for(const Session& session);
  void fill_grid_menu(QMenu& menu) const;

 private:
  struct Item {
    Command command;
    QAction* action;
  };
  void make_menu(Menu which, const QString& title);
  void make_toolbar();

  QMainWindow* window_;
  std::vector<Item> items_;
  std::vector<std::pair<Menu, QMenu*>> menus_;
  std::vector<std::pair<Menu, QAction*>> toolbar_lines_;
};

}  // namespace gridwright::studio
