#include "studio/start/maker_page.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <algorithm>

#include "base/strings.hpp"
#include "layout/document_layout.hpp"
#include "layout/interruptible_measurer.hpp"
#include "publish/print.hpp"
#include "studio/core/buttons.hpp"
#include "studio/core/desk.hpp"
#include "studio/core/dialogs.hpp"
#include "studio/core/text.hpp"
#include "studio/core/theme.hpp"
#include "studio/publish/controls.hpp"
#include "studio/publish/notices.hpp"
#include "studio/publish/printer.hpp"
#include "studio/start/order_form.hpp"

namespace gridwright::studio {
namespace {

Document dressed(Document document, const Document& look) {
  Metadata& metadata = document.puzzle.metadata;
  if (!trim(look.puzzle.metadata.title).empty()) metadata.title = look.puzzle.metadata.title;
  if (!look.puzzle.metadata.instructions.empty()) metadata.instructions = look.puzzle.metadata.instructions;
  const PrintSettings made = std::exchange(document.settings.print, look.settings.print);
  PrintSettings& print = document.settings.print;
  print.sheets = made.sheets;
  print.worksheet.version = made.worksheet.version;
  print.worksheet.word_bank = print.worksheet.word_bank || made.worksheet.word_bank;
  return document;
}

/// What would be printed; or for a puzzle that has yet to be written, its grid.
PrintJob pages_of(Kind kind, const Batch& batch, const Document& look) {
  std::vector<Document> documents;
  documents.reserve(batch.documents.size());
  for (const Document& document : batch.documents) documents.push_back(dressed(document, look));
  if (is_from_vocabulary(kind)) return class_set_job(documents);
  Document& document = documents[0];
  if (is_finished_product(kind)) {
    document.settings.print.sheets = {"puzzle", "answer-grid"};
    return print_job_for(document);
  }
  document.settings.print.sheets = {"answer-grid"};
  layout::InterruptibleMeasurer measurer(shared_renderer());
  return {.pages = layout::lay_out_grid(document, measurer).pages, .order = {0}};
}

QString summary_of(Kind kind, const Batch& batch) {
  const Puzzle& puzzle = batch.documents[0].puzzle;
  QStringList facts{QString("%1×%2").arg(puzzle.grid.width()).arg(puzzle.grid.height())};
  const auto blocks = std::ranges::count(puzzle.grid, CellKind::Block, &Cell::kind);
  if (is_from_vocabulary(kind)) {
    facts << qs(batch.left_out.empty() ? "every word placed" : counted(batch.left_out.size(), "word") + " left out");
  } else if (kind == Kind::Sudoku) {
    facts << qs(puzzle.metadata.difficulty)
          << qs(counted(std::ranges::count(puzzle.grid, true, &Cell::given), "given"));
  } else {
    facts << qs(counted(puzzle.entries.size(), "entry", "entries"));
    if (blocks > 0) facts << qs(counted(blocks, "block"));
  }
  if (batch.documents.size() > 1) facts << qs(counted(batch.documents.size(), "version"));
  return facts.join(" · ");
}

class MakerPage : public ListPage {
 public:
  MakerPage(Desk& desk, QWidget* desk_window, Kind kind, const QString& title, const std::function<void()>& go_back)
      : desk_(desk),
        kind_(kind),
        title_(title),
        refresh_(new Refresh(
            this, [this] { remake(); }, 120)),
        form_(new OrderForm(kind,
                            [this] {
                              refresh_->request();
                              guard_.note_change();
                            })),
        guard_(
            desk_window, "txt", [this] { return form_->has_unsaved_words(); }, [this] { return draft(); },
            [this](const QString& message) { news_->setText(message); }) {
    auto* head = new QHBoxLayout;
    head->setSpacing(14);
    head->addWidget(make_button("Back", go_back, Icon::Previous));
    head->addWidget(make_label(title, Look::Title), 1);
    addAction("Back", QKeySequence::Back, this, go_back)->setShortcutContext(Qt::WidgetWithChildrenShortcut);

    form_->setFixedWidth(fontMetrics().averageCharWidth() * 24 + 240);
    notices_->keep_small();
    auto* left = new QVBoxLayout;
    left->addLayout(head);
    left->addWidget(form_, 1);
    auto* right = new QVBoxLayout;
    right->addWidget(preview_, 1);
    right->addWidget(notices_);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(16);
    columns->addLayout(left);
    columns->addLayout(right, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 16, 16, 14);
    layout->setSpacing(10);
    layout->addLayout(columns, 1);
    layout->addLayout(make_buttons());
    setFocusProxy(form_);
  }

  // The form tells the guard of a field that loses the focus.
  ~MakerPage() override { delete form_; }

  bool has_unsaved_list() const override { return form_->has_unsaved_words(); }

  bool release() override {
    return guard_.release("Save your list of words?", [this](const WorkGuard::Then& then) { form_->save_words(then); });
  }

