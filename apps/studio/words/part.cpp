#include "studio/words/part.hpp"

#include <QApplication>
#include <QClipboard>
#include <QCloseEvent>
#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QMainWindow>
#include <QMenuBar>
#include <QPushButton>
#include <QStatusBar>
#include <QTableView>
#include <QToolBar>
#include <QVBoxLayout>

#include "base/mapped_file.hpp"
#include "base/strings.hpp"
#include "clues/word_import.hpp"
#include "studio/core/dialogs.hpp"
#include "studio/core/text.hpp"
#include "studio/core/theme.hpp"
#include "studio/core/workbench.hpp"
#include "studio/fill/lists.hpp"
#include "studio/words/list_dialogs.hpp"
#include "studio/words/tables.hpp"
#include "words/list_edits.hpp"
#include "words/list_text.hpp"

namespace gridwright::studio {
namespace {

using Change = ListDocument::Change;

class ListWindow : public QMainWindow {
 public:
  explicit ListWindow(Desk& desk)
      : desk_(desk),
        document_(this),
        rows_(new ListRows(document_)),
        message_(make_label({}, Look::Muted)),
        count_(new QLabel),
        cancel_(new QPushButton("Cancel")) {
    set_help_topic(this, "studio-fill");
    setContextMenuPolicy(Qt::NoContextMenu);
    setCentralWidget(rows_);
    message_->setAccessibleName("Status");
    message_->setWordWrap(false);
    message_->setIndent(8);
    message_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    count_->setAccessibleName("Word count");
    count_->setContentsMargins(0, 0, 8, 0);
    statusBar()->addWidget(message_, 1);
    statusBar()->addPermanentWidget(cancel_);
    statusBar()->addPermanentWidget(count_);
    statusBar()->setSizeGripEnabled(false);
    add_commands();
    connect(cancel_, &QPushButton::clicked, this, [this] { document_.cancel(); });
    document_.on_message = [this](const QString& text) { message_->setText(text); };
    document_.on_change = [this](Change change) {
      message_->setText(document_.activity());
      rows_->follow(change);
      update_state();
    };
    rows_->on_change = [this] { update_state(); };
    on_lists_changed(this, [this] { follow_file(); });
    resize(860, 640);
    rows_->focus_search();
  }

  // It uses the document.
  ~ListWindow() override { delete rows_; }

  void open(const std::string& path) {
    document_.open(path, [this] {
      if (!document_.list()) close();
    });
  }
  void recover(std::unique_ptr<RecoveryCopy> copy) { document_.recover(std::move(copy)); }
  static void show_new(Desk& desk, const ListInfo& info = {}) {
    auto* window = new ListWindow(desk);
    window->document_.begin(info);
    desk.adopt(window);
  }

 protected:
  void closeEvent(QCloseEvent* event) override {
    // Leaving a cell commits what was typed in it.
    rows_->focus_search();
    close_when_saved_ = document_.is_saving();
    if (close_when_saved_) return event->ignore();
    document_.cancel();
    event->setAccepted(document_.guard().release("Save the changes to “" + document_.name() + "”?",
                                                 [this](const WorkGuard::Then&) { save(true); }));
  }

  void changeEvent(QEvent* event) override {
    if (event->type() == QEvent::ActivationChange && isActiveWindow()) follow_file();
    QMainWindow::changeEvent(event);
  }

 private:
  using Condition = std::function<bool()>;

  QAction* add(QMenu* menu, const QString& text, const QKeySequence& keys, const std::function<void()>& run,
               const Condition& enabled) {
    QAction* action = menu->addAction(text, keys, this, [this, run] { attempt(this, run); });
    if (enabled) commands_.emplace_back(action, enabled);
    return action;
  }

