#include <QAction>
#include <QKeyEvent>
#include <algorithm>

#include "edit/clipping.hpp"
#include "edit/guesses.hpp"
#include "studio/grid/grid_widget.hpp"
#include "studio/grid/moves.hpp"

namespace gridwright::studio {
namespace {

constexpr int kPageRows = 10;

std::optional<Side> arrow_of(int key) {
  switch (key) {
    case Qt::Key_Up:
      return Side::Top;
    case Qt::Key_Right:
      return Side::Right;
    case Qt::Key_Down:
      return Side::Bottom;
    case Qt::Key_Left:
      return Side::Left;
    default:
      return std::nullopt;
  }
}

bool is_enter(int key) { return key == Qt::Key_Return || key == Qt::Key_Enter; }

/// Ctrl with Alt is how some systems report AltGr, which types.
bool is_command(const QKeyEvent& event) {
  const Qt::KeyboardModifiers held = event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
  return held != Qt::NoModifier && held != (Qt::ControlModifier | Qt::AltModifier);
}

bool is_typed(const QKeyEvent& event) {
  const QString text = event.text();
  return !text.isEmpty() && (text[0].isPrint() || text[0].isHighSurrogate()) && !is_command(event);
}

/// One square the way that the arrow points on the screen.
Pos screen_step(const Puzzle& puzzle, Side side) {
  const Pos by = step({}, toward(side));
  return {by.row, is_right_to_left(puzzle) ? -by.col : by.col};
}

}  // namespace

bool GridWidget::wants_key(const QKeyEvent& event) {
  if (event.key() == Qt::Key_Escape) return has_something_to_cancel();
  const bool busy = handling().tool == Tool::Path || handling().placement || finds_words();
  return is_typed(event) || (!is_command(event) && (event.key() == Qt::Key_Delete || (busy && is_enter(event.key()))));
}

void GridWidget::go(Cursor cursor) {
  session().select({});
  session().move_cursor(cursor);
  scroll_to_square(session().cursor().pos);
  if (!finds_words() || handling().path.empty()) return;
  hands_.change(
      [&](Handling& now) { now.path = straight_path(session().puzzle().grid, now.path[0], session().cursor().pos); });
}

void GridWidget::select_to(Pos pos) {
  const Pos anchor = anchor_.value_or(session().cursor().pos);
  session().move_cursor({pos, session().cursor().axis});
  pos = session().cursor().pos;
  session().select(pos == anchor ? std::vector<Pos>() : squares_between(anchor, pos));
  if (pos != anchor) anchor_ = anchor;
}

void GridWidget::press_arrow_key(Side side, Qt::KeyboardModifiers modifiers) {
  const Cursor cursor = session().cursor();
  const Pos by = screen_step(session().puzzle(), side);
  if ((modifiers & Qt::ShiftModifier) && !finds_words())
    return select_to({cursor.pos.row + by.row, cursor.pos.col + by.col});
  go(press_arrow(session().document(), cursor, side, cursor_options(session())));
}

bool GridWidget::picture_key(const QKeyEvent& event) {
  if (!handling().placement) return false;
  if (const std::optional<Side> side = arrow_of(event.key())) {
    const Pos by = screen_step(session().puzzle(), *side);
    const double length = event.modifiers() & Qt::ControlModifier ? 0.1 : 1;
    layout::Box box = box_of(session().puzzle().pictures.placements[*handling().placement]);
    if (event.modifiers() & Qt::ShiftModifier) {
      box.width += by.col * length;
      box.height += by.row * length;
    } else {
      box.x += by.col * length;
      box.y += by.row * length;
    }
    if (box.width > 0.05 && box.height > 0.05) move_picture(session(), box, "move picture");
  } else if (event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace) {
    remove_held_picture(session());
  } else if (is_enter(event.key())) {
    hands_.hold_picture({});
  } else {
    return false;
  }
  return true;
}

bool GridWidget::path_key(const QKeyEvent& event) {
  const Pos pos = session().cursor().pos;
  const bool marks = event.key() == Qt::Key_Space || is_enter(event.key());
  if (finds_words()) {
    if (marks) handling().path.empty() ? extend_path(session(), pos) : mark_word(session());
    return marks || event.key() == Qt::Key_Backspace || event.key() == Qt::Key_Delete;
  }
  if (handling().tool != Tool::Path) return false;
  if (event.key() == Qt::Key_Backspace) {
    if (!handling().path.empty()) hands_.change([](Handling& now) { now.path.pop_back(); });
    return true;
  }
  if (marks) is_enter(event.key()) ? finish_path(session()) : extend_path(session(), pos);
  return marks;
}

bool GridWidget::moving_key(const QKeyEvent& event) {
  const Document& document = session().document();
  const Grid<Cell>& grid = document.puzzle.grid;
  const Cursor cursor = session().cursor();
  const CursorOptions options = cursor_options(session());
  const bool shifted = event.modifiers() & Qt::ShiftModifier;
  const auto jump = [&](Pos pos) {
    const Cursor far = keep_inside(document, {pos, cursor.axis});
    shifted ? select_to(far.pos) : go(far);
  };
  const int key = event.key();
  if (const std::optional<Side> side = arrow_of(key); side && !is_command(event)) {
    press_arrow_key(*side, event.modifiers());
  } else if (key == Qt::Key_Home || key == Qt::Key_End) {
    const bool home = key == Qt::Key_Home, whole = event.modifiers() & Qt::ControlModifier;
    if (whole || !current_entry(document, cursor)) {
      jump({whole ? (home ? 0 : grid.height()) : cursor.pos.row, home ? 0 : grid.width()});
    } else {
      const Cursor end = home ? entry_start(document, cursor) : entry_end(document, cursor);
      shifted ? select_to(end.pos) : go(end);
    }
  } else if (is_command(event)) {  // NOLINT(bugprone-branch-clone): it keeps commands from the branches below
    return false;
  } else if (key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
    jump({cursor.pos.row + (key == Qt::Key_PageUp ? -kPageRows : kPageRows), cursor.pos.col});
  } else if ((key == Qt::Key_Space && !has_habit(Habit::SpaceClears)) ||
             (is_enter(key) && has_habit(Habit::EnterTurns))) {
    go(turn(document, cursor));
  } else if (key == Qt::Key_Tab || key == Qt::Key_Backtab || is_enter(key)) {
    const bool back = shifted || key == Qt::Key_Backtab;
    const Cursor next = back ? previous_entry(document, cursor, options) : next_entry(document, cursor, options);
    // Where there are no entries to visit, Tab has its usual job.
    if (!current_entry(document, next)) return false;
    go(next);
  } else {
    return false;
  }
  return true;
}

bool GridWidget::editing_key(const QKeyEvent& event) {
  const int key = event.key();
  const bool rubs_out = key == Qt::Key_Backspace || key == Qt::Key_Delete;
  if (is_command(event)) return false;
  if (rubs_out && !session().selection().empty()) {
    clear_squares(session(), session().chosen_squares());
  } else if (rubs_out || key == Qt::Key_Space) {
    const bool stays = key == Qt::Key_Delete || (session().is_solving() && is_sudoku(session().puzzle()));
    const CursorOptions options{.stop_at_end = has_habit(Habit::StopAtEnd)};
    const auto rub_out = [&](Document& document, Cursor& cursor) {
      cursor = stays      ? press_delete(document, cursor)
               : rubs_out ? press_backspace(document, cursor)
                          : type_rebus(document, cursor, "", options);
    };
    session().edit("Clear", rub_out, stays ? "" : "rubbing out");
  } else if (is_typed(event)) {
    const QList<QAction*> own = actions();
    const auto action = std::ranges::find_if(
        own, [&](const QAction* one) { return one->isEnabled() && one->shortcut().toString() == event.text(); });
    action == own.end() ? type_text(session(), event.text()) : (*action)->trigger();
  } else {
    return false;
  }
  scroll_to_square(session().cursor().pos);
  return true;
}

void GridWidget::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  const bool modifier = key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock;
  // The rebus field passes on the keys that it has no use for.
  if (modifier || (focusWidget() && focusWidget() != this && focusWidget()->hasFocus())) return event->ignore();
  // The window takes the focus out of the grid.
  if (key == Qt::Key_Escape && !has_something_to_cancel()) return event->ignore();
  if (resume()) return;
  if (key == Qt::Key_Escape) {
    hands_.take(Tool::Letters);
    return session().select({});
  }
  event->setAccepted(picture_key(*event) || path_key(*event) || moving_key(*event) || editing_key(*event));
}

void GridWidget::inputMethodEvent(QInputMethodEvent* event) {
  composing_ = event->preeditString();
  if (!event->commitString().isEmpty() && !resume()) type_text(session(), event->commitString());
  update();
}

QVariant GridWidget::inputMethodQuery(Qt::InputMethodQuery query) const {
  if (query == Qt::ImCursorRectangle) return square_rect(session().cursor().pos).toRect();
  return GridCanvas::inputMethodQuery(query);
}

}  // namespace gridwright::studio
