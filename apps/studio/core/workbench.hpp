#pragma once

#include <QKeySequence>
#include <QString>
#include <functional>

#include "studio/core/desk.hpp"
#include "studio/core/icons.hpp"
#include "studio/core/session.hpp"

class QAction;
class QMenu;

namespace gridwright::studio {

enum class Menu { File, Edit, Grid, Fill, Clues, Solve, View, Tools, Help };

/// Outside its mode a command or a panel is hidden.
enum class When { Always, Creating, Solving, Unlocked };

struct Command {
  Menu menu = Menu::Tools;
  /// A menu's groups stand in order, with lines between. The shell's are File 0, 10, 50 and 90, Edit 0 and 90, and
  /// View 90.
  int group = 20;
  QString text;  // "Resize…"; the window chooses its mnemonic
  QKeySequence keys;
  When when = When::Always;
  Icon icon = Icon::None;
  /// Its caption on the toolbar, which has room for a few only.
  QString toolbar;
  bool in_grid_menu = false;
};

/// A puzzle's window, as the parts that furnish it see it. It owns all that they add, and the session outlives that.
class Workbench {
 public:
  virtual ~Workbench() = default;

  virtual Session& session() = 0;
  virtual Desk& desk() = 0;
  /// The parent for dialogs and for a part's own objects.
  virtual QWidget* frame() = 0;

  /// An Error from `run` is shown in a dialog. The action may be made checkable, and enabled or disabled.
  virtual QAction* add_command(const Command& command, std::function<void()> run) = 0;
  virtual QMenu* add_submenu(const Command& command) = 0;
  /// The commands marked in_grid_menu, in the order of their menus and groups.
  virtual void fill_grid_menu(QMenu& menu) = 0;

  /// The focus goes here at first and on Escape, so give it a focus proxy if it holds the grid among other things.
  virtual void set_centre(QWidget* centre) = 0;
  /// A strip over the grid, for the current clue, a timer or a question. Hide it while it has nothing to say.
  virtual void add_banner(QWidget* banner) = 0;
  /// A tab in the dock at the left, about 320 pixels wide. It gets a key and a place in the View menu.
  virtual void add_panel(const QString& title, QWidget* panel, When when = When::Creating) = 0;
  /// The dock at the right, about 380 pixels wide.
  virtual void set_clue_panel(QWidget* panel) = 0;
  virtual void add_status(QWidget* widget) = 0;

  /// Brings a panel, or the clue panel, into view.
  virtual void show_panel(QWidget* panel) = 0;
  virtual void focus_grid() = 0;
};

/// Asks what is to become of a grey fill, if there is one, before work that would drop it or leave it out.
void settle_fill(Workbench& bench, const std::function<void()>& then);

}  // namespace gridwright::studio
