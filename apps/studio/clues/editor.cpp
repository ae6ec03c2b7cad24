#include "studio/clues/editor.hpp"

#include <QFormLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QShortcut>
#include <QTabWidget>
#include <QToolButton>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "clues/clue_text.hpp"
#include "edit/clue_upkeep.hpp"
#include "edit/pending.hpp"
#include "model/clue_filing.hpp"
#include "model/clue_index.hpp"
#include "model/drafts.hpp"
#include "studio/clues/ideas.hpp"
#include "studio/clues/list_dialogs.hpp"
#include "studio/clues/rich_field.hpp"
#include "studio/core/settings_form.hpp"
#include "studio/core/text.hpp"
#include "studio/core/theme.hpp"

namespace gridwright::studio {
namespace {

std::optional<std::string> unless_empty(const std::string& text) {
  return text.empty() ? std::nullopt : std::optional(text);
}

void show_text(QLineEdit* field, const std::string& text, const std::string& otherwise) {
  if (to_nfc(field->text().toStdString()) != text) field->setText(qs(text));
  field->setPlaceholderText(qs(otherwise));
}

void start_typing_in(QWidget* field) {
  field->setFocus();
  QMetaObject::invokeMethod(field, "selectAll");
  for (QWidget* outer = field; outer; outer = outer->parentWidget()) {
    if (auto* area = qobject_cast<QScrollArea*>(outer)) area->ensureWidgetVisible(field, 0, field->height());
  }
}

/// "4 Across + 19 Down".
std::string name_of(const ClueIndex& index, const Clue& clue) {
  std::vector<std::string> names;
  for (const EntryId id : clue.entries) {
    if (const Entry* entry = index.entry(id)) names.push_back(index.name(*entry));
  }
  return join(names, " + ");
}

}  // namespace

ClueEditor::ClueEditor(ClueChoice& choice, std::function<void(Onward)> go)
    : choice_(choice),
      go_(std::move(go)),
      heading_(make_label({}, Look::Heading)),
      flag_text_(make_label({}, Look::Warning)),
      flag_(new QWidget),
      place_(new QPushButton("Place")),
      keep_(new QPushButton("Keep clue")),
      write_(new QPushButton("Write in grid")),
      tabs_(new QTabWidget) {
  text_ = add_rich("Clue", &Clue::text, 2);
  text_->left_downwards = [this] {
    auto* list = qobject_cast<QListView*>(tabs_->currentWidget());
    if (list) list->setCurrentIndex(list->model()->index(0, 0));
    (list ? static_cast<QWidget*>(list) : answer_)->setFocus();
  };
  styles_ = text_->make_style_buttons();
  heading_->setAccessibleName("Chosen clue");
  heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  place_->setToolTip("Put this answer and its clue where the grid’s cursor is");
  connect(place_, &QPushButton::clicked, this, [this] { choice_.place(); });
  auto* top = new QHBoxLayout;
  top->addWidget(heading_, 1);
  top->addWidget(place_);
  top->addWidget(styles_);

  flag_text_->setAccessibleName("Changed answer");
  auto* flag_layout = new QHBoxLayout(flag_);
  flag_layout->setContentsMargins({});
  flag_layout->addWidget(flag_text_, 1);
  auto* remedies = new QVBoxLayout;
  remedies->addWidget(keep_);
  remedies->addWidget(write_);
  flag_layout->addLayout(remedies);
  connect(keep_, &QPushButton::clicked, this, [this] {
    const Chosen now = choice_.chosen();
    const Clue* former = choice_.former_clue(now.entry);
    const ClueId id = former ? former->id : now.clue;
    choice_.session().edit("Keep clue", [&](Document& document) { keep_clue_for(document.puzzle, id, now.entry); });
    focus_field();
  });
  connect(write_, &QPushButton::clicked, this, [this] {
    choice_.change("Write answer", [](Document& document, Clue& clue) {
      // Copies, since entering the answer may move the clue.
      enter_answer(document, std::vector(clue.entries), std::string(clue.answer));
    });
    focus_field();
  });

  const auto back = [this] { text_->setFocus(); };
  tabs_->setAccessibleName("About the clue");
  tabs_->setUsesScrollButtons(false);
  tabs_->addTab(make_ideas(choice, IdeaKind::Clues, back), "Suggestions");
  tabs_->addTab(make_ideas(choice, IdeaKind::Meanings, back), "Meanings");
  tabs_->addTab(make_ideas(choice, IdeaKind::Wordplay, back), "Wordplay");
  tabs_->addTab(scrolling(details_ = make_details()), "Details");
  tabs_->setMinimumHeight(110);
  new QShortcut(Qt::CTRL | Qt::Key_Tab, this, [this] { turn_tab(1); }, Qt::WidgetWithChildrenShortcut);
  new QShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, this, [this] { turn_tab(-1); }, Qt::WidgetWithChildrenShortcut);

  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(8, 4, 8, 8);
  layout->setSpacing(4);
  layout->addLayout(top);
  layout->addWidget(text_);
  layout->addWidget(flag_);
  layout->addWidget(tabs_, 1);
  choice.watch(this, [this] { show_clue(); });
  show_clue();
}

