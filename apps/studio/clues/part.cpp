#include "studio/clues/part.hpp"

#include <QActionGroup>
#include <QMenu>

#include "edit/clue_edits.hpp"
#include "edit/pending.hpp"
#include "model/clue_filing.hpp"
#include "studio/clues/dock.hpp"
#include "studio/clues/list_dialogs.hpp"
#include "studio/core/text.hpp"

namespace gridwright::studio {
namespace {

Command command(int group, const QString& text, const QKeySequence& keys = {}, bool in_grid_menu = false) {
  return {.menu = Menu::Clues,
          .group = group,
          .text = text,
          .keys = keys,
          .when = When::Creating,
          .in_grid_menu = in_grid_menu};
}

void fill_move_menu(QMenu& menu, ClueChoice& choice) {
  menu.clear();
  const Puzzle& puzzle = choice.session().puzzle();
  const ClueList* own = list_of(puzzle, choice.chosen().clue);
  for (std::size_t at = 0; at < puzzle.clue_lists.size(); ++at) {
    const ClueList& list = puzzle.clue_lists[at];
    if (list.role > ListRole::Other) continue;
    const auto move = [&choice, at, role = list.role] {
      // Making the clue may add a list, so this one is found again by its place among those of its role.
      const std::vector<ClueList>& before = choice.session().puzzle().clue_lists;
      const auto rank = std::ranges::count(std::span(before).first(at), role, &ClueList::role);
      choice.change("Move clue", [&](Document& document, Clue& clue) {
        const std::vector<ClueList>& lists = document.puzzle.clue_lists;
        std::size_t target = 0;
        for (auto left = rank; lists.at(target).role != role || left-- > 0;) ++target;
        move_clue_to_list(document.puzzle, clue.id, target);
      });
    };
    QAction* action = menu.addAction(as_caption(qs(list_name(puzzle, list))), &menu, move);
    action->setEnabled(&list != own && choice.chosen().entry != EntryId{});
  }
  menu.addSeparator();
  menu.addAction("New List…", &menu, [&choice] { add_list(choice.bench()); });
}

void add_field_menu(Workbench& bench, ClueDock* dock) {
  constexpr std::tuple<const char*, Qt::Key, ClueField> kFields[] = {
      {"&Answer", Qt::Key_A, ClueField::Answer},
      {"A&lternative Clue", Qt::Key_L, ClueField::Alternative},
      {"Hi&nt", Qt::Key_N, ClueField::Hint},
      {"E&xplanation", Qt::Key_X, ClueField::Explanation}};
  QMenu* menu = bench.add_submenu(command(10, "Write Detail"));
  for (const auto& [name, key, field] : kFields) {
    menu->addAction(name, Qt::ALT | key, dock, [&bench, dock, wanted = field] {
      bench.show_panel(dock);
      dock->focus_editor(wanted);
    });
  }
}

/// Two of the puzzle's settings, where someone who is writing clues will look for them.
void add_display_commands(Workbench& bench) {
  Session& session = bench.session();
  QAction* lengths = bench.add_command(command(45, "Word Lengths After Clues"), [&session] {
    session.edit("Change word lengths", [](Document& document) {
      document.puzzle.automatic_enumerations = !document.puzzle.automatic_enumerations;
    });
  });
  lengths->setCheckable(true);
  QMenu* menu = bench.add_submenu(command(45, "Clue Tips"));
  auto* tips = new QActionGroup(menu);
  for (const char* name : {"&Off", "&Main Clue", "&Alternative Clue"}) {
    const auto which = static_cast<ClueTips>(tips->actions().size());
    const auto choose = [&session, which] {
      session.edit("Change clue tips", [&](Document& document) { document.settings.editing.clue_tips = which; });
    };
    tips->addAction(menu->addAction(name, menu, choose))->setCheckable(true);
  }
  const auto show = [&session, lengths, tips] {
    lengths->setChecked(session.puzzle().automatic_enumerations);
    tips->actions().at(static_cast<int>(session.document().settings.editing.clue_tips))->setChecked(true);
  };
  QObject::connect(&session, &Session::document_changed, menu, show);
  show();
}

}  // namespace

void add_clues(Workbench& bench) {
  auto* choice = new ClueChoice(bench);
  auto* dock = new ClueDock(*choice);
  bench.set_clue_panel(dock);
  const auto in_dock = [&bench, dock](const std::function<void()>& action) {
    return [&bench, dock, action] {
      bench.show_panel(dock);
      action();
    };
  };

  QAction* write =
      bench.add_command(command(10, "Write Clue", Qt::Key_F2, true), in_dock([dock] { dock->focus_editor(); }));
  QAction* unclued = bench.add_command(command(10, "Write Next Missing Clue", Qt::SHIFT | Qt::Key_F2),
                                       in_dock([dock] { dock->go(Onward::Unclued); }));
  add_field_menu(bench, dock);

  QAction* join =
      bench.add_command(command(20, "Join Entries…", Qt::CTRL | Qt::Key_J), [choice] { join_entries(*choice); });
  QAction* part = bench.add_command(command(20, "Part Entries"), [choice] { choice->part(); });
  QMenu* move = bench.add_submenu(command(20, "Move to List"));
  QObject::connect(move, &QMenu::aboutToShow, choice, [move, choice] { fill_move_menu(*move, *choice); });
  QAction* remove = bench.add_command(command(20, "Delete Clue"), [choice] { choice->remove(); });

  bench.add_command(command(30, "Add Pending Clue…", Qt::CTRL | Qt::Key_K), [choice] { add_pending(*choice); });
  bench.add_command(command(30, "Go to Pending", Qt::CTRL | Qt::SHIFT | Qt::Key_K),
                    in_dock([dock] { dock->focus_pending(); }));
  QAction* place = bench.add_command(command(30, "Place Pending Clue"), [choice] { choice->place(); });
  QAction* lift = bench.add_command(command(30, "Lift to Pending", {}, true), [choice] { choice->lift(); });

  bench.add_command(command(40, "New Clue List…"), [&bench] { add_list(bench); });
  bench.add_command(command(40, "Categories…"), [&bench] { edit_categories(bench); });
  add_display_commands(bench);

  dock->clue_actions = {write, join, part, move->menuAction(), place, lift, remove};
  const auto enable = [=] {
    if (choice->session().is_solving()) return;
    const Puzzle& puzzle = choice->session().puzzle();
    const Chosen now = choice->chosen();
    const Clue* clue = find_clue(puzzle, now.clue);
    write->setEnabled(takes_clues(puzzle) && now != Chosen{});
    unclued->setEnabled(takes_clues(puzzle));
    join->setEnabled(takes_clues(puzzle) && now.entry != EntryId{});
    part->setEnabled(clue && clue->entries.size() > 1);
    remove->setEnabled(clue);
    place->setEnabled(!pending_clues(puzzle).empty());
    lift->setEnabled(now.entry != EntryId{});
  };
  choice->watch(dock, enable);
  enable();
}

}  // namespace gridwright::studio
