#include "studio/publish/part.hpp"

#include <QDir>
#include <QFileInfo>
#include <QWidget>

#include "base/strings.hpp"
#include "studio/core/text.hpp"
#include "studio/core/workbench.hpp"
#include "studio/core/worker.hpp"
#include "studio/publish/book_window.hpp"
#include "studio/publish/controls.hpp"
#include "studio/publish/dialogs.hpp"

namespace gridwright::studio {

QString suggested_path(const Session& session, const QString& ending) {
  if (session.path().empty()) return as_file_name(session.name(), "Puzzle") + ending;
  const QString stem = QFileInfo(qs(session.path())).dir().filePath(session.name());
  return stem + (stem + ending == qs(session.path()) ? " (exported)" : "") + ending;
}

void add_publishing(Workbench& bench) {
  bench.add_command({.menu = Menu::File, .group = 0, .text = "New Book", .icon = Icon::Book},
                    [&bench] { bench.desk().adopt(make_book_window(bench.desk())); });
  bench.add_command({.menu = Menu::File,
                     .group = 30,
                     .text = "Print…",
                     .keys = QKeySequence::Print,
                     .icon = Icon::Print,
                     .toolbar = "Print"},
                    [&bench] { settle_fill(bench, [&bench] { open_print_dialog(bench); }); });
  bench.add_command({.menu = Menu::File,
                     .group = 30,
                     .text = "Export…",
                     .keys = QKeySequence("Ctrl+E"),
                     .icon = Icon::Export,
                     .toolbar = "Export"},
                    [&bench, worker = new Worker(bench.frame())] {
                      settle_fill(bench, [&bench, worker] { open_export_dialog(bench, worker); });
                    });
}

QWidget* open_book(Desk& desk, const std::string& path) {
  return ascii_lower(path).ends_with(".book") ? make_book_window(desk, path) : nullptr;
}

}  // namespace gridwright::studio
