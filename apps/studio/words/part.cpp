#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QHeaderView>
#include <QTableView>

#include "base/mapped_file.hpp"
#include "base/strings.hpp"
#include "clues/word_import.hpp"
#include "studio/core/editor_window.hpp"
#include "studio/core/parts.hpp"
#include "studio/fill/lists.hpp"
#include "studio/words/list_dialogs.hpp"
#include "words/list_text.hpp"

namespace gridwright::studio {
namespace {

using Change = ListDocument::Change;

class ListWindow : public EditorWindow {
 public:
  explicit ListWindow(Application& app)
      : EditorWindow("studio-fill"), app_(app), document_(this), rows_(new ListRows(document_)) {
    setCentralWidget(rows_);
    add_to_status(cancel_);
    add_to_status(count_);
    add_commands();
    document_.on_message = [this](const QString& text) { show_status(text); };
    document_.on_change = [this](Change change) {
      show_status(document_.activity());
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

  void open(const std::string& path) { document_.open(path); }
  void recover(std::unique_ptr<RecoveryCopy> copy) { document_.recover(std::move(copy)); }
  static void show_new(Application& app, const ListInfo& info = {}) {
    auto* window = new ListWindow(app);
    window->document_.begin(info);
    app.adopt(window);
  }

 protected:
  void closeEvent(QCloseEvent* event) override {
    // Leaving a cell commits what was typed in it.
    rows_->focus_search();
    close_when_saved_ = document_.is_saving();
    if (close_when_saved_) return event->ignore();
    document_.cancel();
    event->setAccepted(document_.guard().release("Save the changes to “" + document_.name() + "”?",
                                                 [this](const Action&) { save(true); }));
  }

  void changeEvent(QEvent* event) override {
    if (event->type() == QEvent::ActivationChange && isActiveWindow()) follow_file();
    QMainWindow::changeEvent(event);
  }

 private:
  void add_commands() {
    const auto ready = [this] { return document_.is_ready(); };
    const auto chosen = [this] { return document_.is_ready() && rows_->has_selection(); };
    const auto can_undo = [this] { return document_.is_ready() && !document_.undo_name().isEmpty(); };
    const auto can_redo = [this] { return document_.is_ready() && !document_.redo_name().isEmpty(); };
    const auto dialog = [this](void (*ask)(ListDocument&, ListRows&)) {
      return [this, ask] { ask(document_, *rows_); };
    };
    const auto sort_by = [header = rows_->table()->horizontalHeader()](int column) {
      return [=] {
        const bool again =
            header->sortIndicatorSection() == column && header->sortIndicatorOrder() == Qt::AscendingOrder;
        header->setSortIndicator(column, again ? Qt::DescendingOrder : Qt::AscendingOrder);
      };
    };
    add_menu("&File", {{"&New List", "Ctrl+N", [this] { show_new(app_); }},
                       {"&Open…", "Ctrl+O", [this] { app_.browse(this); }},
                       {"&Save", "Ctrl+S", [this] { save(false); }, Icon::Save, ready},
                       {"Save &As…", "Ctrl+Shift+S", [this] { save_as(false); }, {}, ready},
                       {},
                       {"&Import…", "Ctrl+I", dialog(ask_to_import), Icon::Import, ready},
                       {"&Export…", "Ctrl+E", dialog(ask_to_export), Icon::Export, ready},
                       {},
                       {"&Properties…", "Ctrl+,", dialog(ask_properties), Icon::Settings, ready},
                       {"&Close", "Ctrl+W", [this] { close(); }}});
    const QList<QAction*> editing = add_menu(
        "&Edit",
        {{"&Undo", "Ctrl+Z", [this] { document_.undo(); }, Icon::Undo, can_undo},
         {"&Redo", "Ctrl+Shift+Z Ctrl+Y", [this] { document_.redo(); }, Icon::Redo, can_redo},
         {},
         {"&Add Words…", "Ctrl+D", [this] { ask_to_add(document_, *rows_); }, Icon::Add, ready},
         {"C&hange Selected…", "Ctrl+R", dialog(ask_to_change), Icon::Pencil, chosen},
         {"&Delete Selected", "Del", [this] { delete_selected(); }, Icon::Delete, chosen},
         {},
         {"&Copy", "Ctrl+C", [this] { copy(); }, {}, chosen},
         {"&Paste…", "Ctrl+V", [this] { ask_to_add(document_, *rows_, QApplication::clipboard()->text()); }, {}, ready},
         {"Select A&ll Shown", "Ctrl+A", [this] { rows_->select_all(); }, {}, ready},
         {"&Find", "Ctrl+F", [this] { rows_->focus_search(); }}});
    add_menu("&View", {{"Sort by &Word", {}, sort_by(0)},
                       {"Sort by &Length", {}, sort_by(1)},
                       {"Sort by &Score", {}, sort_by(2)},
                       {"Sort by &Category", {}, sort_by(3)},
                       {"Sort by S&tate", {}, sort_by(4)}});
    add_menu("&Help", {{"Editing &Word Lists", {}, [this] { app_.show_help("studio-fill"); }}});
    rows_->table()->setContextMenuPolicy(Qt::ActionsContextMenu);
    // From Change Selected to Copy.
    rows_->table()->addActions(editing.mid(4, 4));
  }

  void update_state() {
    setWindowTitle(as_window_title(document_.name(), document_.is_modified()));
    setWindowFilePath(document_.origin() == kBuiltinName ? QString() : qs(document_.origin()));
    update_commands(document_.undo_name(), document_.redo_name());
    cancel_->setVisible(document_.can_cancel());
    count_->setText(rows_->summary());
  }

  void delete_selected() {
    const std::vector<WordId> ids = rows_->selected();
    document_.edit("Delete Words", Change::Words, [&](EditableList& list) { list.remove(ids); });
    show_status("Deleted " + count_of(ids.size(), "word") + ".");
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
    ask_save_file(this, "Save Word List",
                  {folder + document_.name() + ".gwl", "Word lists (*.gwl)", jobs::FileKind::WordList},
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
      app_.note_recent(document_.path());
      if (close_when_saved_) close();
    });
  }

  Application& app_;
  ListDocument document_;
  ListRows* rows_;
  QLabel* count_ = make_line_label("Word count", Look::Plain);
  QPushButton* cancel_ = make_button("Cancel", [this] { document_.cancel(); });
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

ListWindow* window_for(Application& app, const std::string& path) {
  auto* window = new ListWindow(app);
  window->open(path);
  return window;
}

}  // namespace

void add_word_lists(Workbench& bench) {
  Application& app = bench.app();
  Session& session = bench.session();
  bench.handle("tools.my_words", [&app, &session] {
    const Language& language = session.puzzle().language;
    const std::string path = personal_list(language);
    if (file_stamp(path).empty()) change_personal_layer(path, personal_language(language), {});
    app.open(path);
  });
  bench.handle("tools.open_list", [&bench, &app] {
    ask_open_file(bench.frame(), "Open a Word List", "Word lists (*.gwl *.dict *.txt *.csv *.tsv);;All files (*)",
                  [&app](const std::string& path) {
                    const std::string head = file_head(path);
                    is_list_file(head) || is_scored_text(path, head) ? app.open(path)
                                                                     : app.adopt(window_for(app, path));
                  });
  });
  bench.handle("tools.new_list",
               [&app, &session] { ListWindow::show_new(app, {.language = session.puzzle().language}); });
  bench.handle("tools.builtin_list", [&app] { app.adopt(window_for(app, std::string(kBuiltinName))); });
}

QWidget* open_word_list(Application& app, const std::string& path) {
  const std::string head = file_head(path);
  // A damaged file is refused before any window opens.
  if (is_list_file(head)) ListFile::open(path);
  return is_list_file(head) || is_scored_text(path, head) ? window_for(app, path) : nullptr;
}

QWidget* recover_word_list(Application& app, std::unique_ptr<RecoveryCopy> copy) {
  auto window = std::make_unique<ListWindow>(app);
  window->recover(std::move(copy));
  return window.release();
}

}  // namespace gridwright::studio
