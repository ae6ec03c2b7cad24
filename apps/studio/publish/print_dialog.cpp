#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>
#include <algorithm>

#include "layout/document_layout.hpp"
#include "studio/core/buttons.hpp"
#include "studio/core/dialogs.hpp"
#include "studio/core/setting_controls.hpp"
#include "studio/core/settings_form.hpp"
#include "studio/core/text.hpp"
#include "studio/core/theme.hpp"
#include "studio/core/workbench.hpp"
#include "studio/publish/controls.hpp"
#include "studio/publish/dialogs.hpp"
#include "studio/publish/notices.hpp"
#include "studio/publish/printer.hpp"

namespace gridwright::studio {
namespace {

/// One of the usual jobs. It leaves the paper, the fonts and the rest as they are.
struct Preset {
  const char* name;
  std::vector<std::string> sheets;
  bool large_print = false, progress = false;

  bool is_in_force(const PrintSettings& settings) const {
    return settings.sheets == sheets && settings.large_print == large_print && settings.progress == progress;
  }
};

std::vector<Preset> presets_for(const Document& document) {
  std::vector<Preset> presets{{"Whatever suits the puzzle", {}},
                              {"Solver's sheet", {"puzzle"}},
                              {"Solver's sheet and solution", {"puzzle", "answer-grid"}},
                              {"Solver's sheet in large print", {"puzzle"}, true},
                              {"Solver's sheet with the letters so far", {"puzzle"}, false, true},
                              {"Manuscript for an editor", {"manuscript"}},
                              {"Worksheet for a class", {"worksheet"}},
                              {"Solution with clues", {"solution"}},
                              {"Solution with explanations", {"answer-grid", "explanations"}},
                              {"Answer list", {"answer-list"}},
                              {"Empty grid", {"grid"}}};
  std::erase_if(presets, [&](const Preset& preset) {
    return std::ranges::any_of(preset.sheets,
                               [&](const auto& name) { return !layout::may_print_sheet(document, name); });
  });
  return presets;
}

class PrintDialog : public Dialog {
 public:
  explicit PrintDialog(Workbench& bench)
      : Dialog(bench.frame(), "Print"),
        session_(bench.session()),
        presets_(presets_for(session_.document())),
        refresh_(new Refresh(this, [this] { lay_out(); }, 60)) {
    set_help_topic(this, "studio-publish");
    auto* columns = new QHBoxLayout;
    columns->setSpacing(16);
    body()->addLayout(columns);
    columns->addWidget(make_settings());
    auto* right = new QVBoxLayout;
    columns->addLayout(right, 1);
    right->addWidget(preview_, 1);
    right->addWidget(notices_);
    notices_->keep_small();

    QPushButton* print = add_action(
        "Print…", [this] { with_pages([this](const SharedJob& job) { print_pages(this, job, closing()); }); });
    set_look(print, Look::Primary);
    print->setShortcut(QKeySequence::Print);
    QPushButton* save = add_action("Save as PDF…", [this] {
      with_pages([this](const SharedJob& job) {
        save_pages(this, job, suggested_path(session_, ".pdf"), {session_.path()}, closing());
      });
    });
    save->setShortcut(QKeySequence::Save);
    // Return commits a field, and must not also press a button.
    add_reject("Close")->setAutoDefault(false);
    connect(&session_, &Session::document_changed, refresh_, &Refresh::request);
    show_sheets();
    job_->setFocus();
    resize(1080, 680);
  }

 private:
  SettingsForm* form_of(std::initializer_list<std::pair<const char*, const char*>> rows) {
    auto* form = new SettingsForm(bind_to(session_), {.show_help = false});
    for (const auto& [key, label] : rows) *key ? form->add(key, label) : form->add_heading(label);
    return form;
  }

