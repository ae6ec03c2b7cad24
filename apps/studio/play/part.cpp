#include "studio/play/part.hpp"

#include <QMenu>
#include <algorithm>

#include "base/strings.hpp"
#include "edit/clipping.hpp"
#include "edit/clue_edits.hpp"
#include "edit/guesses.hpp"
#include "formats/gw/marking.hpp"
#include "studio/core/dialogs.hpp"
#include "studio/core/text.hpp"
#include "studio/grid/commands.hpp"
#include "studio/grid/handling.hpp"
#include "studio/grid/moves.hpp"
#include "studio/play/locking.hpp"
#include "studio/play/solver_bar.hpp"

namespace gridwright::studio {
namespace {

constexpr std::pair<CheckScope, const char*> kScopes[] = {
    {CheckScope::Square, "Square"}, {CheckScope::Entry, "Entry"}, {CheckScope::Grid, "Puzzle"}};

std::vector<Pos> squares_in(const Session& session, CheckScope scope) {
  const Grid<Cell>& grid = session.puzzle().grid;
  if (scope == CheckScope::Grid) return squares_between({}, {grid.height() - 1, grid.width() - 1});
  return scope == CheckScope::Entry ? chosen_or_entry(session) : session.chosen_squares();
}

/// Whether there is such a thing here to check, reveal or clear.
bool applies(const Session& session, CheckScope scope) {
  if (scope == CheckScope::Grid) return true;
  const Puzzle& puzzle = session.puzzle();
  return !is_word_search(puzzle) && (scope == CheckScope::Square || (!is_sudoku(puzzle) && !is_diagramless(puzzle)));
}

void check(Session& session, CheckScope scope) {
  const std::vector<Pos> squares = squares_in(session, scope);
  int wrong = 0;
  session.edit("Check", [&](Document& document) { wrong = mark_wrong_guesses(document, squares); });
  const Document& document = session.document();
  if (wrong > 0) {
    return session.say(is_distributable(document)
                           ? "Something is wrong in the marked squares"
                           : qs(counted(wrong, "square")) + (wrong == 1 ? " is wrong" : " are wrong"),
                       Tone::Warning);
  }
  const Entry* entry = current_entry(document, session.cursor());
  const auto lacks = [&](const auto& text_at) {
    return std::ranges::any_of(squares,
                               [&](Pos pos) { return is_letter(document.puzzle.grid, pos) && text_at(pos).empty(); });
  };
  Verdict verdict = lacks([&](Pos pos) { return shown_text(document, pos); }) ? Verdict::Unfinished : Verdict::Right;
  if (scope == CheckScope::Grid) {
    verdict = check_grid(document);
  } else if (is_distributable(document)) {
    verdict = entry ? check_entry(document, entry->id) : Verdict::Unknown;
  } else if (lacks([&](Pos pos) { return document.puzzle.grid[pos].solution; })) {
    verdict = Verdict::Unknown;
  }
  // In the order of Verdict.
  const char* const words[] = {
      scope == CheckScope::Grid ? "Solved. Well done!" : "That is right", "Something is not right yet",
      is_distributable(document) ? "It can be checked once it is filled in" : "Nothing is wrong so far",
      "There is no answer to check that against"};
  session.say(words[static_cast<int>(verdict)], verdict == Verdict::Wrong ? Tone::Warning : Tone::Plain);
}

void reveal_squares(Session& session, CheckScope scope) {
  const std::vector<Pos> squares = squares_in(session, scope);
  session.edit("Reveal", [&](Document& document) {
    if (is_word_search(document.puzzle)) return reveal_words(document, scope == CheckScope::Grid);
    reveal(document, squares);
    if (!is_diagramless(document.puzzle)) return;
    for (const Pos pos : squares) {
      if (!is_letter(document.puzzle.grid, pos)) set_guess(document, pos, "#", GuessStatus::Revealed);
    }
  });
}

/// A submenu with a command for each scope.
void add_scoped(Workbench& bench, const Command& command, const std::function<bool(CheckScope)>& allowed,
                const std::function<void(CheckScope)>& run) {
  QMenu* menu = bench.add_submenu(command);
  for (const auto& [scope, name] : kScopes) {
    QAction* action = menu->addAction(command.text + " " + name, menu, [run, scope = scope] { run(scope); });
    keep_current(bench.session(), action, [action, allowed, scope = scope] { action->setEnabled(allowed(scope)); });
  }
}

void add_help_for_solvers(Workbench& bench, SolverBar& bar) {
  Session& session = bench.session();
  const auto solving = [](const QString& text, Icon picture) {
    return Command{Menu::Solve, 30, text, {}, When::Solving, picture, text, true};
  };
  add_scoped(
      bench, solving("Check", Icon::Accept),
      [&session](CheckScope scope) {
        return session.is_solving() && applies(session, scope) && may_check(session.document(), scope);
      },
      [&session](CheckScope scope) { check(session, scope); });
  if (!is_distributable(session.document())) {
    const auto allowed = [&session](CheckScope scope) {
      return session.is_solving() &&
             (applies(session, scope) || (scope == CheckScope::Entry && is_word_search(session.puzzle())));
    };
    add_scoped(bench, solving("Reveal", Icon::Reveal), allowed, [&bench, &session](CheckScope scope) {
      if (scope != CheckScope::Grid) return reveal_squares(session, scope);
      confirm(bench.frame(), "Reveal the whole puzzle?", "Every answer will be filled in.", "Reveal",
              [&session] { reveal_squares(session, CheckScope::Grid); });
    });
  }
  add_scoped(
      bench, solving("Clear", Icon::Delete),
      [&session](CheckScope scope) { return session.is_solving() && applies(session, scope); },
      [&bench, &session, &bar](CheckScope scope) {
        if (scope != CheckScope::Grid) return clear_squares(session, squares_in(session, scope));
        confirm(bench.frame(), "Clear the whole puzzle?", "All your letters will go, and the timer will start again.",
                "Clear", [&session, &bar] {
                  session.edit("Clear puzzle", [](Document& document) { start_again(document); });
                  bar.reset_clock();
                });
      });
  bench.add_command(
      {.menu = Menu::Solve, .group = 40, .text = "Show Hint", .when = When::Solving, .in_grid_menu = true},
      [&bench, &session] {
        const Entry* entry = current_entry(session.document(), session.cursor());
        const Clue* clue = entry ? clue_of(session.puzzle(), entry->id) : nullptr;
        if (!clue || clue->hint.empty()) return session.say("There is no hint here");
        show_message(bench.frame(), "Hint", qs(clue->hint.plain()));
      });
  bench.add_command({Menu::Solve, 40, "Repeat the Clue", QKeySequence("Ctrl+;"), When::Solving},
                    [&bar] { bar.say_clue(false); });
  bench.add_command({Menu::Solve, 40, "Read the Crossing Clue", QKeySequence("Ctrl+'"), When::Solving},
                    [&bar] { bar.say_clue(true); });
}

/// Wherever the setter's cursor was, it must not show the solver where a word or an entry is.
Cursor solvers_cursor(const Document& document, Cursor cursor) {
  if (is_word_search(document.puzzle) || is_diagramless(document.puzzle)) return {};
  const Cursor first = next_entry(document, cursor);
  if (is_letter(document.puzzle.grid, cursor.pos))
    return current_entry(document, cursor) || !current_entry(document, first) ? cursor : turn(document, cursor);
  return first;
}

void add_switches(Workbench& bench) {
  Session& session = bench.session();
  Hands& hands = Hands::of(session);
  add_switch(
      bench, {Menu::Solve, 10, "Test Mode", QKeySequence("Ctrl+T"), When::Unlocked, Icon::Play, "Test"},
      [&session] { return session.is_solving(); },
      [&bench, &session](bool on) {
        settle_fill(bench, [&bench, &session, on] {
          session.select({});
          session.edit(on ? "Start testing" : "Stop testing", [on](Document& document, Cursor& cursor) {
            document.progress.mode = on ? Mode::Test : Mode::Create;
            if (on) cursor = solvers_cursor(document, cursor);
          });
          bench.focus_grid();
        });
      });
  const auto add_flag = [&](const Command& command, bool Handling::* flag) {
    add_switch(
        bench, command, [&hands, flag] { return hands.now().*flag; },
        [&hands, flag](bool on) { hands.change([&](Handling& now) { now.*flag = on; }); });
  };
  add_flag({Menu::Solve, 20, "Pencil", QKeySequence("Ctrl+."), When::Solving, Icon::Pencil, "Pencil"},
           &Handling::pencil);
  add_flag({Menu::Solve, 50, "Pause", Qt::Key_Pause, When::Solving, Icon::Pause}, &Handling::paused);
  const auto add_habit = [&](const Command& command, Habit habit) {
    QAction* action = bench.add_command(command, [&session, habit] { set_habit(session, habit, !has_habit(habit)); });
    action->setCheckable(true);
    action->setChecked(has_habit(habit));
    QObject::connect(&hands, &Hands::changed, action, [action, habit] { action->setChecked(has_habit(habit)); });
  };
  add_habit({Menu::Solve, 50, "Show the Timer", {}, When::Solving}, Habit::ShowTimer);
  if (!is_distributable(session.document()))
    add_habit({Menu::Solve, 35, "Mark Wrong Letters as They Are Typed", {}, When::Solving}, Habit::ShowWrong);
}

}  // namespace

void add_test_mode(Workbench& bench) {
  Session& session = bench.session();
  auto* bar = new SolverBar(bench);
  bench.add_banner(bar);
  bar->setVisible(session.is_solving());
  if (session.is_solving()) session.move_cursor(solvers_cursor(session.document(), session.cursor()));
  add_switches(bench);
  add_help_for_solvers(bench, *bar);
  if (is_distributable(session.document())) {
    bench.add_command({Menu::Solve, 90, "Unlock…", {}, When::Always, Icon::Lock, "Unlock"},
                      [&bench] { unlock_distributable(bench); });
  } else {
    bench.add_command({Menu::File, 15, "Save a Distributable…", {}, When::Unlocked, Icon::Lock},
                      [&bench] { settle_fill(bench, [&bench] { save_distributable(bench); }); });
  }
}

}  // namespace gridwright::studio
