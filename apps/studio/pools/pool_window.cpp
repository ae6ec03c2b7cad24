#include <QFileInfo>
#include <QPointer>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSplitter>

#include "base/mapped_file.hpp"
#include "clues/puzzle_clues.hpp"
#include "clues/starter.hpp"
#include "clues/typed_query.hpp"
#include "studio/clues/list_dialogs.hpp"
#include "studio/clues/rich_field.hpp"
#include "studio/core/editor_window.hpp"
#include "studio/core/parts.hpp"
#include "studio/pools/pool_dialogs.hpp"
#include "studio/pools/pool_form.hpp"
#include "studio/pools/pool_table.hpp"

namespace gridwright::studio {
namespace {

/// Enough to fill the window while the rest are found.
constexpr std::size_t kFirstRows = 200;

/// `stored`, with only the fields that differ between `before` and `after` changed, so that whatever another program
/// has changed meanwhile stays.
PoolClue with_changes(PoolClue stored, const PoolClue& before, const PoolClue& after) {
  const auto take = [&](auto... fields) {
    ((stored.*fields = before.*fields == after.*fields ? stored.*fields : after.*fields), ...);
  };
  take(&PoolClue::answer, &PoolClue::text, &PoolClue::alternative, &PoolClue::hint, &PoolClue::explanation,
       &PoolClue::enumeration, &PoolClue::parts, &PoolClue::categories, &PoolClue::uses);
  return stored;
}

class PoolWindow : public EditorWindow {
 public:
  PoolWindow(Application& app, const std::string& path)
      : EditorWindow("studio-clues"),
        app_(app),
        table_(new PoolTable(Pool::open(path))),
        writer_(new PoolWriter(Pool::open(path), this)),
        searched_(std::make_shared<const Pool>(Pool::open(path))),
        form_(new PoolForm([this] { save_form(); })) {
    make_commands();
    auto* splitter = new QSplitter;
    splitter->setContentsMargins(10, 10, 10, 6);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(make_browser());
    splitter->addWidget(scrolling(form_));
    splitter->setStretchFactor(0, 1);
    splitter->setSizes({720, 400});
    setCentralWidget(splitter);
    make_status();
    resize(1140, 680);
    writer_->progressed = [this](const QString& text) { show_status(text); };
    writer_->failed = [this](const Error& error) {
      closing_ = false;
      complain(this)(error);
    };
    writer_->finished = [this](const Outcome& outcome) { follow(outcome); };
    show_heading();
    search(true);
    answer_->setFocus();
  }

 protected:
  bool event(QEvent* event) override {
    // A puzzle's window, or another program, may have added to the pool meanwhile.
    if (event->type() == QEvent::WindowActivate && std::exchange(was_active_, true)) {
      attempt(this, [this] { show_heading(); });
      search(false);
    }
    return QMainWindow::event(event);
  }

  void closeEvent(QCloseEvent* event) override {
    if (!save_form()) {
      confirm(this, "Close without this clue?", "The pool can’t take it as it is.", "Discard", [this] {
        form_->show_clue({});
        later(this, [this] { close(); });
      });
      return event->ignore();
    }
    closing_ = writer_->is_busy();
    if (closing_) show_status("Finishing first…");
    event->setAccepted(!closing_);
  }