RichField* ClueEditor::add_rich(const QString& name, RichText Clue::* member, int lines) {
  auto* field = new RichField(name, lines);
  field->edited = [this, field, member, step = "Write " + name.toLower().toStdString()] {
    const RichText text = field->value();
    const Clue* now = choice_.clue();
    if (now ? now->*member == text : text.empty()) return;
    const auto write = [&](Document&, Clue& clue) {
      if (member == &Clue::text) return reword(clue, text);
      clue.*member = text;
    };
    choice_.change(step, write, true);
  };
  field->entered = [this, field](Qt::KeyboardModifiers keys) { go_on_from(field, keys); };
  rich_fields_.emplace_back(field, member);
  return field;
}

QLineEdit* ClueEditor::add_line(const QString& name, const std::function<void(Clue&, const std::string&)>& set) {
  auto* field = new QLineEdit;
  field->setAccessibleName(name);
  share_undo(field);
  const std::string step = "Change " + name.toLower().toStdString();
  connect(field, &QLineEdit::textEdited, this, [this, set, step](const QString& text) {
    choice_.change(step, [&](Document&, Clue& clue) { set(clue, to_nfc(text.toStdString())); }, true);
  });
  connect(field, &QLineEdit::returnPressed, this,
          [this, field] { go_on_from(field, QGuiApplication::keyboardModifiers()); });
  return field;
}

QWidget* ClueEditor::make_details() {
  answer_ = add_line("Answer as written", [](Clue& clue, const std::string& text) { clue.answer = text; });
  answer_->setToolTip("With its spaces, hyphens and capitals, which give the enumeration");
  connect(answer_, &QLineEdit::editingFinished, this, [this] { show_flag(); });
  enumeration_ =
      add_line("Enumeration", [](Clue& clue, const std::string& text) { clue.enumeration = unless_empty(text); });
  label_ = add_line("Clue number", [](Clue& clue, const std::string& text) { clue.label = unless_empty(text); });
  auto* overrides = new QHBoxLayout;
  overrides->setSpacing(8);
  overrides->addWidget(enumeration_, 3);
  overrides->addWidget(new QLabel("Number"));
  overrides->addWidget(label_, 2);

  auto* details = new QWidget;
  auto* form = new QFormLayout(details);
  form->setContentsMargins(0, 6, 4, 0);
  form->setVerticalSpacing(4);
  form->addRow("Answer", answer_);
  form->addRow("Enumeration", overrides);
  form->addRow("Alternative", alternative_ = add_rich("Alternative clue", &Clue::alternative, 1));
  form->addRow("Hint", hint_ = add_rich("Hint", &Clue::hint, 1));
  form->addRow("Explanation", explanation_ = add_rich("Explanation", &Clue::explanation, 1));
  form->addRow("Categories", make_categories());
  return details;
}

void ClueEditor::set_categories_to(const std::vector<std::string>& names) {
  const Clue* now = choice_.clue();
  if (now ? now->categories == names : names.empty()) return;
  choice_.change("Change categories",
                 [&](Document& document, Clue& clue) { set_categories(document.puzzle, clue.id, names); });
}

QWidget* ClueEditor::make_categories() {
  categories_ = new QLineEdit;
  categories_->setAccessibleName("Categories");
  // Not at each keystroke, since every name joins the puzzle's list.
  const auto commit = [this] {
    if (!categories_->isModified()) return;
    categories_->setModified(false);
    set_categories_to(split_categories(categories_->text().toStdString()));
  };
  connect(categories_, &QLineEdit::editingFinished, this, commit);
  connect(categories_, &QLineEdit::returnPressed, this, [this, commit] {
    commit();
    go_on_from(categories_, QGuiApplication::keyboardModifiers());
  });
  auto* button = new QToolButton;
  button->setIcon(icon(Icon::Down));
  button->setAccessibleName("Choose categories");
  button->setFocusPolicy(Qt::StrongFocus);
  connect(button, &QToolButton::clicked, this, [this, button] {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const std::vector<std::string> own = choice_.clue() ? choice_.clue()->categories : std::vector<std::string>();
    for (const std::string& name : choice_.session().puzzle().metadata.categories) {
      std::vector<std::string> toggled = own;
      if (std::erase(toggled, name) == 0) toggled.push_back(name);
      QAction* action = menu->addAction(as_caption(qs(name)), this, [this, toggled] { set_categories_to(toggled); });
      action->setCheckable(true);
      action->setChecked(toggled.size() < own.size());
    }
    menu->addSeparator();
    menu->addAction("Edit the List…", this, [this] { edit_categories(choice_.bench()); });
    menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
  });
  auto* row = new QWidget;
  auto* layout = new QHBoxLayout(row);
  layout->setContentsMargins({});
  layout->setSpacing(2);
  layout->addWidget(categories_, 1);
  layout->addWidget(button);
  return row;
}

