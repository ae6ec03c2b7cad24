#include "studio/pools/pool_window.hpp"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QComboBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>
#include <QPointer>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSplitter>
#include <QStatusBar>
#include <QTableView>
#include <QTimer>
#include <QToolBar>

#include "base/interruption.hpp"
#include "base/strings.hpp"
#include "clues/puzzle_clues.hpp"
#include "clues/starter.hpp"
#include "clues/typed_query.hpp"
#include "studio/clues/category_list.hpp"
#include "studio/clues/rich_field.hpp"
#include "studio/core/desk.hpp"
#include "studio/core/dialogs.hpp"
#include "studio/core/icons.hpp"
#include "studio/core/settings_form.hpp"
#include "studio/core/text.hpp"
#include "studio/core/theme.hpp"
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

class PoolWindow : public QMainWindow {
 public:
  PoolWindow(Desk& desk, const std::string& path)
      : desk_(desk),
        table_(new PoolTable(Pool::open(path), this)),
        writer_(new PoolWriter(Pool::open(path), this)),
        searched_(std::make_shared<const Pool>(Pool::open(path))),
        form_(new PoolForm([this] { save_form(); })) {
    set_help_topic(this, "studio-clues");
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
    writer_->progressed = [this](const QString& text) { say(text); };
    writer_->failed = [this](const QString& why) {
      closing_ = false;
      show_message(this, "That could not be done", as_sentence(why));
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
        QTimer::singleShot(0, this, &QWidget::close);
      });
      return event->ignore();
    }
    closing_ = writer_->is_busy();
    if (closing_) say("Finishing first…");
    event->setAccepted(!closing_);
  }

 private:
  void make_commands() {
    QToolBar* tools = addToolBar("Tools");
    tools->setMovable(false);
    tools->setIconSize({18, 18});
    tools->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    tools->toggleViewAction()->setVisible(false);
    QMenu* menu = nullptr;
    const auto add = [&](const QString& text, const QKeySequence& keys, Icon picture,
                         const std::function<void()>& run) {
      QAction* action = menu->addAction(icon(picture), text, keys, this, [this, run] { attempt(this, run); });
      action->setIconText(QString(text).remove('&').remove(u'…'));
      return action;
    };
    const auto import = [this](const std::vector<std::string>& paths) { ask_to_import(this, paths, *writer_); };

    menu = menuBar()->addMenu("&File");
    add("&Open…", QKeySequence::Open, Icon::Open, [this] { desk_.browse(this); });
    menu->addSeparator();
    QAction* import_files = add("&Import…", {}, Icon::Open, [=, this] {
      ask_open_files(this, "Import Clues from Puzzles, Tables or Pools", "All files (*)", import);
    });
    add("Import a &Folder…", {}, Icon::None, [=, this] {
      ask_folder(this, "Import Clues from a Folder", [=](const std::string& path) { import({path}); });
    });
    add("Import the &Starter Pool…", {}, Icon::None, [=] { import({std::string(kStarterName)}); });
    QAction* export_shown = add("&Export…", Qt::CTRL | Qt::Key_E, Icon::Export, [this] {
      if (save_form()) ask_to_export(this, QFileInfo(qs(pool().name())).completeBaseName(), query(), *writer_);
    });
    menu->addSeparator();
    QAction* details = add("&Details…", {}, Icon::Info, [this] { ask_pool_details(this, pool().info(), *writer_); });
    menu->addSeparator();
    add("&Close", Qt::CTRL | Qt::Key_W, Icon::None, [this] { close(); });

    menu = menuBar()->addMenu("&Edit");
    undo_ = add("&Undo", QKeySequence::Undo, Icon::Undo, [this] { step(true); });
    redo_ = add("&Redo", {}, Icon::Redo, [this] { step(false); });
    redo_->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu->addSeparator();
    QAction* fresh = add("&New Clue", QKeySequence::New, Icon::Add, [this] {
      if (!save_form()) return;
      view_->clearSelection();
      form_->show_clue({});
      form_->focus_answer();
    });
    add("&Save Clue", QKeySequence::Save, Icon::Save, [this] { save_form(); });
    remove_ = add("&Delete", QKeySequence::Delete, Icon::Delete, [this] { remove_selected(); });
    remove_->setEnabled(false);
    menu->addSeparator();
    add("&Find", QKeySequence::Find, Icon::Search, [this] {
      answer_->setFocus();
      answer_->selectAll();
    });
    QAction* categories = add("&Categories…", {}, Icon::Book, [this] { edit_categories(); });

    menu = menuBar()->addMenu("&Help");
    add("&Clue Pools", {}, Icon::Help, [this] { desk_.show_help("studio-clues"); });

    for (const QList<QAction*>& group :
         {QList{fresh, remove_}, QList{undo_, redo_}, QList{import_files, export_shown}}) {
      tools->addActions(group);
      tools->addSeparator();
    }
    tools->addActions({categories, details});
  }

  QWidget* make_browser() {
    answer_->setAccessibleName("Find an answer");
    answer_->setPlaceholderText("Answer, or a pattern: C?T*");
    words_->setAccessibleName("Find words in a clue");
    words_->setPlaceholderText("Words in the clue");
    category_->setAccessibleName("Only this category");
    category_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    category_->setMinimumContentsLength(14);
    auto* filters = new QHBoxLayout;
    for (QLineEdit* field : {answer_, words_}) {
      filters->addWidget(field, 1);
      share_undo(field);
      connect(field, &QLineEdit::textChanged, this, [this] { search(true); });
      connect(field, &QLineEdit::returnPressed, this, [this] {
        view_->setFocus();
        view_->selectRow(0);
      });
    }
    filters->addWidget(category_);
    connect(category_, &QComboBox::currentIndexChanged, this, [this] { search(true); });

    view_->setAccessibleName("Clues in the pool");
    view_->setModel(table_);
    view_->setSelectionBehavior(QAbstractItemView::SelectRows);
    view_->setTabKeyNavigation(false);
    view_->setShowGrid(false);
    view_->setWordWrap(false);
    view_->setAlternatingRowColors(true);
    view_->verticalHeader()->hide();
    view_->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    view_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    QHeaderView* header = view_->horizontalHeader();
    // To paint itself, a header would ask of every selected row whether it is selected.
    header->setSelectionModel(new QItemSelectionModel(table_, header));
    header->setSectionsClickable(false);
    header->setDefaultAlignment(Qt::AlignLeft);
    header->setDefaultSectionSize(fontMetrics().horizontalAdvance("0000-00-00") + 28);
    header->resizeSection(0, fontMetrics().horizontalAdvance('M') * 12);
    header->setSectionResizeMode(1, QHeaderView::Stretch);
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] { follow_selection(); });
    connect(view_, &QTableView::activated, this, [this] { form_->focus_answer(); });

    empty_->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(view_->viewport()))->addWidget(empty_);
    empty_->hide();
    auto* browser = new QWidget;
    auto* layout = new QVBoxLayout(browser);
    layout->setContentsMargins({});
    layout->addLayout(filters);
    layout->addWidget(view_, 1);
    return browser;
  }

  void make_status() {
    status_->setAccessibleName("Status");
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    count_->setAccessibleName("Number of clues");
    for (QLabel* label : {status_, count_}) {
      label->setWordWrap(false);
      label->setContentsMargins(8, 2, 8, 2);
    }
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(status_, 1);
    statusBar()->addPermanentWidget(stop_);
    statusBar()->addPermanentWidget(count_);
    stop_->hide();
    stop_->setShortcut(Qt::Key_Escape);
    connect(stop_, &QPushButton::clicked, writer_, &PoolWriter::stop);
    // Most changes are over before a button for stopping them would be noticed.
    auto* watch = new QTimer(this);
    connect(watch, &QTimer::timeout, this,
            [this] { stop_->setVisible(std::exchange(was_busy_, writer_->is_busy()) && writer_->is_busy()); });
    watch->start(250);
    say("Changes are saved as you make them.");
  }

  const Pool& pool() const { return table_->pool(); }

  void say(const QString& text) {
    status_->setText(text);
    status_->setAccessibleDescription(text);
  }

  void show_heading() {
    const QString title = qs(pool().info().title).simplified(), file = QFileInfo(qs(pool().name())).fileName();
    setWindowTitle(QString(title.isEmpty() ? file : title + " (" + file + ")").replace("[*]", "[*][*]") +
                   " – Clue Pool");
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
    const auto work = [this, fresh, pool = searched_, all = query()](const Job& job) {
      const Interruptible scope(job.stop);
      const auto send = [&](std::vector<std::int64_t> ids, bool whole) {
        job.post([this, whole, ids = std::make_shared<std::vector<std::int64_t>>(std::move(ids))] {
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
    searcher_->start(work, [this](const QString& why) {
      show_ids({}, true);
      empty_->setText(as_sentence(why));
    });
  }

  void show_ids(std::vector<std::int64_t> ids, bool whole) {
    const QScopedValueRollback arranging(arranging_, true);
    const int place = view_->verticalScrollBar()->value();
    const bool moved = table_->set_ids(std::move(ids));
    const std::int64_t wanted = std::exchange(wanted_, 0);
    const bool editing = form_->is_changed(), adding = form_->original().id == 0 && !select_wanted_;
    const int row = table_->row_of(wanted != 0 && !editing && !adding ? wanted : form_->original().id);
    if (row >= 0 && (moved || wanted != 0)) {
      view_->selectionModel()->setCurrentIndex(table_->index(row, 0),
                                               QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }
    view_->doItemsLayout();
    view_->verticalScrollBar()->setValue(place);
    if (const int shown = table_->row_of(wanted); shown >= 0) view_->scrollTo(table_->index(shown, 0));
    if (!editing && !writer_->is_busy() && (row >= 0 || whole))
      form_->show_clue(row >= 0 ? table_->clue_at(row) : PoolClue());
    remove_->setEnabled(view_->selectionModel()->hasSelection());

    const int count = table_->rowCount();
    const bool filtered = !answer_->text().isEmpty() || !words_->text().isEmpty() || category_->currentIndex() > 0;
    count_->setText(!whole ? "Counting…"
                           : QString(count == 1 ? "%L1 clue" : "%L1 clues").arg(count) + (filtered ? " found" : ""));
    count_->setAccessibleDescription(count_->text());
    empty_->setText(filtered ? "No clue fits."
                             : "This pool is empty.\nWrite a clue at the right, or import puzzles and spreadsheets.");
    empty_->setVisible(count == 0);
  }

  void follow_selection() {
    remove_->setEnabled(view_->selectionModel()->hasSelection());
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
    writer_->queue({work, [this, before, clue](const QString& why) {
                      closing_ = false;
                      form_->show_refused(before, clue, why);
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
    auto* dialog = new Dialog(this, "Pool Categories");
    category_list_ = new CategoryList;
    category_list_->set_names(pool().categories());
    category_list_->added = [this](const std::string& name) {
      writer_->queue({[name](PoolHistory& history, const PoolWriter::Report&) {
        history.add_category(name);
        return Outcome();
      }});
    };
    category_list_->renamed = [this](const std::string& name, const std::string& new_name) {
      writer_->queue({[name, new_name](PoolHistory& history, const PoolWriter::Report&) {
        history.rename_category(name, new_name);
        return Outcome();
      }});
    };
    dialog->body()->addWidget(
        make_label("Renaming or deleting a category changes every clue that has it.", Look::Muted));
    dialog->body()->addWidget(category_list_);
    dialog->add_reject("Close");
    dialog->open();
  }

  void follow(const Outcome& outcome) {
    if (closing_ && !writer_->is_busy() && close()) return;
    say(outcome.said);
    undo_->setText(("&Undo " + as_caption(writer_->undo_name())).trimmed());
    redo_->setText(("&Redo " + as_caption(writer_->redo_name())).trimmed());
    redo_->setEnabled(!writer_->redo_name().isEmpty());
    wanted_ = outcome.clue;
    table_->read_again();
    attempt(this, [this] { show_heading(); });
    search(false);
    QStringList warnings;
    for (const Diagnostic& warning : outcome.warnings) warnings.append(qs(to_string(warning)));
    if (!warnings.isEmpty()) show_message(this, "Some things were passed over", warnings.join('\n'));
  }

  Desk& desk_;
  PoolTable* table_;
  PoolWriter* writer_;
  /// For the searcher's thread alone.
  std::shared_ptr<const Pool> searched_;
  PoolForm* form_;
  Worker* searcher_ = new Worker(this);
  QTableView* view_ = new QTableView;
  QLineEdit *answer_ = new QLineEdit, *words_ = new QLineEdit;
  QComboBox* category_ = new QComboBox;
  QLabel *status_ = make_label({}), *count_ = make_label({}, Look::Muted), *empty_ = make_label({}, Look::Muted);
  QPushButton* stop_ = new QPushButton("Stop");
  QAction *undo_ = nullptr, *redo_ = nullptr, *remove_ = nullptr;
  QPointer<CategoryList> category_list_;
  /// The clue to bring into view when the search is back, and whether to choose it even from a blank form.
  std::int64_t wanted_ = 0;
  bool select_wanted_ = false;
  bool arranging_ = false, closing_ = false, was_active_ = false, was_busy_ = false;
};

}  // namespace

QWidget* make_pool_window(Desk& desk, const std::string& path) { return new PoolWindow(desk, path); }

}  // namespace gridwright::studio