 private:
  void make_commands() {
    const auto import = [this](const std::vector<std::string>& paths) { ask_to_import(this, paths, *writer_); };
    const auto import_files = [=, this] {
      ask_open_files(this, "Import Clues from Puzzles, Tables or Pools", "All files (*)", import);
    };
    const auto import_folder = [=, this] {
      ask_folder(this, "Import Clues from a Folder", [=](const std::string& path) { import({path}); });
    };
    const auto export_shown = [this] {
      if (save_form()) ask_to_export(this, QFileInfo(qs(pool().name())).completeBaseName(), query(), *writer_);
    };
    const auto begin_clue = [this] {
      if (!save_form()) return;
      view_->clearSelection();
      form_->show_clue({});
      form_->focus_answer();
    };
    const auto can_redo = [this] { return !writer_->redo_name().isEmpty(); };
    const auto has_selection = [this] { return view_->selectionModel()->hasSelection(); };
    add_menu("&File", {{"&Open…", "Ctrl+O", [this] { app_.browse(this); }},
                       {},
                       {"&Import…", {}, import_files, Icon::Import},
                       {"Import a &Folder…", {}, import_folder},
                       {"Import the &Starter Pool…", {}, [=] { import({std::string(kStarterName)}); }},
                       {"&Export…", "Ctrl+E", export_shown, Icon::Export},
                       {},
                       {"&Details…", {}, [this] { ask_pool_details(this, pool().info(), *writer_); }, Icon::Info},
                       {},
                       {"&Close", "Ctrl+W", [this] { close(); }}});
    add_menu("&Edit", {{"&Undo", "Ctrl+Z", [this] { step(true); }, Icon::Undo},
                       {"&Redo", "Ctrl+Shift+Z Ctrl+Y", [this] { step(false); }, Icon::Redo, can_redo},
                       {},
                       {"&New Clue", "Ctrl+N", begin_clue, Icon::Add},
                       {"&Save Clue", "Ctrl+S", [this] { save_form(); }},
                       {"&Delete", "Del", [this] { remove_selected(); }, Icon::Delete, has_selection},
                       {},
                       {"&Find", "Ctrl+F", [this] { answer_->setFocus(Qt::ShortcutFocusReason); }},
                       {"&Categories…", {}, [this] { edit_categories(); }, Icon::Book}});
    add_menu("&Help", {{"&Clue Pools", {}, [this] { app_.show_help("studio-clues"); }}});
  }

  QWidget* make_browser() {
    category_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    category_->setMinimumContentsLength(14);
    for (QLineEdit* field : {answer_, words_}) {
      share_undo(field);
      connect(field, &QLineEdit::textChanged, this, [this] { search(true); });
      connect(field, &QLineEdit::returnPressed, this, [this] {
        view_->setFocus();
        view_->selectRow(0);
      });
    }
    connect(category_, &QComboBox::currentIndexChanged, this, [this] { search(true); });

    view_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] { follow_selection(); });
    connect(view_, &QTableView::activated, this, [this] { form_->focus_answer(); });

    return boxed(vbox({hbox({grow(answer_), grow(words_), category_}), grow(view_)}));
  }

  void make_status() {
    add_to_status(stop_);
    add_to_status(count_);
    stop_->hide();
    // Most changes are over before a button for stopping them would be noticed.
    auto* watch = new QTimer(this);
    connect(watch, &QTimer::timeout, this,
            [this] { stop_->setVisible(std::exchange(was_busy_, writer_->is_busy()) && writer_->is_busy()); });
    watch->start(250);
    show_status("Changes are saved as you make them.");
  }

  const Pool& pool() const { return table_->pool(); }

  void show_commands() { update_commands(writer_->undo_name(), writer_->redo_name()); }

  void show_heading() {
    const QString title = qs(pool().info().title).simplified(), file = file_name(pool().name());
    setWindowTitle(as_window_title(title.isEmpty() ? file : title + " (" + file + ")") + " – Clue Pool");
    const std::vector<std::string> names = pool().categories();
    if (category_list_) category_list_->set_names(names);
    const QSignalBlocker quiet(category_);
    const QString chosen = category_->currentData().toString();
    category_->clear();
    category_->addItem("Any category", "");
    for (const std::string& name : names) category_->addItem(qs(name), qs(name));
    category_->setCurrentIndex(std::max(0, category_->findData(chosen)));
  }

  ClueQuery query() const {
    ClueQuery query = typed_query(answer_->text().toStdString(), words_->text().toStdString(), pool().alphabet());
    query.category = category_->currentData().toString().toStdString();
    return query;
  }