void ClueEditor::focus_field(ClueField field) {
  QWidget* const fields[] = {text_, answer_, alternative_, hint_, explanation_};
  if (field != ClueField::Text) tabs_->setCurrentIndex(tabs_->count() - 1);
  start_typing_in(fields[static_cast<int>(field)]);
}

// As in a spreadsheet, Enter keeps to its column, so that all the hints can be written in a row too.
void ClueEditor::go_on_from(QWidget* field, Qt::KeyboardModifiers keys) {
  if (keys & Qt::ControlModifier) return go_(Onward::Unclued);
  go_(keys & Qt::ShiftModifier ? Onward::Previous : Onward::Next);
  start_typing_in(field);
}

void ClueEditor::turn_tab(int by) {
  tabs_->setCurrentIndex((tabs_->currentIndex() + tabs_->count() + by) % tabs_->count());
  text_->setFocus();
}

void ClueEditor::show_clue() {
  const Puzzle& puzzle = choice_.session().puzzle();
  // Nothing of the answers may stay behind for a solver's screen reader to find.
  const Chosen now = choice_.session().is_solving() ? Chosen{} : choice_.chosen();
  const bool any = now != Chosen{}, moved = std::exchange(shown_, now) != now;
  if (!any && !moved && !text_->isEnabled()) return;
  const Clue* stored = find_clue(puzzle, now.clue);
  const Clue clue = stored ? *stored : Clue{.entries = {now.entry}};
  const ClueIndex index(puzzle);
  const bool pending = any && choice_.is_pending();

  const QString name = pending ? "Pending" : as_sentence(qs(name_of(index, clue)));
  const QString answer = qs(index.answer(clue)).replace('?', u'·'), lengths = qs(index.enumeration(clue));
  const QString heading = name + (name.isEmpty() || answer.isEmpty() ? "" : ": ") + answer;
  heading_->setText(!any ? "No entry here" : lengths.isEmpty() ? heading : heading + " (" + lengths + ")");
  heading_->setAccessibleDescription(heading_->text());
  text_->setAccessibleDescription(heading_->text());
  text_->setPlaceholderText(any ? "Write the clue. Enter goes on to the next." : "Choose an entry to write its clue.");
  for (const auto& [field, member] : rich_fields_) field->set_value(clue.*member);
  show_text(answer_, clue.answer, solution_of(puzzle, index.cells(clue), "·"));
  show_text(enumeration_, clue.enumeration.value_or(""),
            index.enumeration({.entries = clue.entries, .answer = clue.answer}));
  show_text(label_, clue.label.value_or(""), index.label(Clue{.entries = clue.entries}));
  if (moved || !categories_->isModified()) show_text(categories_, join(clue.categories, ", "), "None");
  for (QWidget* part : {static_cast<QWidget*>(text_), styles_, details_}) part->setEnabled(any);
  place_->setVisible(pending);
  if (moved || !answer_->hasFocus()) show_flag();
}

void ClueEditor::show_flag() {
  const Puzzle& puzzle = choice_.session().puzzle();
  const Clue *clue = find_clue(puzzle, shown_.clue), *former = choice_.former_clue(shown_.entry);
  const bool at_odds =
      clue && !clue->entries.empty() && !clue->answer.empty() &&
      !agrees_with_grid(puzzle, cells_of(puzzle, clue->entries), clue->answer, Alphabet(puzzle.language));
  QString text;
  if (former) {
    text = QString("The answer has changed. The clue for %1, “%2”, is now pending.")
               .arg(qs(former->answer), qs(former->text.plain()));
  } else if (at_odds) {
    text = QString("This clue is for %1, which is not what the grid has.").arg(qs(clue->answer));
  }
  flag_text_->setText(text);
  flag_text_->setAccessibleDescription(text);
  write_->setVisible(!former);
  flag_->setVisible(!text.isEmpty());
}

}  // namespace gridwright::studio