  void add_commands() {
    const Condition ready = [this] { return document_.is_ready(); };
    const Condition chosen = [this] { return document_.is_ready() && rows_->has_selection(); };
    const auto dialog = [this](void (*ask)(ListDocument&, ListRows&)) {
      return [this, ask] { ask(document_, *rows_); };
    };

    QMenu* file = menuBar()->addMenu("&File");
    add(file, "&New List", QKeySequence::New, [this] { show_new(desk_); }, nullptr);
    add(file, "&Open…", QKeySequence::Open, [this] { desk_.browse(this); }, nullptr);
    QAction* saving = add(file, "&Save", QKeySequence::Save, [this] { save(false); }, ready);
    add(file, "Save &As…", QKeySequence("Ctrl+Shift+S"), [this] { save_as(false); }, ready);
    file->addSeparator();
    QAction* importing = add(file, "&Import…", QKeySequence("Ctrl+I"), dialog(ask_to_import), ready);
    QAction* exporting = add(file, "&Export…", QKeySequence("Ctrl+E"), dialog(ask_to_export), ready);
    file->addSeparator();
    QAction* properties = add(file, "&Properties…", QKeySequence("Ctrl+,"), dialog(ask_properties), ready);
    add(file, "&Close", QKeySequence("Ctrl+W"), [this] { close(); }, nullptr);

    QMenu* edit = menuBar()->addMenu("&Edit");
    undo_ = add(
        edit, "&Undo", QKeySequence::Undo, [this] { document_.undo(); },
        [this] { return document_.is_ready() && !document_.undo_name().isEmpty(); });
    redo_ = add(
        edit, "&Redo", {}, [this] { document_.redo(); },
        [this] { return document_.is_ready() && !document_.redo_name().isEmpty(); });
    redo_->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    edit->addSeparator();
    QAction* adding =
        add(edit, "&Add Words…", QKeySequence("Ctrl+D"), [this] { ask_to_add(document_, *rows_); }, ready);
    QAction* changing = add(edit, "C&hange Selected…", QKeySequence("Ctrl+R"), dialog(ask_to_change), chosen);
    QAction* deleting = add(edit, "&Delete Selected", QKeySequence::Delete, [this] { delete_selected(); }, chosen);
    edit->addSeparator();
    QAction* copying = add(edit, "&Copy", QKeySequence::Copy, [this] { copy(); }, chosen);
    add(
        edit, "&Paste…", QKeySequence::Paste,
        [this] { ask_to_add(document_, *rows_, QApplication::clipboard()->text()); }, ready);
    add(edit, "Select A&ll Shown", QKeySequence::SelectAll, [this] { rows_->select_all(); }, ready);
    add(edit, "&Find", QKeySequence::Find, [this] { rows_->focus_search(); }, nullptr);

    QMenu* view = menuBar()->addMenu("&View");
    QHeaderView* header = rows_->table()->horizontalHeader();
    int column = 0;
    for (const char* text :
         {"Sort by &Word", "Sort by &Length", "Sort by &Score", "Sort by &Category", "Sort by S&tate"}) {
      add(
          view, text, {},
          [header, at = column++] {
            const bool again =
                header->sortIndicatorSection() == at && header->sortIndicatorOrder() == Qt::AscendingOrder;
            header->setSortIndicator(at, again ? Qt::DescendingOrder : Qt::AscendingOrder);
          },
          nullptr);
    }
    add(menuBar()->addMenu("&Help"), "Editing &Word Lists", {}, [this] { desk_.show_help("studio-fill"); }, nullptr);

    rows_->table()->setContextMenuPolicy(Qt::ActionsContextMenu);
    rows_->table()->addActions({changing, deleting, copying});
    QToolBar* bar = addToolBar("Toolbar");
    bar->setAccessibleName("Toolbar");
    bar->setMovable(false);
    bar->setIconSize({18, 18});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const std::tuple<QAction*, Icon, const char*> tools[] = {{saving, Icon::Save, "Save"},
                                                             {undo_, Icon::Undo, "Undo"},
                                                             {redo_, Icon::Redo, "Redo"},
                                                             {adding, Icon::Add, "Add"},
                                                             {changing, Icon::Pencil, "Change"},
                                                             {deleting, Icon::Delete, "Delete"},
                                                             {importing, Icon::Open, "Import"},
                                                             {exporting, Icon::Export, "Export"},
                                                             {properties, Icon::Settings, "Properties"}};
    for (const auto& [action, picture, caption] : tools) {
      if (action == adding || action == importing) bar->addSeparator();
      action->setIcon(icon(picture));
      action->setIconVisibleInMenu(false);
      action->setIconText(caption);
      bar->addAction(action);
    }
  }

  void update_state() {
    setWindowTitle((document_.is_modified() ? "• " : "") + document_.name().replace("[*]", "[*][*]"));
    setWindowFilePath(document_.origin() == kBuiltinName ? QString() : qs(document_.origin()));
    undo_->setText(("&Undo " + document_.undo_name()).trimmed());
    redo_->setText(("&Redo " + document_.redo_name()).trimmed());
    for (const auto& [action, enabled] : commands_) action->setEnabled(enabled());
    cancel_->setVisible(document_.can_cancel());
    count_->setText(rows_->summary());
  }

  void delete_selected() {
    const std::vector<WordId> ids = rows_->selected();
    document_.edit("Delete Words", Change::Words, [&](EditableList& list) { list.remove(ids); });
    message_->setText("Deleted " + count_of(ids.size(), "word") + ".");
  }

  void copy() {
    constexpr std::size_t kMostToCopy = 100'000;
    const std::vector<WordId> ids = rows_->selected();
    if (ids.size() > kMostToCopy) throw Error("at most 100,000 words can be copied; export them instead");
    std::vector<ListedWord> words;
    words.reserve(ids.size());
    for (const WordId id : ids) words.push_back(document_.list()->word(id));
    QApplication::clipboard()->setText(qs(to_scored_text(words)));
  }

