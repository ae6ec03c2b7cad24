#include "studio/publish/book_window.hpp"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDir>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>
#include <QTimer>
#include <algorithm>

#include "base/interruption.hpp"
#include "base/strings.hpp"
#include "publish/book.hpp"
#include "studio/core/buttons.hpp"
#include "studio/core/desk.hpp"
#include "studio/core/dialogs.hpp"
#include "studio/core/recovery.hpp"
#include "studio/core/settings_form.hpp"
#include "studio/core/text.hpp"
#include "studio/core/theme.hpp"
#include "studio/publish/book_contents.hpp"
#include "studio/publish/book_options.hpp"
#include "studio/publish/controls.hpp"
#include "studio/publish/notices.hpp"
#include "studio/publish/part.hpp"
#include "studio/publish/printer.hpp"

namespace gridwright::studio {
namespace {

/// All that the window tells of a book, besides its pages.
struct Findings {
  layout::BookReport report;
  std::vector<std::string> sources;  // one for each of the report's places
  Diagnostics warnings;

  std::ptrdiff_t errors() const {
    return std::ranges::count_if(report.faults, [](const auto& found) { return layout::is_error(found.fault.kind); });
  }
};

PrintJob lay_out_recipe(const BookRecipe& recipe, Findings& findings) {
  GatheredBook gathered = gather_book(recipe, [&](const std::string& path) {
    interruption_point();
    return load_for_book(recipe, path);
  });
  BookJob book = book_job(gathered.book);
  findings = {.report = std::move(book.report), .warnings = std::move(gathered.warnings)};
  findings.report.faults.insert(findings.report.faults.begin(), gathered.left_out.begin(), gathered.left_out.end());
  std::ranges::stable_partition(findings.report.faults,
                                [](const auto& found) { return layout::is_error(found.fault.kind); });
  for (const layout::BookPuzzle& puzzle : gathered.book.puzzles) findings.sources.push_back(puzzle.source);
  return std::move(book.job);
}

class BookWindow : public QWidget {
 public:
  BookWindow(Desk& desk, BookRecipe recipe, std::string path, Bytes stored)
      : desk_(desk),
        recipe_(std::move(recipe)),
        path_(std::move(path)),
        stored_(std::move(stored)),
        refresh_(new Refresh(this, [this] { lay_out(); }, 150)) {
    set_help_topic(this, "studio-publish");
    auto* right = new QVBoxLayout;
    right->addWidget(preview_, 1);
    right->addWidget(summary_);
    right->addWidget(preflight_);
    preflight_->keep_small();
    columns_->setSpacing(16);
    columns_->addWidget(tabs_ = make_tabs());
    columns_->addLayout(right, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 10, 16, 14);
    layout->setSpacing(12);
    layout->addLayout(columns_, 1);
    layout->addLayout(make_buttons());
    addAction("Close", QKeySequence("Ctrl+W"), this, [this] { close(); });
    addAction("Read the puzzles again", QKeySequence::Refresh, refresh_, &Refresh::request);
    addAction("Undo", QKeySequence::Undo, this, [this] { step_through_history(-1); });
    addAction("Redo", this, [this] {
      step_through_history(1);
    })->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    show_name();
    resize(1120, 690);
  }

  void take_over(std::unique_ptr<RecoveryCopy> copy) {
    setWindowModified(true);
    news_->setText(copy->notice());
    guard_.take_over(std::move(copy));
  }

  // The forms point into the recipe, and a field that loses the focus commits its text.
  ~BookWindow() override { delete tabs_; }

 protected:
  void closeEvent(QCloseEvent* event) override {
    commit_focused_field(this);
    event->setAccepted(
        guard_.release("Save the changes to “" + name() + "”?", [this](const auto& then) { save(then); }));
  }

  /// A puzzle may have been edited in another window meanwhile.
  void changeEvent(QEvent* event) override {
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && latest_change() != seen_change_)
      refresh_->request();
  }

 private:
  void note_change() {
    setWindowModified(true);
    news_->clear();
    refresh_->request();
    guard_.note_change();
  }

  WorkGuard::Draft draft() {
    recipe_.inputs = contents_->inputs();
    return {[recipe = recipe_](const std::string& path) { return write_book_file(recipe, path); },
            {.path = path_, .digest = stored_}};
  }

