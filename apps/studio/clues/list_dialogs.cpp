#include "studio/clues/list_dialogs.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "clues/clue_rows.hpp"
#include "clues/clue_text.hpp"
#include "edit/clue_edits.hpp"
#include "edit/clue_upkeep.hpp"
#include "edit/pending.hpp"
#include "model/clue_index.hpp"
#include "studio/clues/category_list.hpp"
#include "studio/clues/rich_field.hpp"
#include "studio/core/dialogs.hpp"
#include "studio/core/text.hpp"
#include "studio/core/theme.hpp"

namespace gridwright::studio {
namespace {

QFormLayout* add_form(Dialog* dialog) {
  set_help_topic(dialog, "studio-clues");
  auto* form = new QFormLayout;
  dialog->body()->addLayout(form);
  return form;
}

/// `target` finds or makes the list in the document that is being changed.
Dialog* ask_about_list(Workbench& bench, const ClueList& now, const std::string& step,
                       const std::function<ClueList&(Puzzle&)>& target) {
  auto* dialog = new Dialog(bench.frame(), "Clue List");
  auto* title = new RichField("List title", 1);
  title->set_value(now.title);
  title->setPlaceholderText(qs(list_title(bench.session().puzzle(), {.role = now.role}).plain()));
  auto* order = new QComboBox;
  order->setAccessibleName("Order");
  order->addItems({"Normal", "By position in the grid", "Alphabetical, by answer", "Random"});
  order->setCurrentIndex(static_cast<int>(now.order));
  auto* hide = new QCheckBox("Hide the numbers");
  hide->setChecked(now.hide_numbers);
  QFormLayout* form = add_form(dialog);
  form->addRow("Title", title);
  form->addRow("Order", order);
  form->addRow("", hide);
  dialog->add_accept("OK", [=, &bench] {
    bench.session().edit_or_throw(step, [&](Document& document, Cursor&) {
      ClueList& list = target(document.puzzle);
      list.title = title->value().trimmed();
      list.order = static_cast<ClueOrder>(order->currentIndex());
      list.hide_numbers = hide->isChecked();
    });
  });
  dialog->add_reject();
  title->setFocus();
  return dialog;
}

}  // namespace

void add_pending(ClueChoice& choice) {
  auto* dialog = new Dialog(choice.bench().frame(), "Add Pending Clues");
  dialog->body()->addWidget(
      make_label("An answer waits in Pending until you drag it onto the grid, or it turns up there.", Look::Muted));
  auto* answer = new QLineEdit;
  answer->setAccessibleName("New answer");
  auto* text = new RichField("New clue", 2);
  text->setPlaceholderText("This can wait");
  QFormLayout* form = add_form(dialog);
  form->addRow("Answer", answer);
  form->addRow("Clue", text);
  const auto add = [=, &choice] {
    ClueId id{};
    const std::string written = answer->text().trimmed().toStdString();
    if (written.empty() && text->value().trimmed().empty()) throw Error("give an answer or a clue");
    choice.session().edit_or_throw("Add pending clue", [&](Document& document, Cursor&) {
      id = add_pending_clue(document.puzzle, written, text->value().trimmed());
    });
    choice.choose({.clue = id});
    answer->clear();
    text->set_value({});
    answer->setFocus();
  };
  dialog->add_accept("Add", add);
  dialog->add_action("Add and Go On", add)->setShortcut(Qt::ALT | Qt::Key_G);
  dialog->add_reject();
  answer->setFocus();
  dialog->open();
}

void join_entries(ClueChoice& choice) {
  const Puzzle& puzzle = choice.session().puzzle();
  const ClueIndex index(puzzle);
  const Entry* own = index.entry(choice.chosen().entry);
  if (!own) throw Error("choose the entry that the answer starts in");
  const std::vector<EntryId> parts = parts_with(puzzle, own->id);
  std::vector<std::string> names;
  for (const EntryId id : parts) {
    if (const Entry* part = index.entry(id)) names.push_back(index.name(*part));
  }
  auto* dialog = new Dialog(choice.bench().frame(), "Join Entries");
  dialog->body()->addWidget(make_label(QString("The answer in %1 runs on into another entry, under one clue. Any clue "
                                               "that the other has becomes pending.")
                                           .arg(qs(join(names, " + ")))));
  auto* next = new QComboBox;
  next->setAccessibleName("Next part");
  next->setMaxVisibleItems(16);
  next->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  for (const Entry& entry : puzzle.entries) {
    if (std::ranges::count(parts, entry.id) > 0) continue;
    next->addItem(qs(index.name(entry) + ": " + solution_of(puzzle, entry.cells, "·")), static_cast<int>(entry.id));
  }
  add_form(dialog)->addRow("Next part", next);
  dialog
      ->add_accept("Join",
                   [parts, next, &choice] {
                     std::vector<EntryId> joined = parts;
                     joined.push_back(EntryId{next->currentData().toInt()});
                     choice.session().edit_or_throw(
                         "Join entries", [&](Document& document, Cursor&) { link_entries(document.puzzle, joined); });
                   })
      ->setEnabled(next->count() > 0);
  dialog->add_reject();
  next->setFocus();
  dialog->open();
}

void edit_list(Workbench& bench, ListRole role, std::optional<std::size_t> list) {
  const std::vector<ClueList>& lists = bench.session().puzzle().clue_lists;
  if (list >= lists.size()) list.reset();
  const auto target = [role, list](Puzzle& puzzle) -> ClueList& {
    return list ? puzzle.clue_lists.at(*list) : list_for(puzzle, role);
  };
  Dialog* dialog = ask_about_list(bench, list ? lists[*list] : ClueList{.role = role}, "Change clue list", target);
  if (list && role == ListRole::Other) {
    dialog
        ->add_choice("Delete List",
                     [list, &bench] {
                       bench.session().edit_or_throw("Delete clue list", [&](Document& document, Cursor&) {
                         remove_clue_list(document.puzzle, *list);
                       });
                     })
        ->setToolTip("Its clues go back to Across and Down");
  }
  dialog->open();
}

void add_list(Workbench& bench) {
  const auto target = [](Puzzle& puzzle) -> ClueList& { return puzzle.clue_lists[add_clue_list(puzzle, {})]; };
  ask_about_list(bench, {}, "Add clue list", target)->open();
}

void edit_categories(Workbench& bench) {
  Session& session = bench.session();
  auto* dialog = new Dialog(bench.frame(), "Clue Categories");
  set_help_topic(dialog, "studio-clues");
  auto* list = new CategoryList;
  list->added = [&session](const std::string& name) {
    session.edit("Add category", [&](Document& document) {
      std::vector<std::string>& names = document.puzzle.metadata.categories;
      if (std::ranges::count(names, name) == 0) names.push_back(name);
    });
  };
  list->renamed = [&session](const std::string& name, const std::string& new_name) {
    session.edit(new_name.empty() ? "Delete category" : "Rename category",
                 [&](Document& document) { rename_category(document.puzzle, name, new_name); });
  };
  const auto show = [list, &session] { list->set_names(session.puzzle().metadata.categories); };
  QObject::connect(&session, &Session::document_changed, list, show);
  show();
  dialog->body()->addWidget(make_label("Renaming or deleting a category changes every clue that has it.", Look::Muted));
  dialog->body()->addWidget(list);
  dialog->add_reject("Close");
  dialog->open();
}

}  // namespace gridwright::studio