  /// A `fresh` search starts from the top; any other keeps the place.
  void search(bool fresh) {
    const auto work = [this, fresh, pool = searched_, all = query()](const Task& task) {
      const auto send = [&](std::vector<std::int64_t> ids, bool whole) {
        task.post([this, whole, ids = std::make_shared<std::vector<std::int64_t>>(std::move(ids))] {
          show_ids(std::move(*ids), whole);
        });
      };
      if (fresh) {
        ClueQuery first = all;
        first.limit = kFirstRows;
        std::vector<std::int64_t> ids = pool->ids(first);
        const bool whole = ids.size() < kFirstRows;
        send(std::move(ids), whole);
        if (whole) return;
      }
      send(pool->ids(all), true);
    };
    if (fresh) view_->scrollToTop();
    searcher_->start(work, [this](const Error& error) {
      show_ids({}, true);
      empty_->setText(as_sentence(error));
    });
  }

  void show_ids(std::vector<std::int64_t> ids, bool whole) {
    const QScopedValueRollback arranging(arranging_, true);
    const bool moved = table_->set_ids(std::move(ids));
    if (moved) reset_in_place(view_);
    const std::int64_t wanted = std::exchange(wanted_, 0);
    const bool editing = form_->is_changed(), adding = form_->original().id == 0 && !select_wanted_;
    const int row = table_->row_of(wanted != 0 && !editing && !adding ? wanted : form_->original().id);
    if (row >= 0 && (moved || wanted != 0)) {
      const int place = view_->verticalScrollBar()->value();
      view_->selectionModel()->setCurrentIndex(table_->index(row, 0),
                                               QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
      view_->verticalScrollBar()->setValue(place);
    }
    if (const int shown = table_->row_of(wanted); shown >= 0) view_->scrollTo(table_->index(shown, 0));
    if (!editing && !writer_->is_busy() && (row >= 0 || whole))
      form_->show_clue(row >= 0 ? table_->clue_at(row) : PoolClue());
    show_commands();

    const int count = table_->rowCount();
    const bool filtered = !answer_->text().isEmpty() || !words_->text().isEmpty() || category_->currentIndex() > 0;
    show_text(count_, whole ? count_of(count, "clue") + (filtered ? " found" : "") : "Counting…");
    empty_->setText(filtered ? "No clue fits."
                             : "This pool is empty.\nWrite a clue at the right, or import puzzles and spreadsheets.");
    empty_->setVisible(count == 0);
  }

  void follow_selection() {
    show_commands();
    if (arranging_ || !view_->selectionModel()->hasSelection() || !save_form()) return;
    wanted_ = 0;
    const QModelIndex current = view_->currentIndex();
    form_->show_clue(
        table_->clue_at(current.isValid() ? current.row() : view_->selectionModel()->selection()[0].top()));
  }

  /// False if the form holds something that the pool would refuse, which it then says.
  bool save_form() {
    if (!form_->is_changed()) return true;
    const PoolClue before = form_->original();
    PoolClue clue = form_->clue();
    std::string fault = why_unfit(clue, pool().alphabet());
    if (fault.empty() && clue.parts != before.parts) fault = why_parts_unfit(clue, pool().alphabet());
    if (!fault.empty()) {
      form_->show_problem(qs("This clue can’t be saved: " + fault + "."));
      return false;
    }
    take_enumeration(clue, pool().alphabet());
    const auto work = [before, clue](PoolHistory& history, const PoolWriter::Report&) {
      if (clue.id == 0) return Outcome{"Added the clue for " + qs(clue.answer) + ".", history.add(clue)};
      history.update(with_changes(history.pool().get(clue.id), before, clue));
      return Outcome{"Saved the clue for " + qs(clue.answer) + "."};
    };
    select_wanted_ = false;
    writer_->queue({work, [this, before, clue](const Error& error) {
                      closing_ = false;
                      form_->show_refused(before, clue, error.what());
                    }});
    form_->show_clue(clue.id == 0 ? PoolClue() : clue);
    if (clue.id == 0 && form_->isAncestorOf(focusWidget())) form_->focus_answer();
    return true;
  }

  void remove_selected() {
    std::vector<std::int64_t> ids;
    int first = table_->rowCount(), last = -1;
    for (const QItemSelectionRange& range : view_->selectionModel()->selection()) {
      ids.insert(ids.end(), table_->ids().begin() + range.top(), table_->ids().begin() + range.bottom() + 1);
      first = std::min(first, range.top());
      last = std::max(last, range.bottom());
    }
    if (ids.empty()) return;
    const int neighbour = last + 1 < table_->rowCount() ? last + 1 : first - 1;
    const std::int64_t next = neighbour < 0 ? 0 : table_->ids()[static_cast<std::size_t>(neighbour)];
    view_->clearSelection();
    form_->show_clue({});
    select_wanted_ = true;
    writer_->queue({[ids = std::move(ids), next](PoolHistory& history, const PoolWriter::Report& report) {
      report("Deleting…");
      history.remove(ids);
      return Outcome{"Deleted " + qs(counted(ids.size(), "clue")) + ".", next};
    }});
  }

  void step(bool back) {
    // What has been typed but not saved is the first thing to take back.
    if (form_->is_changed()) return back ? form_->show_clue(PoolClue(form_->original())) : void();
    select_wanted_ = true;
    writer_->queue({[back](PoolHistory& history, const PoolWriter::Report&) {
      const QString name = qs(back ? history.undo_name() : history.redo_name());
      if (name.isEmpty()) return Outcome{back ? "There is nothing to undo." : "There is nothing to redo."};
      return Outcome{(back ? "Undone: " : "Redone: ") + name.toLower() + ".", back ? history.undo() : history.redo()};
    }});
  }

  void edit_categories() {
    if (!save_form()) return;
    category_list_ =
        new CategoriesDialog(this, "Pool Categories", [this](const std::string& name, const std::string& new_name) {
          writer_->change([=](PoolHistory& history) {
            name.empty() ? history.add_category(new_name) : history.rename_category(name, new_name);
          });
        });
    category_list_->set_names(pool().categories());
  }

  void follow(const Outcome& outcome) {
    if (closing_ && !writer_->is_busy() && close()) return;
    show_status(outcome.said);
    show_commands();
    wanted_ = outcome.clue;
    table_->read_again();
    attempt(this, [this] { show_heading(); });
    search(false);
    if (!outcome.warnings.empty()) show_message(this, "Some things were passed over", as_lines(outcome.warnings));
  }

  Application& app_;
  PoolTable* table_;
  PoolWriter* writer_;
  /// For the searcher's thread alone.
  std::shared_ptr<const Pool> searched_;
  PoolForm* form_;
  Worker* searcher_ = new Worker(this);
  QTableView* view_ = make_table(table_, "Clues in the pool");
  QLineEdit* answer_ = make_line("Find an answer", "Answer, or a pattern: C?T*");
  QLineEdit* words_ = make_line("Find words in a clue", "Words in the clue");
  QComboBox* category_ = make_combo("Only this category", {});
  QLabel *count_ = make_line_label("Number of clues"), *empty_ = add_table_note(view_);
  QPushButton* stop_ = make_button("Stop", [this] { writer_->stop(); }, {}, Qt::Key_Escape);
  QPointer<CategoriesDialog> category_list_;
  /// The clue to bring into view when the search is back, and whether to choose it even from a blank form.
  std::int64_t wanted_ = 0;
  bool select_wanted_ = false;
  bool arranging_ = false, closing_ = false, was_active_ = false, was_busy_ = false;
};

}  // namespace

QWidget* open_clue_pool(Application& app, const std::string& path) {
  return is_pool_file(file_head(path)) ? new PoolWindow(app, path) : nullptr;
}

}  // namespace gridwright::studio
