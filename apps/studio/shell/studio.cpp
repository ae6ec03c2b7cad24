#include "studio/shell/studio.hpp"

#include <QApplication>
#include <QFileInfo>
#include <QMimeData>
#include <QPainter>
#include <QSettings>
#include <QStandardPaths>

#include "base/version.hpp"
#include "formats/registry.hpp"
#include "studio/core/parts.hpp"
#include "studio/help/help_window.hpp"
#include "studio/shell/puzzle_window.hpp"

namespace gridwright::studio {
namespace {

constexpr const char* kRecentFiles = "files/recent";
constexpr const char* kAppearance = "view/appearance";
constexpr const char* kShownFile = "shown_file";
constexpr int kMostRecent = 12;
// In the order of Appearance.
const QStringList kAppearances = {"system", "light", "dark"};

Studio* the_studio = nullptr;

/// The same picture as desktop/gridwright-studio.svg, which Qt could read only with a further library.
QIcon program_icon() {
  QPixmap pixels(128, 128);
  pixels.fill(Qt::transparent);
  QPainter painter(&pixels);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(Qt::NoPen);
  painter.setBrush(QColor(0x1B2F52));
  painter.drawRoundedRect(4, 4, 120, 120, 22, 22);
  for (const int cell : {0, 1, 3, 4, 5, 7, 8}) {
    painter.setBrush(QColor(cell == 4 ? 0xFFD23F : cell / 3 == 1 ? 0x9CC3FF : 0xFFFFFF));
    painter.drawRoundedRect(18 + cell % 3 * 32, 18 + cell / 3 * 32, 28, 28, 4, 4);
  }
  return pixels;
}

QString open_filters() {
  QStringList patterns = {"*.gwl", "*.dict", "*.gwc", "*.book", "*.gwh", "*.bak"};
  for (const Format& format : puzzle_formats()) {
    for (const std::string_view extension : format.extensions) patterns << "*" + qs(extension);
  }
  patterns.removeDuplicates();
  return "Puzzles, lists and books (" + patterns.join(' ') + ");;All files (*)";
}

void bring_forward(QWidget* window) {
  window->setWindowState(window->windowState() & ~Qt::WindowMinimized);
  window->show();
  window->raise();
  window->activateWindow();
}

}  // namespace

Appearance chosen_appearance() {
  return static_cast<Appearance>(
      std::max<qsizetype>(0, kAppearances.indexOf(QSettings().value(kAppearance).toString())));
}

void choose_appearance(Appearance appearance) {
  QSettings().setValue(kAppearance, kAppearances[static_cast<int>(appearance)]);
  apply_theme(appearance);
}

Studio::Studio() {
  the_studio = this;
  ListFile::stop_mapping();
  QApplication::setOrganizationName("gridwright");
  QApplication::setApplicationName("studio");
  QApplication::setApplicationDisplayName("Gridwright");
  QApplication::setApplicationVersion(qs(program_version()));
  QApplication::setDesktopFileName("gridwright-studio");
  QApplication::setWindowIcon(program_icon());
  apply_theme(chosen_appearance());
  qApp->installEventFilter(this);
}

Studio::~Studio() {
  for (const QPointer<QWidget>& window : std::exchange(windows_, {})) delete window;
  the_studio = nullptr;
}

Studio& Studio::the() { return *the_studio; }

void Studio::begin(const std::vector<std::string>& files) {
  std::vector<QString> failures;
  const auto try_to = [&](const std::function<void()>& action) {
    try {
      action();
    } catch (const std::exception& error) {
      failures.emplace_back(error.what());
    }
  };
  for (std::unique_ptr<RecoveryCopy>& copy : RecoveryCopy::claim_orphans()) {
    try_to([&] {
      if (copy->extension() == "gwl") return adopt(recover_word_list(*this, std::move(copy)));
      if (copy->extension() == "book") return adopt(recover_book(*this, std::move(copy)));
      if (copy->extension() == "txt") return adopt(recover_start_window(*this, std::move(copy)));
      adopt(new PuzzleWindow(*this, recover_opening(std::move(copy))));
    });
  }
  for (const std::string& path : files) try_to([&] { open_or_throw(path, {}); });
  if (windows_.empty() && !QApplication::activeModalWidget()) show_start();
  if (failures.empty()) return;
  show_message(windows_.empty() ? nullptr : windows_.back(), "That could not be opened",
               QStringList(failures.begin(), failures.end()).join('\n'));
}

void Studio::quit() {
  std::erase_if(windows_, [](const QPointer<QWidget>& window) { return !window; });
  for (const QPointer<QWidget>& window : std::vector(windows_)) {
    if (!window || window->close()) continue;
    // It is asking. If the user lets it go at once, the others follow.
    bring_forward(window);
    auto* request = new QObject(this);
    connect(window, &QObject::destroyed, request, [this, request] {
      request->deleteLater();
      QMetaObject::invokeMethod(this, &Studio::quit, Qt::QueuedConnection);
    });
    if (auto* question = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
      connect(question, &QDialog::rejected, request, &QObject::deleteLater);
    }
    return;
  }
}

QWidget* Studio::window_showing(const QString& path) const {
  for (const QPointer<QWidget>& window : windows_) {
    if (!window || !window->isVisible()) continue;
    auto* bench = dynamic_cast<Workbench*>(window.data());
    const QString own = bench ? qs(bench->session().path()) : window->windowFilePath();
    const QString shown = own.isEmpty() ? window->property(kShownFile).toString() : own;
    if (!shown.isEmpty() && QFileInfo::exists(shown) && QFileInfo(shown) == QFileInfo(path)) return window;
  }
  return nullptr;
}

void Studio::open_or_throw(const std::string& named, const ReadOptions& options) {
  const QString absolute = QFileInfo(qs(named)).absoluteFilePath();
  const std::string path = absolute.toStdString();
  if (QWidget* window = window_showing(absolute)) return bring_forward(window);
  if (!QFileInfo(absolute).isFile())
    throw Error({named}, QFileInfo::exists(absolute) ? "this is not a file" : "there is no such file");
  for (const auto open_as : {open_clue_pool, open_word_list, open_book, open_help_tree}) {
    if (QWidget* window = open_as(*this, path)) {
      window->setProperty(kShownFile, absolute);
      note_recent(path);
      return adopt(window);
    }
  }
  with_encoding(QApplication::activeWindow(), [this, path, options](const std::string& encoding) {
    ReadOptions chosen = options;
    if (!encoding.empty()) chosen.encoding = encoding;
    adopt(new PuzzleWindow(*this, read_opening(path, chosen)));
    if (start_) leave_start_window(start_);
  });
}

void Studio::open(const std::string& path) {
  try {
    open_or_throw(path, {});
  } catch (const std::exception& error) {
    show_message(QApplication::activeWindow(), "That could not be opened", error.what());
  }
}

void Studio::browse(QWidget* parent) {
  ask_open_files(parent, "Open", open_filters(), [this](const std::vector<std::string>& paths) {
    for (const std::string& path : paths) open(path);
  });
}

void Studio::browse_with_options(QWidget* parent) {
  ask_open_file(parent, "Open with Options", open_filters(), [this, parent](const std::string& path) {
    auto* dialog = new Dialog(parent, "Open with Options", "formats");
    dialog->add_text("Leave a field empty to let Gridwright decide.");
    Form* form = dialog->add_form();
    QLineEdit* language = form->line("Language", "Such as de or Hebrew");
    QLineEdit* encoding = form->line("Encoding", "Such as windows-1255");
    QLineEdit* key = form->line("Key", "The four digits of a scrambled .puz");
    dialog->ask("Open", [=, this] {
      ReadOptions options{.encoding = text_of(encoding), .key = text_of(key)};
      if (const std::string name = text_of(language); !name.empty()) {
        const Language* preset = find_language(name);
        if (!preset) throw Error("there is no language called " + name);
        options.language = *preset;
      }
      open_or_throw(path, options);
    });
  });
}

void Studio::open_new(Document document) {
  const Grid<Cell>& grid = document.puzzle.grid;
  // A generated puzzle may never be made again; a blank grid can be.
  const bool has_letters = std::ranges::any_of(grid, [](const Cell& cell) { return !cell.solution.empty(); });
  auto* window = new PuzzleWindow(*this, {std::move(document)});
  if (has_letters) window->session().mark_unsaved();
  adopt(window);
  if (start_) leave_start_window(start_);
}

void Studio::show_start() {
  if (start_ && start_->isVisible()) return bring_forward(start_);
  start_ = make_start_window(*this);
  adopt(start_);
}

void Studio::show_help(const std::string& topic) {
  attempt(QApplication::activeWindow(), [&] {
    if (!help_ || !help_->isVisible()) help_ = new HelpWindow;
    adopt(help_);
    static_cast<HelpWindow*>(help_.data())->show_topic(topic);
  });
}

void Studio::adopt(QWidget* window) {
  std::erase_if(windows_, [&](const QPointer<QWidget>& known) { return !known || known == window; });
  windows_.emplace_back(window);
  window->setAttribute(Qt::WA_DeleteOnClose);
  window->setAcceptDrops(true);
  bring_forward(window);
}

std::vector<std::string> Studio::recent_files() const {
  std::vector<std::string> paths;
  for (const QString& path : QSettings().value(kRecentFiles).toStringList()) {
    if (QFileInfo::exists(path)) paths.push_back(path.toStdString());
  }
  return paths;
}

void Studio::note_recent(const std::string& path) {
  QSettings settings;
  QStringList paths = settings.value(kRecentFiles).toStringList();
  paths.prepend(QFileInfo(qs(path)).absoluteFilePath());
  paths.removeDuplicates();
  settings.setValue(kRecentFiles, paths.mid(0, kMostRecent));
}

std::string Studio::templates_folder() const {
  return (QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/gridwright/templates")
      .toStdString();
}

// F1 and dropped files mean the same in every window and dialog.
bool Studio::eventFilter(QObject* watched, QEvent* event) {
  if (!watched->isWidgetType()) return false;
  auto* widget = static_cast<QWidget*>(watched);
  if (pressed_key(event) == Qt::Key_F1) {
    show_help(help_topic(widget));
    return true;
  }
  if (!widget->isWindow() || (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)) return false;
  auto* drop = static_cast<QDropEvent*>(event);
  const std::vector<std::string> paths = local_files(*drop->mimeData());
  if (paths.empty()) return false;
  drop->setDropAction(Qt::CopyAction);
  drop->accept();
  if (event->type() != QEvent::Drop) return true;
  for (const std::string& path : paths)
    QMetaObject::invokeMethod(this, [this, path] { open(path); }, Qt::QueuedConnection);
  return true;
}

}  // namespace gridwright::studio
