#include "studio/clues/list_dialogs.hpp"

#include <QListWidget>

#include "base/strings.hpp"
#include "clues/clue_text.hpp"
#include "edit/clue_edits.hpp"
#include "edit/clue_upkeep.hpp"
#include "edit/pending.hpp"
#include "model/clue_index.hpp"
#include "session/clue_choice.hpp"
#include "studio/clues/rich_field.hpp"
#include "studio/core/dialogs.hpp"

namespace gridwright::studio {
namespace {

/// `target` finds or makes the list in the document that is being changed.
Dialog* ask_about_list(Workbench& bench, const ClueList& now, const std::string& step,
                       const std::function<ClueList&(Puzzle&)>& target) {
  auto* dialog = new Dialog(bench.frame(), "Clue List", "studio-clues");
  Form* form = dialog->add_form();
  RichField* title = form->add("Title", new RichField("List title", 1));
  title->set_value(now.title);
  title->setPlaceholderText(qs(list_title(bench.session().puzzle(), {.role = now.role}).plain()));
  QComboBox* order = form->choice("Order", {"Normal", "By position in the grid", "Alphabetical, by answer", "Random"},
                                  static_cast<int>(now.order));
  QCheckBox* hide = form->tick("Hide the numbers", now.hide_numbers);
  dialog->ask("OK", [=, &bench] {
    bench.session().edit_or_throw(step, [&](Document& document) {
      ClueList& list = target(document.puzzle);
      list.title = title->value().trimmed();
      list.order = static_cast<ClueOrder>(order->currentIndex());
      list.hide_numbers = hide->isChecked();
    });
  });
  title->setFocus();
  return dialog;
}

}  // namespace

void add_pending(Workbench& bench) {
  auto* dialog = new Dialog(bench.frame(), "Add Pending Clues", "studio-clues");
  dialog->add_text("An answer waits in Pending until you drag it onto the grid, or it turns up there.");
  Form* form = dialog->add_form();
  QLineEdit* answer = form->add("Answer", make_line("New answer"));
  RichField* text = form->add("Clue", new RichField("New clue", 2));
  text->setPlaceholderText("This can wait");
  const auto add = [=, &bench] {
    ClueId id{};
    const std::string written = text_of(answer);
    if (written.empty() && text->value().trimmed().empty()) throw Error("give an answer or a clue");
    bench.session().edit_or_throw("Add pending clue", [&](Document& document) {
      id = add_pending_clue(document.puzzle, written, text->value().trimmed());
    });
    bench.session().clues().choose({.clue = id});
    answer->clear();
    text->set_value({});
    answer->setFocus();
  };
  dialog->add_action("Add and Go On", add)->setShortcut(Qt::ALT | Qt::Key_G);
  dialog->ask("Add", add);
}

void join_entries(Workbench& bench) {
  const Puzzle& puzzle = bench.session().puzzle();
  const ClueIndex index(puzzle);
  const Entry* own = index.entry(bench.session().clues().chosen().entry);
  if (!own) throw Error("choose the entry that the answer starts in");
  const std::vector<EntryId> parts = parts_with(puzzle, own->id);
  std::vector<std::string> names;
  for (const EntryId id : parts) {
    if (const Entry* part = index.entry(id)) names.push_back(index.name(*part));
  }
  auto* dialog = new Dialog(bench.frame(), "Join Entries", "studio-clues");
  dialog->add_text("The answer in " + qs(join(names, " + ")) +
                       " runs on into another entry, under one clue. Any clue that the other has becomes pending.",
                   Look::Plain);
  QComboBox* next = dialog->add_form()->choice("Next part", {});
  next->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  for (const Entry& entry : puzzle.entries) {
    if (std::ranges::count(parts, entry.id) > 0) continue;
    next->addItem(qs(index.name(entry) + ": " + solution_of(puzzle, entry.cells, "·")), static_cast<int>(entry.id));
  }
  const auto link = [parts, next, &bench] {
    std::vector<EntryId> joined = parts;
    joined.push_back(EntryId{next->currentData().toInt()});
    bench.session().edit_or_throw("Join entries", [&](Document& document) { link_entries(document.puzzle, joined); });
  };
  dialog->ask("Join", link)->setEnabled(next->count() > 0);
}

void edit_list(Workbench& bench, ListRole role, std::optional<std::size_t> list) {
  const std::vector<ClueList>& lists = bench.session().puzzle().clue_lists;
  if (list >= lists.size()) list.reset();
  const auto target = [role, list](Puzzle& puzzle) -> ClueList& {
    return list ? puzzle.clue_lists.at(*list) : list_for(puzzle, role);
  };
  Dialog* dialog = ask_about_list(bench, list ? lists[*list] : ClueList{.role = role}, "Change clue list", target);
  if (!list || role != ListRole::Other) return;
  const auto remove = [list, &bench] {
    bench.session().edit_or_throw("Delete clue list",
                                  [&](Document& document) { remove_clue_list(document.puzzle, *list); });
  };
  dialog->add_choice("Delete List", remove)->setToolTip("Its clues go back to Across and Down");
}

void add_list(Workbench& bench) {
  const auto target = [](Puzzle& puzzle) -> ClueList& { return puzzle.clue_lists[add_clue_list(puzzle, {})]; };
  ask_about_list(bench, {}, "Add clue list", target);
}

CategoriesDialog::CategoriesDialog(QWidget* parent, const QString& title, const Rename& rename)
    : Dialog(parent, title, "studio-clues"), list_(named("All categories", new QListWidget)) {
  const auto chosen = [this] { return list_->currentItem()->text().toStdString(); };
  const auto ask_name = [this, rename](const QString& heading, const std::string& old) {
    ask_text(this, heading, "Name", qs(old),
             [=](const QString& text) { rename(old, one_category(text.toStdString())); });
  };
  QPushButton* adding = named("Add category", make_button("Add…", [=] { ask_name("Add Category", ""); }));
  QPushButton* renaming =
      named("Rename category", make_button("Rename…", [=] { ask_name("Rename Category", chosen()); }));
  QPushButton* deleting = named("Delete category", make_button("Delete", [=] { rename(chosen(), ""); }));
  for (QPushButton* button : {renaming, deleting}) {
    button->setEnabled(false);
    connect(list_, &QListWidget::currentRowChanged, button, [button](int row) { button->setEnabled(row >= 0); });
  }
  add_text("Renaming or deleting a category changes every clue that has it.");
  add(hbox({grow(list_), vbox({adding, renaming, deleting, grow()})}));
  add_reject("Close");
  open();
}

void CategoriesDialog::set_names(const std::vector<std::string>& names) {
  const int row = std::max(0, list_->currentRow());
  list_->clear();
  for (const std::string& name : names) list_->addItem(qs(name));
  list_->setCurrentRow(std::min(row, list_->count() - 1));
}

void edit_categories(Workbench& bench) {
  Session& session = bench.session();
  const auto rename = [&session](const std::string& name, const std::string& new_name) {
    session.edit(name.empty()       ? "Add category"
                 : new_name.empty() ? "Delete category"
                                    : "Rename category",
                 [&](Document& document) {
                   std::vector<std::string>& names = document.puzzle.metadata.categories;
                   if (!name.empty()) return rename_category(document.puzzle, name, new_name);
                   if (std::ranges::count(names, new_name) == 0) names.push_back(new_name);
                 });
  };
  auto* dialog = new CategoriesDialog(bench.frame(), "Clue Categories", rename);
  keep_current(session, kDocument, dialog,
               [dialog, &session] { dialog->set_names(session.puzzle().metadata.categories); });
}

}  // namespace gridwright::studio
