#pragma once

#include "session/commands.hpp"
#include "studio/core/editor_window.hpp"
#include "studio/shell/puzzle_file.hpp"
#include "studio/shell/session_host.hpp"

namespace gridwright::studio {

class PuzzleWindow : public EditorWindow, public Workbench {
 public:
  PuzzleWindow(Application& app, Opening opening);
  ~PuzzleWindow() override;

  Session& session() override { return host_->session; }
  Application& app() override { return app_; }
  QWidget* frame() override { return this; }
  using Workbench::handle;
  void handle(const std::string& command, Action run) override { commands_.at(command).handler = std::move(run); }
  void supply_menu(const std::string& command, std::function<void(QMenu&)> fill) override;
  QAction* action(const std::string& command) override { return commands_.at(command).action; }
  void fill_grid_menu(QMenu& menu) override;
  void set_centre(QWidget* centre) override;
  void add_banner(QWidget* banner) override;
  void add_panel(const QString& title, QWidget* panel, const std::string& command) override;
  void set_clue_panel(QWidget* panel) override;
  void add_status(const QString& name, unsigned topics, std::function<QString(const Session&)> text) override;
  void show_panel(QWidget* panel) override;
  void focus_grid() override;

 protected:
  bool event(QEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;
  void closeEvent(QCloseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  struct BoundCommand {
    const Command* command;
    QAction* action;
    /// Its label, with a mnemonic.
    QString caption;
    Action handler;
  };

  // In menus.cpp.
  void make_menu(QWidget* holder, const std::vector<Command>& items);
  void make_toolbar();
  void show_commands();
  void perform(const std::string& command);
  void handle_file_commands();
  void handle_other_commands();

  QDockWidget* make_dock(const QString& title, Qt::DockWidgetArea area);
  void handle_view_commands();
  void focus_panel(QWidget* panel);
  void restore_places();
  void record_places();

  Application& app_;
  SessionHost* host_;
  std::map<std::string, BoundCommand> commands_;
  std::unique_ptr<PuzzleFile> file_;
  QBoxLayout* middle_ = vbox({}, 0);
  QWidget* centre_ = nullptr;
  QTabWidget* panels_ = make_tabs("Tools");
  QDockWidget *panel_dock_, *clue_dock_;
  Refresh* lists_ = nullptr;
  bool placed_ = false;
};

}  // namespace gridwright::studio
