#pragma once

#include <QMainWindow>

#include "studio/core/dialogs.hpp"

namespace gridwright::studio {

/// What the windows of puzzles, word lists and clue pools have in common: menus, a toolbar and a status line.
class EditorWindow : public QMainWindow {
 protected:
  /// With no text, it is a line between commands.
  struct MenuItem {
    QString text;
    /// Parted by spaces.
    QString keys;
    Action run;
    /// With one, it is on the toolbar too.
    Icon picture = Icon::None;
    std::function<bool()> enabled;
  };

  explicit EditorWindow(const char* help_topic);

  /// An exception from the item's `run` is shown in a dialog.
  QAction* make_action(const MenuItem& item);
  QList<QAction*> add_menu(const QString& title, const std::vector<MenuItem>& items);
  void add_to_toolbar(QAction* action, Icon picture, const QString& caption);
  void add_to_status(QWidget* widget);
  /// Asks the menus' items whether they are enabled, and names the steps that Undo and Redo would take.
  void update_commands(const QString& undo_step, const QString& redo_step);
  void show_status(const QString& text, Tone tone = Tone::Plain);

  QToolBar* const toolbar_;

 private:
  QLabel* status_;
  std::vector<std::pair<QAction*, MenuItem>> items_;
};

}  // namespace gridwright::studio
