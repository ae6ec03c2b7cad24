#include "studio/pools/pool_form.hpp"

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "clues/clue_text.hpp"
#include "clues/dates.hpp"
#include "jobs/saving.hpp"
#include "model/markup.hpp"
#include "studio/clues/rich_field.hpp"

namespace gridwright::studio {
namespace {

QString uses_as_lines(const std::vector<ClueUse>& uses) {
  QStringList lines;
  for (const ClueUse& use : uses) lines.append(qs(use.date + " " + use.source).simplified());
  return lines.join('\n');
}

/// A line that is as it was stays the use that it was, even where its source starts like a date.
std::vector<ClueUse> read_uses(const QString& text, const std::vector<ClueUse>& before) {
  std::vector<ClueUse> uses;
  for (const QString& line : text.split('\n')) {
    const QString tidy = line.simplified();
    const auto same = std::ranges::find_if(before, [&](const ClueUse& use) { return uses_as_lines({use}) == tidy; });
    const std::string first = tidy.section(' ', 0, 0).toStdString();
    if (tidy.isEmpty()) continue;
    if (same != before.end()) {
      uses.push_back(*same);
    } else if (parse_date(first, DateOrder::DayFirst) == first) {
      uses.push_back({first, tidy.section(' ', 1).toStdString()});
    } else {
      uses.push_back({"", tidy.toStdString()});
    }
  }
  return uses;
}

}  // namespace

PoolForm::PoolForm(const std::function<void()>& save)
    : heading_(make_label({}, Look::Heading)),
      problem_(named("Problem", make_label({}, Look::Danger))),
      save_(primary(make_button({}, save))) {
  auto* form = new Form;
  boxed(form, {12, 0, 4, 0}, this);
  heading_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
  QBoxLayout* top = hbox({grow(heading_)});
  form->addRow(top);
  const auto line = [&](const QString& name, const QString& placeholder) {
    QLineEdit* field = form->line(name, placeholder);
    share_undo(field);
    connect(field, &QLineEdit::returnPressed, this,
            [this, field, save] { field == answer_ && text_->value().empty() ? text_->setFocus() : save(); });
    return field;
  };
  const auto rich = [&](const QString& name, int lines) {
    RichField* field = form->add(name, new RichField(name, lines));
    field->entered = [save](Qt::KeyboardModifiers) { save(); };
    return field;
  };
  answer_ = line("Answer", "As written: Big Ben");
  text_ = rich("Clue", 3);
  QWidget* styles = text_->make_style_buttons();
  styles->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
  top->addWidget(styles);
  alternative_ = rich("Alternative", 1);
  hint_ = rich("Hint", 1);
  explanation_ = rich("Explanation", 1);
  enumeration_ = line("Enumeration", "From the answer");
  parts_ = line("Linked parts", "Lengths of its entries: 3/3");
  categories_ = line("Categories", "Parted by commas");
  uses_ = form->add("Uses", make_paragraph({}, {}, 4));
  uses_->setPlaceholderText("One a line: 2024-01-15 Daily");
  share_undo(uses_);
  form->addRow(problem_);
  form->addRow(hbox({grow(), save_}));
  show_clue({});
}

void PoolForm::fill(const PoolClue& clue) {
  const auto show = [](QLineEdit* field, const std::string& text) {
    if (field->text() != qs(text)) field->setText(qs(text));
  };
  show(answer_, clue.answer);
  show(enumeration_, clue.enumeration);
  show(parts_, clue.parts);
  show(categories_, join(clue.categories, ", "));
  text_->set_value(from_markup(clue.text));
  alternative_->set_value(from_markup(clue.alternative));
  hint_->set_value(from_markup(clue.hint));
  explanation_->set_value(from_markup(clue.explanation));
  if (uses_->toPlainText() != uses_as_lines(clue.uses)) uses_->setPlainText(uses_as_lines(clue.uses));
}

void PoolForm::show_clue(const PoolClue& clue) {
  original_ = clue;
  fill(original_);
  untouched_ = this->clue();
  heading_->setText(original_.id == 0 ? "New clue" : QString("Clue %1").arg(original_.id));
  save_->setText(original_.id == 0 ? "Add to pool" : "Save clue");
  show_problem({});
}

void PoolForm::show_refused(const PoolClue& before, const PoolClue& wanted, const QString& why) {
  show_clue(before);
  fill(wanted);
  show_problem(why);
}

void PoolForm::show_problem(const QString& why) { show_or_hide(problem_, as_sentence(why)); }

void PoolForm::focus_answer() { answer_->setFocus(); }

PoolClue PoolForm::clue() const {
  const auto plain = [](const QLineEdit* field) { return to_nfc(field->text().trimmed().toStdString()); };
  const auto markup = [](const RichField* field) { return to_nfc(to_markup(field->value().trimmed())); };
  return {original_.id,
          plain(answer_),
          markup(text_),
          markup(alternative_),
          markup(hint_),
          markup(explanation_),
          plain(enumeration_),
          plain(parts_),
          split_categories(plain(categories_)),
          read_uses(uses_->toPlainText(), original_.uses)};
}

}  // namespace gridwright::studio
