#include "studio/grid/handling.hpp"

#include <QSettings>
#include <algorithm>

#include "studio/core/session.hpp"

namespace gridwright::studio {
namespace {

struct Preference {
  const char* key;
  bool usual;
};

// In the order of Habit.
constexpr Preference kPreferences[] = {
    {"grid/skip_filled", false},    {"grid/stop_at_end", true},   {"grid/arrow_turns_first", true},
    {"grid/skip_completed", false}, {"grid/space_clears", false}, {"grid/enter_turns", false},
    {"grid/shade_unclued", true},   {"solve/show_wrong", false},  {"solve/show_timer", true}};

}  // namespace

Hands::Hands(Session& session) : QObject(&session) {
  connect(&session, &Session::document_changed, this, [this, &session, was_solving = session.is_solving()]() mutable {
    const Puzzle& puzzle = session.puzzle();
    change([&](Handling& handling) {
      if (was_solving != session.is_solving()) handling = {.arranging = handling.arranging};
      if (handling.placement >= puzzle.pictures.placements.size()) handling.placement.reset();
      std::erase_if(handling.path, [&](Pos pos) { return !puzzle.grid.contains(pos); });
    });
    was_solving = session.is_solving();
  });
}

Hands& Hands::of(Session& session) {
  auto* hands = session.findChild<Hands*>({}, Qt::FindDirectChildrenOnly);
  return hands ? *hands : *new Hands(session);
}

void Hands::change(const std::function<void(Handling&)>& edit) {
  const Handling before = now_;
  edit(now_);
  if (now_ != before) Q_EMIT changed();
}

void Hands::take(Tool tool) {
  change([&](Handling& handling) {
    handling.tool = tool;
    handling.path.clear();
    handling.placement.reset();
  });
}

void Hands::hold_picture(std::optional<std::size_t> placement) {
  change([&](Handling& handling) { handling.placement = placement; });
}

bool has_habit(Habit habit) {
  const Preference& preference = kPreferences[static_cast<int>(habit)];
  return QSettings().value(preference.key, preference.usual).toBool();
}

void set_habit(Session& session, Habit habit, bool on) {
  QSettings().setValue(kPreferences[static_cast<int>(habit)].key, on);
  Q_EMIT Hands::of(session).changed();
}

CursorOptions cursor_options(Session& session) {
  const bool has_direction =
      !is_sudoku(session.puzzle()) && !(is_word_search(session.puzzle()) && session.is_solving());
  const Handling& handling = Hands::of(session).now();
  return {.skip_filled = has_habit(Habit::SkipFilled),
          .stop_at_end = has_habit(Habit::StopAtEnd),
          .arrow_turns_first = has_direction && handling.tool != Tool::Path && has_habit(Habit::ArrowTurnsFirst),
          .skip_completed = has_habit(Habit::SkipCompleted),
          .pencil = handling.pencil};
}

bool is_word_search(const Puzzle& puzzle) { return std::holds_alternative<WordSearch>(puzzle.rules); }
bool is_sudoku(const Puzzle& puzzle) { return std::holds_alternative<Sudoku>(puzzle.rules); }
bool is_diagramless(const Puzzle& puzzle) { return puzzle.rules == Rules(Crossword{.diagramless = true}); }
bool is_right_to_left(const Puzzle& puzzle) { return puzzle.language.direction == ReadingDirection::RightToLeft; }

}  // namespace gridwright::studio