  void recover(std::unique_ptr<RecoveryCopy> copy) override {
    copy->read([this](const std::string& path) { form_->set_words(read_file(path)); });
    guard_.take_over(std::move(copy));
  }

 private:
  WorkGuard::Draft draft() const {
    return {[words = form_->order().words](const std::string&) { return words; }, {.state = title_.toStdString()}};
  }

  QLayout* make_buttons() {
    auto* row = new QHBoxLayout;
    const auto add = [&](const QString& text, const QKeySequence& keys, Icon picture,
                         const std::function<void()>& run) {
      QPushButton* button = make_button(text, run, picture);
      button->setShortcut(keys);
      button->setToolTip(keys.toString(QKeySequence::NativeText));
      row->addWidget(button);
      return button;
    };
    add("Another Layout", Qt::Key_F5, Icon::Again, [this] { form_->choose_another_layout(); });
    row->addSpacing(8);
    row->addWidget(news_, 1);
    QPushButton* main = add("Open in the Editor", Qt::CTRL | Qt::Key_Return, Icon::None,
                            [this] { with_pages([this](const SharedJob&) { open_in_editor(); }); });
    if (is_finished_product(kind_)) {
      const Finished tell = [this](const QString& news) { news_->setText(news); };
      add("Save as PDF…", QKeySequence::Save, Icon::None, [this, tell] {
        with_pages([this, tell](const SharedJob& job) {
          save_pages(this, job, as_file_name(qs(job->info.title), title_) + ".pdf", form_->files(), tell);
        });
      });
      main = add("Print…", QKeySequence::Print, Icon::None,
                 [this, tell] { with_pages([this, tell](const SharedJob& job) { print_pages(this, job, tell); }); });
    }
    set_look(main, Look::Primary);
    return row;
  }

  void remake() {
    news_->clear();
    if (form_->needs_words()) {
      notices_->remove_all();
      return preview_->show_message(
          kind_ == Kind::Themed ? "Type your theme entries, and a grid is designed round them."
                                : "Paste a list of words or open a spreadsheet, and the worksheet appears here.");
    }
    // A change of title or paper keeps the puzzles that are made already.
    const auto batch = std::make_shared<std::shared_ptr<const Batch>>(form_->order() == made_for_ ? batch_ : nullptr);
    const auto work = [preview = preview_, order = form_->order(), look = form_->look(), batch](const Job& job) {
      const auto tell = [&](int done) {
        job.post([preview, done] { preview->show_progress(QString("Working… %1 made").arg(done)); });
      };
      if (!*batch) *batch = std::make_shared<const Batch>(make_order(order, job.stop, tell));
      return pages_of(order.kind, **batch, look);
    };
    preview_->make(work, [this, batch, order = form_->order()](const SharedJob& job) {
      batch_ = *batch;
      made_for_ = order;
      notices_->remove_all();
      if (job) show_findings(*job);
    });
  }

  void show_findings(const PrintJob& job) {
    preview_->show_progress(summary_of(kind_, *batch_));
    const auto add = [&](Weight weight, const QString& message, int line) {
      notices_->add(weight, message, [this, line] { form_->show_line(line); });
    };
    if (!batch_->failure.empty()) notices_->add(Weight::Fault, qs(batch_->failure));
    for (const LeftOut& word : batch_->left_out)
      add(Weight::Warning, "“" + qs(word.word) + "” is left out: " + qs(word.reason), word.line);
    for (const Diagnostic& warning : batch_->warnings)
      add(Weight::Note, qs(warning.message), warning.location.file.empty() ? warning.location.line : 0);
    notices_->add(Weight::Warning, job.losses);
    notices_->add(Weight::Note, job.notes);
  }

  void with_pages(const std::function<void(const SharedJob&)>& use) {
    commit_focused_field(this);
    refresh_->flush();
    preview_->when_ready(use);
  }

  void open_in_editor() {
    Document document = dressed(batch_->documents[0], form_->look());
    document.settings.print.copies = 1;
    document.settings.print.worksheet.version.clear();
    // The puzzle holds the list now, unless words were left out.
    if (batch_->left_out.empty()) form_->note_words_kept();
    desk_.open_new(std::move(document));
  }

  Desk& desk_;
  const Kind kind_;
  const QString title_;
  Refresh* refresh_;
  OrderForm* form_;
  WorkGuard guard_;
  Order made_for_;
  std::shared_ptr<const Batch> batch_;
  PagePreview* preview_ = new PagePreview;
  NoticeList* notices_ = new NoticeList("Words left out, and other notes");
  QLabel* news_ = make_label({}, Look::Muted);
};

}  // namespace

ListPage* make_maker_page(Desk& desk, QWidget* window, Kind kind, const QString& title,
                          const std::function<void()>& go_back) {
  return new MakerPage(desk, window, kind, title, go_back);
}

}  // namespace gridwright::studio
