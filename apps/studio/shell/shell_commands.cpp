#include "studio/shell/shell_commands.hpp"

#include <QActionGroup>
#include <QApplication>
#include <QFileInfo>
#include <QMenu>

#include "base/version.hpp"
#include "studio/core/buttons.hpp"
#include "studio/core/dialogs.hpp"
#include "studio/core/text.hpp"
#include "studio/shell/puzzle_file.hpp"
#include "studio/shell/settings_dialog.hpp"
#include "studio/shell/studio.hpp"

namespace gridwright::studio {
namespace {

void add_recent_files(Workbench& bench) {
  QMenu* menu = bench.add_submenu({Menu::File, 0, "Open Recent"});
  QObject::connect(menu, &QMenu::aboutToShow, [menu, &desk = bench.desk()] {
    menu->clear();
    for (const std::string& path : desk.recent_files()) {
      const QFileInfo file(qs(path));
      menu->addAction(as_caption(file.fileName() + "  —  " + file.path()), [&desk, path] { desk.open(path); });
    }
    if (menu->isEmpty()) menu->addAction("No recent files")->setEnabled(false);
  });
}

void add_file_commands(Workbench& bench, PuzzleFile& file) {
  const auto saving = [](std::function<void()> save) {
    return [save = std::move(save)] {
      if (QWidget* field = QApplication::focusWidget()) commit_focused_field(field->window());
      save();
    };
  };
  bench.add_command({Menu::File, 0, "New…", QKeySequence::New, When::Always, Icon::New, "New"},
                    [&bench] { bench.desk().show_start(); });
  bench.add_command({Menu::File, 0, "Open…", QKeySequence::Open, When::Always, Icon::Open, "Open"},
                    [&bench] { bench.desk().browse(bench.frame()); });
  bench.add_command({Menu::File, 0, "Open with Options…"},
                    [&bench] { Studio::the().browse_with_options(bench.frame()); });
  add_recent_files(bench);
  bench.add_command({Menu::File, 10, "Save", QKeySequence::Save, When::Always, Icon::Save, "Save"},
                    saving([&file] { file.save(); }));
  bench.add_command({Menu::File, 10, "Save As…", QKeySequence("Ctrl+Shift+S")}, saving([&file] { file.save_as(); }));
  bench.add_command({Menu::File, 10, "Save as Template…", {}, When::Unlocked},
                    saving([&file] { file.save_as_template(); }));
  bench.add_command({Menu::File, 10, "Reload"}, [&file] { file.reload(); });
  bench.add_command({Menu::File, 90, "Close", QKeySequence("Ctrl+W")}, [&bench] { bench.frame()->close(); });
  bench.add_command({Menu::File, 90, "Quit", QKeySequence("Ctrl+Q")}, [] { Studio::the().quit(); });
}

void add_undo_commands(Workbench& bench) {
  Session& session = bench.session();
  QAction* undo = bench.add_command({Menu::Edit, 0, "Undo", QKeySequence::Undo, When::Always, Icon::Undo, "Undo"},
                                    [&session] { session.undo(); });
  QAction* redo =
      bench.add_command({Menu::Edit, 0, "Redo", {}, When::Always, Icon::Redo, "Redo"}, [&session] { session.redo(); });
  redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
  const auto name_steps = [&session, undo, redo] {
    const auto name = [](QAction* action, const QString& verb, const std::string& step) {
      action->setText((verb + ' ' + as_caption(qs(step))).trimmed());
      action->setEnabled(!step.empty());
    };
    name(undo, "&Undo", session.history().undo_name());
    name(redo, "&Redo", session.history().redo_name());
  };
  name_steps();
  QObject::connect(&session, &Session::document_changed, undo, name_steps);
}

void add_appearance(Workbench& bench) {
  QMenu* menu = bench.add_submenu({Menu::View, 92, "Appearance"});
  auto* group = new QActionGroup(menu);
  const std::pair<const char*, Appearance> choices[] = {
      {"As the &Desktop", Appearance::System}, {"&Light", Appearance::Light}, {"Dar&k", Appearance::Dark}};
  for (const auto& [text, appearance] : choices) {
    QAction* action = group->addAction(menu->addAction(text, [chosen = appearance] { choose_appearance(chosen); }));
    action->setCheckable(true);
    QObject::connect(menu, &QMenu::aboutToShow,
                     [action, own = appearance] { action->setChecked(own == chosen_appearance()); });
  }
}

void add_help_commands(Workbench& bench) {
  bench.add_command({Menu::Help, 0, "Help on This\tF1"},
                    [&bench] { bench.desk().show_help(help_topic(bench.frame()->focusWidget())); });
  bench.add_command({Menu::Help, 0, "Manual"}, [&bench] { bench.desk().show_help(""); });
  bench.add_command({Menu::Help, 90, "About Gridwright"}, [&bench] {
    show_message(bench.frame(), "Gridwright " + qs(program_version()),
                 "An open suite for making and publishing grid word puzzles, under the MIT licence. It uses Qt " +
                     QString(qVersion()) +
                     ", under the LGPL.\n\nThe built-in word list is made from SCOWL, WordNet and other works, among "
                     "them the UK Advanced Cryptics Dictionary, copyright © J Ross Beresford 1993-1999, all rights "
                     "reserved. The command “gridwright notices” prints their notices in full.");
  });
}

}  // namespace

void add_shell_commands(Workbench& bench, PuzzleFile& file) {
  add_file_commands(bench, file);
  add_undo_commands(bench);
  bench.add_command(
      {Menu::Edit, 90, "Puzzle Settings…", QKeySequence("Ctrl+,"), When::Unlocked, Icon::Settings, "Settings"},
      [&bench] { show_puzzle_settings(bench); });
  add_appearance(bench);
  add_help_commands(bench);
}

}  // namespace gridwright::studio