  void step_through_history(int by) {
    commit_focused_field(this);
    refresh_->flush();
    if (step_ + by < 0 || step_ + by >= std::ssize(history_)) return;
    const int tab = tabs_->currentIndex();
    delete tabs_;
    recipe_ = history_[static_cast<std::size_t>(step_ += by)];
    columns_->insertWidget(0, tabs_ = make_tabs());
    tabs_->setCurrentIndex(tab);
    tabs_->setFocus();
    edited_ = false;
    note_change();
  }

  QTabWidget* make_tabs() {
    const auto changed = [this] {
      edited_ = true;
      note_change();
    };
    contents_ =
        new BookContents(desk_, recipe_.inputs, {changed, [this](const std::string& path) { show_puzzle(path); }});
    auto* tabs = new QTabWidget;
    tabs->setAccessibleName("Book");
    tabs->tabBar()->setAccessibleName("Book");
    tabs->addTab(contents_, "Puzzles");
    tabs->addTab(scrolling(make_book_matter_form(recipe_, changed)), "Front matter");
    tabs->addTab(scrolling(make_book_layout_form(recipe_, changed)), "Layout");
    tabs->setFixedWidth(fontMetrics().averageCharWidth() * 24 + 240);
    return tabs;
  }

  QLayout* make_buttons() {
    auto* row = new QHBoxLayout;
    const auto add = [&](const QString& text, const QKeySequence& keys, const std::function<void()>& run) {
      QPushButton* button = make_button(text, [this, run] {
        commit_focused_field(this);
        run();
      });
      button->setShortcut(keys);
      button->setToolTip(keys.toString(QKeySequence::NativeText));
      row->addWidget(button);
      return button;
    };
    add("Save Book", QKeySequence::Save, [this] { save({}); });
    add("Save Book As…", QKeySequence("Ctrl+Shift+S"), [this] { save_as({}); });
    row->addSpacing(8);
    row->addWidget(news_, 1);
    const Finished tell = [this](const QString& news) { news_->setText(news); };
    add("Print…", QKeySequence::Print,
        [this, tell] { with_pages([this, tell](const SharedJob& job) { print_pages(this, job, tell); }); });
    QPushButton* pdf = add("Save as PDF…", QKeySequence("Ctrl+E"), [this, tell] {
      with_pages(
          [this, tell](const SharedJob& job) { save_pages(this, job, suggestion(".pdf"), findings_.sources, tell); });
    });
    set_look(pdf, Look::Primary);
    return row;
  }

  QString name() const {
    return path_.empty() ? as_file_name(qs(recipe_.settings.title), "New book")
                         : QFileInfo(qs(path_)).completeBaseName();
  }

  QString suggestion(const QString& extension) const {
    return path_.empty() ? name() + extension : QFileInfo(qs(path_)).dir().filePath(name() + extension);
  }

  void show_name() {
    setWindowTitle(name().replace("[*]", "[*][*]") + "[*] — Gridwright");
    setWindowFilePath(qs(path_));
  }

  QDateTime latest_change() const {
    QDateTime latest;
    for (const std::string& source : findings_.sources) latest = std::max(latest, QFileInfo(qs(source)).lastModified());
    for (const BookInput& input : recipe_.inputs) latest = std::max(latest, QFileInfo(qs(input.path)).lastModified());
    return latest;
  }

  void lay_out() {
    recipe_.inputs = contents_->inputs();
    if (std::exchange(edited_, false)) {
      history_.resize(static_cast<std::size_t>(++step_));
      history_.push_back(recipe_);
    }
    if (recipe_.inputs.empty()) {
      show_findings({});
      return preview_->show_message(
          "Add puzzles of any kind, or whole folders of them. They are bound with a title page, contents and "
          "solutions, ready for a print-on-demand press.");
    }
    seen_change_ = latest_change();
    const auto findings = std::make_shared<Findings>();
    preview_->make([recipe = recipe_, findings](const Job&) { return lay_out_recipe(recipe, *findings); },
                   [this, findings](const SharedJob&) { show_findings(*findings); });
  }

  void show_findings(const Findings& findings) {
    findings_ = findings;
    seen_change_ = latest_change();
    const layout::BookReport& report = findings_.report;
    preflight_->remove_all();
    for (const layout::BookFault& found : report.faults) {
      QStringList place;
      if (found.page > 0) place << QString("Page %1").arg(found.page);
      if (!found.source.empty()) place << file_name(found.source);
      add_finding(layout::is_error(found.fault.kind) ? Weight::Fault : Weight::Warning, place.join(", "),
                  found.fault.message, found.page);
    }
    for (const Diagnostic& warning : findings_.warnings)
      add_finding(Weight::Note, file_name(warning.location.file), warning.message, 0);
    const std::string verdict = report.faults.empty() ? "no faults" : counted(report.faults.size(), "fault");
    summary_->setText(qs(counted(report.places.size(), "puzzle") + " on " + counted(report.pages, "page") +
                         ". The preflight found " + verdict + "."));
    set_look(summary_, findings_.errors() > 0 ? Look::Danger : report.faults.empty() ? Look::Good : Look::Plain);
    summary_->setVisible(report.pages > 0);
  }

