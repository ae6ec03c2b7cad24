#pragma once

#include <QMainWindow>

#include "studio/core/workbench.hpp"
#include "studio/shell/command_set.hpp"

class QDockWidget;
class QLabel;
class QTabWidget;
class QVBoxLayout;

namespace gridwright::studio {

struct Opening;
class PuzzleFile;

class PuzzleWindow : public QMainWindow, public Workbench {
 public:
  PuzzleWindow(Desk& desk, Opening opening);
  ~PuzzleWindow() override;

  Session& session() override { return *session_; }
  Desk& desk() override { return desk_; }
  QWidget* frame() override { return this; }
  QAction* add_command(const Command& command, std::function<void()> run) override;
  QMenu* add_submenu(const Command& command) override;
  void fill_grid_menu(QMenu& menu) override { commands_.fill_grid_menu(menu); }
  void set_centre(QWidget* centre) override;
  void add_banner(QWidget* banner) override;
  void add_panel(const QString& title, QWidget* panel, When when) override;
  void set_clue_panel(QWidget* panel) override;
  void add_status(QWidget* widget) override;
  void show_panel(QWidget* panel) override;
  void focus_grid() override;

 protected:
  bool event(QEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;
  void closeEvent(QCloseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  QDockWidget* make_dock(const QString& title, Qt::DockWidgetArea area);
  void add_view_commands();
  void focus_panel(QWidget* panel);
  void follow_mode();
  void show_title();
  void show_status(const QString& text, Tone tone);
  void restore_places();
  void record_places();

  Desk& desk_;
  Session* session_;
  CommandSet commands_;
  std::unique_ptr<PuzzleFile> file_;
  QVBoxLayout* middle_;
  QWidget* centre_ = nullptr;
  QTabWidget* panels_;
  std::vector<When> panel_modes_;
  QDockWidget *panel_dock_, *clue_dock_;
  QLabel* status_;
  QTimer* status_timer_;
  std::optional<std::pair<bool, bool>> mode_;  // solving, locked
  bool placed_ = false;
};

}  // namespace gridwright::studio