  QWidget* make_settings() {
    job_->setAccessibleName("What to print");
    job_->setPlaceholderText("Your own choice");
    job_->setMaxVisibleItems(20);
    for (const Preset& preset : presets_) job_->addItem(preset.name);
    connect(job_, &QComboBox::currentIndexChanged, this, [this](int index) { apply_preset(index); });

    auto* tabs = new QTabWidget;
    tabs->setAccessibleName("Print settings");
    tabs->tabBar()->setAccessibleName("Print settings");
    tabs->addTab(scrolling(make_sheets()), "Sheets");
    SettingsForm* page = form_of({{"print.paper", ""},
                                  {"print.landscape", ""},
                                  {"print.margin", "Margin (mm)"},
                                  {"print.copies", ""},
                                  {"print.collate", ""},
                                  {"", "Sizes"},
                                  {"print.zoom", "Scale"},
                                  {"print.square_size", "Square (mm)"},
                                  {"print.clue_size", "Clue type (pt)"},
                                  {"print.large_print", ""},
                                  {"", "Header and footer"},
                                  {"print.header", ""},
                                  {"print.footer", ""},
                                  {"print.later_header", ""},
                                  {"print.later_footer", ""}});
    page->add_row({}, make_label("Write left|centre|right, with {page} {pages} {title} {author} {copyright} {date} or "
                                 "{today}. Later pages repeat the first unless they have their own.",
                                 Look::Muted));
    suggest_values(page, "print.paper", usual_papers());
    tabs->addTab(scrolling(page), "Page");
    tabs->addTab(scrolling(form_of({{"print.title", "Title and byline"},
                                    {"print.notes", ""},
                                    {"print.square_pictures", "Pictures in squares"},
                                    {"print.progress", ""},
                                    {"print.clues", ""},
                                    {"print.unclued", ""},
                                    {"", "Columns"},
                                    {"print.columns", ""},
                                    {"print.grid_side", "Place of the grid"},
                                    {"print.down_new_column", ""},
                                    {"print.alternative_new_column", ""},
                                    {"print.column_rule", ""}})),
                 "Content");
    tabs->addTab(scrolling(form_of({{"print.ink_saving", ""},
                                    {"print.color.", ""},
                                    {"", "Fonts"},
                                    {"print.font.", ""},
                                    {"", "Proportions"},
                                    {"print.size.", ""}})),
                 "Style");
    tabs->addTab(scrolling(form_of({{"", "The words that sheets add"}, {"print.words.", ""}})), "Wording");

    auto* panel = new QWidget;
    panel->setFixedWidth(fontMetrics().averageCharWidth() * 24 + 240);
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(make_label("What to print", Look::Heading));
    layout->addWidget(job_);
    layout->addWidget(tabs, 1);
    return panel;
  }

  QWidget* make_sheets() {
    SettingsForm* sheets = form_of({{"print.sheets", ""}});
    for (const std::string& name : find_setting("print.sheets")->choices) {
      for (QCheckBox* box : sheets->findChildren<QCheckBox*>()) {
        if (box->text() == spoken(name)) box->setEnabled(layout::may_print_sheet(session_.document(), name));
      }
    }
    const bool locked = is_distributable(session_.document());
    sheets->add_row({},
                    make_label(locked ? "This puzzle is locked, so sheets that give its answers away are not offered."
                                      : "Sheets print in the order in which you tick them.",
                               Look::Muted));
    manuscript_ = form_of({{"", "Manuscript"}, {"title", ""}, {"author", ""}, {"print.manuscript.", ""}});
    worksheet_ = form_of({{"", "Worksheet"}, {"print.worksheet.", ""}});
    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    for (SettingsForm* form : {sheets, manuscript_, worksheet_}) layout->addWidget(form);
    layout->addStretch();
    return panel;
  }

  void apply_preset(int index) {
    if (index < 0) return;
    const Preset& preset = presets_[index];
    session_.edit("Choose what to print", [&](Document& document) {
      PrintSettings& settings = document.settings.print;
      settings.sheets = preset.sheets;
      settings.large_print = preset.large_print;
      settings.progress = preset.progress;
    });
  }

  void show_sheets() {
    const PrintSettings& settings = session_.document().settings.print;
    const auto preset = std::ranges::find_if(presets_, [&](const Preset& one) { return one.is_in_force(settings); });
    const QSignalBlocker quiet(job_);
    job_->setCurrentIndex(preset == presets_.end() ? -1 : static_cast<int>(preset - presets_.begin()));
    manuscript_->setHidden(std::ranges::count(settings.sheets, "manuscript") == 0);
    worksheet_->setHidden(std::ranges::count(settings.sheets, "worksheet") == 0);
  }

  void lay_out() {
    show_sheets();
    preview_->make([document = session_.snapshot()](const Job&) { return print_job_for(*document); },
                   [this](const SharedJob& job) {
                     notices_->remove_all();
                     if (!job) return;
                     notices_->add(Weight::Warning, job->losses);
                     notices_->add(Weight::Note, job->notes);
                   });
  }

  void with_pages(const std::function<void(const SharedJob&)>& use) {
    commit_focused_field(this);
    refresh_->flush();
    preview_->when_ready(use);
  }

  Finished closing() {
    return [this](const QString& news) {
      session_.say(news);
      accept();
    };
  }

  Session& session_;
  const std::vector<Preset> presets_;
  Refresh* refresh_;
  QComboBox* job_ = new QComboBox;
  SettingsForm *manuscript_ = nullptr, *worksheet_ = nullptr;
  PagePreview* preview_ = new PagePreview;
  NoticeList* notices_ = new NoticeList("Warnings");
};

}  // namespace

void open_print_dialog(Workbench& bench) { (new PrintDialog(bench))->open(); }

}  // namespace gridwright::studio