  /// A ban made in a puzzle's window, or a command, may have changed it.
  void follow_file() {
    if (document_.is_ready() && !document_.is_modified() && !findChild<QDialog*>() && document_.has_changed_on_disk())
      open(document_.path());
  }

  void save(bool then_close) {
    rows_->table()->setFocus();
    if (document_.path().empty()) return save_as(then_close);
    if (!document_.has_changed_on_disk()) return write(document_.path(), false, then_close);
    ask_about_changed_file(
        this, document_.path(), [this, then_close] { save_as(then_close); },
        [this, then_close] { write(document_.path(), true, then_close); });
  }

  void save_as(bool then_close) {
    const bool on_disk = !document_.origin().empty() && document_.origin() != kBuiltinName;
    const QString folder = on_disk ? QFileInfo(qs(document_.origin())).path() + "/" : "";
    ask_save_file(this, "Save Word List", {folder + document_.name() + ".gwl", "Word lists (*.gwl)", OwnKind::WordList},
                  [this, then_close](const std::string& path) {
                    const std::string head = file_head(path);
                    if (names_text(path) || (!head.empty() && !is_list_file(head)))
                      throw Error({path}, "a list is saved as a .gwl file, and over no other kind; Export writes text");
                    write(path, true, then_close);
                  });
  }

  void write(const std::string& path, bool over_changes, bool then_close) {
    close_when_saved_ = then_close;
    document_.save(path, over_changes, [this] {
      desk_.note_recent(document_.path());
      if (close_when_saved_) close();
    });
  }

  Desk& desk_;
  ListDocument document_;
  ListRows* rows_;
  QLabel *message_, *count_;
  QPushButton* cancel_;
  QAction *undo_ = nullptr, *redo_ = nullptr;
  std::vector<std::pair<QAction*, Condition>> commands_;
  bool close_when_saved_ = false;
};

/// Other text is left to be read as a grid or a puzzle, unless its first lines are all WORD;SCORE.
bool is_scored_text(const std::string& path, const std::string& head) {
  if (ascii_lower(path).ends_with(".dict") || head.find(kMarksHeading) != std::string::npos) return true;
  std::vector<std::string_view> lines = split_lines(head);
  if (lines.size() > 1) lines.pop_back();
  return !lines.empty() && std::ranges::all_of(lines, [](std::string_view line) {
    const std::vector<std::string_view> fields = split(line, ';');
    return fields.size() == 2 && !parse_integer(fields[0]) && parse_integer(fields[1]);
  });
}

ListWindow* window_for(Desk& desk, const std::string& path) {
  auto* window = new ListWindow(desk);
  window->open(path);
  return window;
}

}  // namespace

void add_word_lists(Workbench& bench) {
  Desk& desk = bench.desk();
  Session& session = bench.session();
  QMenu* menu = bench.add_submenu({.menu = Menu::Tools, .group = 30, .text = "Word List Editor"});
  const auto add = [&bench, menu](const QString& text, const std::function<void()>& run) {
    menu->addAction(text, bench.frame(), [&bench, run] { attempt(bench.frame(), run); });
  };
  add("&My Scores and Bans", [&desk, &session] {
    const Language& language = session.puzzle().language;
    const std::string path = personal_list(language);
    if (file_stamp(path).empty()) change_personal_layer(path, personal_language(language), {});
    desk.open(path);
  });
  add("&Open a List…", [&bench, &desk] {
    ask_open_file(bench.frame(), "Open a Word List", "Word lists (*.gwl *.dict *.txt *.csv *.tsv);;All files (*)",
                  [&desk](const std::string& path) {
                    const std::string head = file_head(path);
                    is_list_file(head) || is_scored_text(path, head) ? desk.open(path)
                                                                     : desk.adopt(window_for(desk, path));
                  });
  });
  add("&New List", [&desk, &session] { ListWindow::show_new(desk, {.language = session.puzzle().language}); });
  add("Copy of the &Built-in List", [&desk] { desk.adopt(window_for(desk, std::string(kBuiltinName))); });
}

QWidget* open_word_list(Desk& desk, const std::string& path) {
  const std::string head = file_head(path);
  // A damaged file is refused before any window opens.
  if (is_list_file(head)) ListFile::open(path);
  return is_list_file(head) || is_scored_text(path, head) ? window_for(desk, path) : nullptr;
}

QWidget* recover_word_list(Desk& desk, std::unique_ptr<RecoveryCopy> copy) {
  auto window = std::make_unique<ListWindow>(desk);
  window->recover(std::move(copy));
  return window.release();
}

}  // namespace gridwright::studio
