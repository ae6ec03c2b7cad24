#include "studio/start/order_form.hpp"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>
#include <QTextBlock>

#include "base/files.hpp"
#include "base/strings.hpp"
#include "studio/core/buttons.hpp"
#include "studio/core/dialogs.hpp"
#include "studio/core/settings_form.hpp"
#include "studio/core/text.hpp"
#include "studio/core/theme.hpp"
#include "studio/publish/controls.hpp"

namespace gridwright::studio {
namespace {

constexpr const char* kPaper = "start/paper";

/// A file that is dropped or pasted gives its words, and not its name.
class WordsBox : public QPlainTextEdit {
 public:
  std::function<void(const std::string& path)> open_file;

 protected:
  bool canInsertFromMimeData(const QMimeData* data) const override { return data->hasUrls() || data->hasText(); }

  void insertFromMimeData(const QMimeData* data) override {
    if (!data->hasUrls() || !data->urls()[0].isLocalFile()) return QPlainTextEdit::insertFromMimeData(data);
    attempt(window(), [&] { open_file(data->urls()[0].toLocalFile().toStdString()); });
  }
};

std::int64_t fresh_seed() { return QRandomGenerator::global()->bounded(1, 100'000); }

std::string usual_paper() {
  const QLocale::Territory here = QLocale().territory();
  const bool letter = here == QLocale::UnitedStates || here == QLocale::Canada || here == QLocale::Mexico;
  return QSettings().value(kPaper, letter ? "Letter" : "A4").toString().toStdString();
}

}  // namespace

OrderForm::OrderForm(Kind kind, std::function<void()> changed)
    : options_(options_of(kind)), order_{kind}, changed_(std::move(changed)) {
  for (const Option& option : options_) order_.values[option.setting.key] = option.usual;
  order_.values["seed"] = fresh_seed();
  if (is_finished_product(kind)) look_.settings.print.paper = usual_paper();

  SettingsForm* main = make_form();
  main->add("title");
  add_options(*main, Place::Main);
  if (is_finished_product(kind) && !is_from_vocabulary(kind)) main->add("print.paper");
  suggest_values(main, "print.paper", usual_papers());
  auto* first = new QWidget;
  auto* column = new QVBoxLayout(first);
  column->setContentsMargins(0, 0, 0, 0);
  column->setSpacing(0);
  if (is_from_vocabulary(kind) || kind == Kind::Themed) column->addWidget(make_words(), 1);
  column->addWidget(main);
  if (!words_) column->addStretch();

  auto* tabs = new QTabWidget;
  tabs->setAccessibleName("Choices");
  tabs->tabBar()->setAccessibleName("Choices");
  tabs->addTab(scrolling(first), is_from_vocabulary(kind) ? "Words" : "Grid");
  if (is_from_vocabulary(kind)) tabs->addTab(scrolling(make_class_set()), "Class set");
  more_ = make_form();
  add_options(*more_, Place::More);
  tabs->addTab(scrolling(more_), "More");
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(0, 0, 0, 0);
  layout->addWidget(tabs);
  setFocusProxy(words_ ? static_cast<QWidget*>(words_) : main->findChild<QLineEdit*>("title"));
}

// The forms point into this object's members, and a field that loses the focus commits its text.
OrderForm::~OrderForm() {
  changed_ = [] {};
  delete findChild<QTabWidget*>();
}

bool OrderForm::needs_words() const { return words_ && trim(order_.words).empty(); }

bool OrderForm::has_unsaved_words() const { return !trim(order_.words).empty() && order_.words != kept_words_; }

void OrderForm::save_words(const std::function<void()>& then) {
  ask_save_file(this, "Save the List", {"Words.txt", "Lists (*.txt)"}, [this, then](const std::string& path) {
    replace_file(path, order_.words);
    note_words_kept();
    then();
  });
}

std::vector<std::string> OrderForm::files() const {
  std::vector<std::string> paths{words_file_};
  for (const Option& option : options_) {
    if (option.no_file) paths.push_back(to_string(order_.values.at(option.setting.key)));
  }
  return paths;
}

void OrderForm::choose_another_layout() {
  SettingValue& seed = order_.values["seed"];
  for (const SettingValue old = seed; seed == old;) seed = fresh_seed();
  more_->refresh();
  changed_();
}

void OrderForm::show_line(int line) {
  if (!words_ || line < 1) return;
  findChild<QTabWidget*>()->setCurrentIndex(0);
  QTextCursor cursor(words_->document()->findBlockByNumber(line - 1));
  cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
  words_->setTextCursor(cursor);
  words_->setFocus();
}

QWidget* OrderForm::make_words() {
  const bool themed = order_.kind == Kind::Themed;
  const QString name = themed ? "Theme entries" : "Words and clues";
  auto* box = new WordsBox;
  words_ = box;
  box->open_file = [this](const std::string& path) { open_words(path); };
  box->setAccessibleName(name);
  box->setTabChangesFocus(true);
  box->setLineWrapMode(QPlainTextEdit::NoWrap);
  box->setTabStopDistance(fontMetrics().averageCharWidth() * 16);
  box->setPlaceholderText(
      themed ? "One to a line, with or without a clue:\n\nred herring: False lead\nblue Monday"
      : order_.kind == Kind::WordSearch
          ? "Type or paste one word to a line:\n\ncoral\nsea horse\ntide"
          : "Type or paste one to a line:\n\ncoral - It builds reefs\nsea horse - An upright swimmer");
  connect(box, &QPlainTextEdit::textChanged, this, [this] {
    order_.words = words_->toPlainText().toStdString();
    changed_();
  });
  auto* head = new QHBoxLayout;
  head->addWidget(make_label(name, Look::Heading), 1);
  head->addWidget(make_button("Open a List…", [this] {
    ask_open_file(this, "Open a List of Words", "Lists and spreadsheets (*.txt *.csv *.tsv *.xlsx *.md);;All files (*)",
                  [this](const std::string& path) { open_words(path); });
  }));
  auto* panel = new QWidget;
  auto* layout = new QVBoxLayout(panel);
  layout->setContentsMargins(9, 10, 9, 0);
  layout->addLayout(head);
  layout->addWidget(box, 1);
  return panel;
}

void OrderForm::open_words(const std::string& path) {
  set_words(words_from_file(path, order_));
  words_file_ = path;
  note_words_kept();
}

void OrderForm::set_words(const std::string& text) {
  // As an edit, so that it can be undone.
  words_->selectAll();
  words_->insertPlainText(qs(text));
  words_->moveCursor(QTextCursor::Start);
}

QWidget* OrderForm::make_file_button(const Option& option) {
  auto* button = new QPushButton(option.no_file);
  button->setObjectName(qs(option.setting.key));
  button->setToolTip(as_tooltip(qs(option.setting.help)));
  button->setStyleSheet("text-align: left");
  button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  const auto use = [this, button, &option](const std::string& path) {
    button->setText(path.empty() ? option.no_file : as_caption(QFileInfo(qs(path)).fileName()));
    order_.values[option.setting.key] = path;
    changed_();
  };
  auto* menu = new QMenu(button);
  menu->addAction("Choose a File…", this,
                  [this, use, &option] { ask_open_file(this, option.label, "All files (*)", use); });
  menu->addAction(option.no_file, this, [use] { use({}); });
  button->setMenu(menu);
  return button;
}

/// It takes the order's options and the look's settings alike.
SettingsForm* OrderForm::make_form() {
  const auto get = [this](const Setting& setting) {
    return setting.get ? setting.get(look_) : order_.values.at(setting.key);
  };
  const auto set = [this](const Setting& setting, const SettingValue& value) {
    if (setting.set) {
      set_setting(look_, setting, value);
    } else {
      order_.values[setting.key] = value;
    }
    if (setting.key == "print.paper") QSettings().setValue(kPaper, qs(look_.settings.print.paper));
    if (setting.key == "start") show_what_applies();
    changed_();
  };
  return new SettingsForm({get, set}, {.show_help = false});
}

void OrderForm::add_options(SettingsForm& form, Place place) {
  for (const Option& option : options_) {
    if (option.place != place) continue;
    option.no_file ? form.add_row(option.label, make_file_button(option)) : form.add(option.setting, option.label);
  }
}

QWidget* OrderForm::make_class_set() {
  SettingsForm* form = make_form();
  add_options(*form, Place::ClassSet);
  form->add("print.copies", "Copies of each");
  form->add_row({},
                make_label("The versions print in turn, so that neighbours get different sheets. The keys come last.",
                           Look::Muted));
  form->add("print.worksheet.key", "Answer keys");
  form->add_heading("Help for pupils");
  if (order_.kind == Kind::FreeForm) {
    for (const char* key : {"word_bank", "first_letters", "lengths"}) form->add(std::string("print.worksheet.") + key);
  }
  form->add("print.worksheet.lower_case");
  form->add("print.large_print");
  form->add_heading("Sheet");
  form->add("print.paper");
  form->add("print.worksheet.blanks", "Lines to fill in");
  form->add("instructions");
  suggest_values(form, "print.paper", usual_papers());
  return form;
}

void OrderForm::show_what_applies() {
  const std::string start = to_string(order_.values.at("start"));
  for (const char* key : {"entries", "seed", "score"}) findChild<QWidget*>(key)->setEnabled(start != "blank grid");
}

}  // namespace gridwright::studio