  void add_finding(Weight weight, const QString& place, const std::string& message, int page) {
    preflight_->add(weight, place.isEmpty() ? qs(message) : place + ": " + qs(message), [this, page] {
      if (page > 0) preview_->turn_to(page);
    });
  }

  void show_puzzle(const std::string& path) {
    const std::string folder = path.ends_with('/') ? path : path + '/';
    const auto found = std::ranges::find_if(
        findings_.sources, [&](const std::string& source) { return source == path || source.starts_with(folder); });
    if (found != findings_.sources.end())
      preview_->turn_to(findings_.report.places[found - findings_.sources.begin()].page);
  }

  void with_pages(const std::function<void(const SharedJob&)>& use) {
    refresh_->flush();
    preview_->when_ready([this, use](const SharedJob& job) {
      if (findings_.errors() == 0) return use(job);
      confirm(this, "This book is not fit to sell yet",
              qs("The preflight found " + counted(findings_.errors(), "serious fault") +
                 ", marked in red under the preview."),
              "Go On",
              [this, use, job] { QMetaObject::invokeMethod(this, [use, job] { use(job); }, Qt::QueuedConnection); });
    });
  }

  void save(const std::function<void()>& then) {
    if (path_.empty()) return save_as(then);
    if (!QFileInfo::exists(qs(path_)) || read_file(path_) == stored_) return store(path_, then);
    ask_about_changed_file(this, path_, [this, then] { save_as(then); }, [this, then] { store(path_, then); });
  }

  void save_as(const std::function<void()>& then) {
    ask_save_file(this, "Save Book", {suggestion(".book"), "Books (*.book)", OwnKind::Book},
                  [this, then](const std::string& path) {
                    if (!ascii_lower(path).ends_with(".book"))
                      throw Error({path}, "a book file's name has to end in .book");
                    store(path, then);
                  });
  }

  void store(const std::string& path, const std::function<void()>& then) {
    recipe_.inputs = contents_->inputs();
    const std::string text = write_book_file(recipe_, path);
    replace_file(path, text);
    guard_.note_saved();
    stored_ = text;
    path_ = path;
    desk_.note_recent(path_);
    setWindowModified(false);
    show_name();
    news_->setText("Saved " + file_name(path_));
    if (then) QMetaObject::invokeMethod(this, then, Qt::QueuedConnection);
  }

  Desk& desk_;
  BookRecipe recipe_;
  std::string path_;
  /// The file as it was last read or written.
  Bytes stored_;
  Refresh* refresh_;
  /// The changes between one laying out and the next make one step.
  std::vector<BookRecipe> history_{recipe_};
  int step_ = 0;
  bool edited_ = false;
  WorkGuard guard_{this, "book", [this] { return isWindowModified(); }, [this] { return draft(); },
                   [this](const QString& message) { news_->setText(message); }};
  QHBoxLayout* columns_ = new QHBoxLayout;
  QTabWidget* tabs_ = nullptr;
  Findings findings_;
  QDateTime seen_change_;
  BookContents* contents_ = nullptr;
  PagePreview* preview_ = new PagePreview;
  NoticeList* preflight_ = new NoticeList("Preflight");
  QLabel *summary_ = make_label({}), *news_ = make_label({}, Look::Muted);
};

}  // namespace

QWidget* make_book_window(Desk& desk, const std::string& path) {
  BookRecipe recipe;
  const Bytes stored = path.empty() ? Bytes() : read_file(path);
  read_book_file(stored, path, recipe);
  return new BookWindow(desk, std::move(recipe), path, stored);
}

QWidget* recover_book(Desk& desk, std::unique_ptr<RecoveryCopy> copy) {
  BookRecipe recipe;
  copy->read([&](const std::string& path) { read_book_file(read_file(path), path, recipe); });
  const Origin origin = copy->origin();
  auto* window = new BookWindow(desk, std::move(recipe), origin.path, origin.digest);
  window->take_over(std::move(copy));
  return window;
}

}  // namespace gridwright::studio
