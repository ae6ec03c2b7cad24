#include "session/solving.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "edit/guesses.hpp"
#include "model/kinds.hpp"
#include "session/clue_choice.hpp"
#include "session/moves.hpp"

namespace gridwright::session {
namespace {

std::vector<Pos> cells_in(const Session& session, CheckScope scope) {
  if (scope == CheckScope::Grid) return all_cells(session.puzzle());
  return scope == CheckScope::Entry ? chosen_or_entry(session) : session.chosen_cells();
}

}  // namespace

Cursor solvers_cursor(const Document& document, Cursor cursor) {
  if (traits(document.puzzle.rules).hides_entries()) return {};
  const Cursor first = next_entry(document, cursor);
  if (is_letter(document.puzzle.grid, cursor.pos))
    return current_entry(document, cursor) || !current_entry(document, first) ? cursor : turn(document, cursor);
  return first;
}

void toggle_test_mode(Session& session) {
  const bool on = !session.is_solving();
  session.select({});
  session.edit(on ? "Start testing" : "Stop testing", [on](Document& document, Cursor& cursor) {
    document.progress.mode = on ? Mode::Test : Mode::Create;
    if (on) cursor = solvers_cursor(document, cursor);
  });
}

bool has_scope(const Session& session, CheckScope scope) {
  if (scope == CheckScope::Grid) return true;
  const Puzzle& puzzle = session.puzzle();
  return !traits(puzzle.rules).finds_words &&
         (scope == CheckScope::Cell || (traits(puzzle.rules).has_words && !traits(puzzle.rules).hides_pattern));
}

void check_guesses(Session& session, CheckScope scope) {
  const std::vector<Pos> cells = cells_in(session, scope);
  int wrong = 0;
  session.edit("Check", [&](Document& document) { wrong = mark_wrong_guesses(document, cells); });
  const Document& document = session.document();
  if (wrong > 0) {
    return session.say(is_distributable(document) ? "Something is wrong in the marked squares"
                                                  : counted(wrong, "square is", "squares are") + " wrong",
                       Tone::Warning);
  }
  const auto lacks = [&](const auto& text_at) {
    return std::ranges::any_of(cells,
                               [&](Pos pos) { return is_letter(document.puzzle.grid, pos) && text_at(pos).empty(); });
  };
  Verdict verdict = lacks([&](Pos pos) { return shown_text(document, pos); }) ? Verdict::Unfinished : Verdict::Right;
  if (scope == CheckScope::Grid) {
    verdict = check_grid(document);
  } else if (is_distributable(document)) {
    verdict = session.entry() ? check_entry(document, session.entry()->id) : Verdict::Unknown;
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

void reveal_answers(Session& session, CheckScope scope) {
  const Action show = [&session, scope, cells = cells_in(session, scope)] {
    session.edit("Reveal", [&](Document& document) {
      if (traits(document.puzzle.rules).finds_words) return reveal_words(document, scope == CheckScope::Grid);
      reveal(document, cells);
      if (!traits(document.puzzle.rules).hides_pattern) return;
      for (const Pos pos : cells) {
        if (!is_letter(document.puzzle.grid, pos)) set_guess(document, pos, "#", GuessStatus::Revealed);
      }
    });
  };
  if (scope != CheckScope::Grid) return show();
  session.front_end().ask({"Reveal the whole puzzle?", "Every answer will be filled in.", {{"Reveal", show}}});
}

void clear_solving(Session& session, CheckScope scope) {
  if (scope != CheckScope::Grid) return clear_cells(session, cells_in(session, scope));
  const Action clear = [&session] {
    session.edit("Clear puzzle", [](Document& document) { start_again(document); });
    session.set_elapsed({});
    session.announce(kClockReset);
  };
  session.front_end().ask(
      {"Clear the whole puzzle?", "All your letters will go, and the timer will start again.", {{"Clear", clear}}});
}

void show_hint(Session& session) {
  const Clue* clue = session.clues().hinted_clue();
  clue ? session.front_end().ask({"Hint", clue->hint.plain()}) : session.say("There is no hint here");
}

}  // namespace gridwright::session
