#include <QMouseEvent>
#include <algorithm>
#include <cmath>

#include "edit/clipping.hpp"
#include "edit/grid_edits.hpp"
#include "edit/guesses.hpp"
#include "model/kinds.hpp"
#include "studio/grid/grid_widget.hpp"

namespace gridwright::studio {
namespace {

constexpr double kEdgeReach = 0.13;  // in cells: how near a click must be, in a barred grid, to mean a bar
constexpr double kHandleReach = 9;   // in pixels

bool holds(layout::Box box, layout::Point place) {
  return place.x >= box.x && place.x <= box.right() && place.y >= box.y && place.y <= box.bottom();
}

/// Near a grid line a picture's edge keeps to it.
double snapped(double length) {
  return std::abs(length - std::round(length)) < 0.2 ? std::round(length) : std::round(length * 20) / 20;
}

}  // namespace

Pos GridWidget::nearest_cell(QPointF point) const {
  const Pos pos = keep_inside(session().document(), {cell_at(point)}).pos;
  return session().is_solving() && traits(session().puzzle().rules).hides_pattern
             ? pos
             : covering_cell(session().puzzle().grid, pos);
}

std::optional<Edge> GridWidget::edge_at(QPointF point) const {
  const Grid<Cell>& grid = session().puzzle().grid;
  const Pos pos = cell_at(point);
  const Tool tool = handling().tool;
  if (session().is_solving() || !grid.contains(pos) || (tool != Tool::Bars && tool != Tool::Letters))
    return std::nullopt;
  const layout::Point place = place_at(point);
  const double x = place.x - pos.col, y = place.y - pos.row;
  const double distances[] = {y, 1 - x, 1 - y, x};
  const double* nearest = std::ranges::min_element(distances);
  const Edge edge{pos, static_cast<Side>(nearest - distances)};
  if (tool == Tool::Bars) return edge;
  const bool near = *nearest < kEdgeReach && grid.contains(step(pos, toward(edge.side)));
  if (near && std::ranges::any_of(grid, [](const Cell& cell) { return cell.bars != Sides{}; })) return edge;
  return std::nullopt;
}

QPoint GridWidget::picture_corner_at(QPointF point) const {
  if (!handling().placement) return {};
  const layout::Box box = box_of(session().puzzle().pictures.placements[*handling().placement]);
  for (const QPoint corner : {QPoint(1, 1), QPoint(-1, 1), QPoint(1, -1), QPoint(-1, -1)}) {
    const QPointF at =
        rect_of({corner.x() < 0 ? box.x : box.right(), corner.y() < 0 ? box.y : box.bottom(), 0, 0}).topLeft();
    if (QLineF(at, point).length() <= kHandleReach) return corner;
  }
  return {};
}

bool GridWidget::take_picture(QPointF point) {
  const std::vector<Placement>& placements = session().puzzle().pictures.placements;
  const layout::Point place = place_at(point);
  const QPoint corner = picture_corner_at(point);
  std::optional<std::size_t> held = handling().placement;
  if (corner.isNull() && !(held && holds(box_of(placements[*held]), place))) {
    held.reset();
    // One behind the grid may lie under all of it, and cells must still be chosen; the panel's list reaches it.
    for (std::size_t i = 0; handling().arranging && !session().is_solving() && i < placements.size(); ++i) {
      if (placements[i].visible && placements[i].in_front && holds(box_of(placements[i]), place)) held = i;
    }
  }
  session_.hold_picture(held);
  if (held) drag_ = {.gesture = Gesture::Picture, .hold = place, .corner = corner, .box = box_of(placements[*held])};
  return held.has_value();
}

void GridWidget::drag_picture(const QMouseEvent& event) {
  if (!handling().placement) return;
  const layout::Box old = box_of(session().puzzle().pictures.placements[*handling().placement]);
  const layout::Point place = place_at(event.position());
  layout::Box& box = drag_.box = old;
  if (drag_.corner.isNull()) {
    box.x = snapped(old.x + place.x - drag_.hold.x);
    box.y = snapped(old.y + place.y - drag_.hold.y);
  } else {
    const bool left = drag_.corner.x() < 0, top = drag_.corner.y() < 0;
    box.width = std::max(0.25, left ? old.right() - snapped(place.x) : snapped(place.x) - old.x);
    box.height = std::max(0.25, top ? old.bottom() - snapped(place.y) : snapped(place.y) - old.y);
    if ((event.modifiers() & Qt::ShiftModifier) && old.width > 0) box.height = box.width * old.height / old.width;
    if (left) box.x = old.right() - box.width;
    if (top) box.y = old.bottom() - box.height;
  }
  update();
}

void GridWidget::lay_block(Pos pos) {
  const auto lay = [&](Document& document) {
    set_kind(document.puzzle, {&pos, 1}, drag_.adds ? CellKind::Block : CellKind::Letter,
             document.settings.editing.symmetry);
  };
  session().edit(drag_.adds ? "Add blocks" : "Remove blocks", lay, "stroke " + std::to_string(strokes_));
}

void GridWidget::lay_bar(Edge edge) {
  session().edit("Bar",
                 [&](Document& document) { toggle_bar(document.puzzle, edge, document.settings.editing.symmetry); });
}

void GridWidget::press_cell(Pos pos, Qt::KeyboardModifiers modifiers) {
  const Document& document = session().document();
  const Cursor cursor = session().cursor();
  if (modifiers & Qt::ShiftModifier) return session_.select_to(pos);
  if (modifiers & Qt::ControlModifier) {
    std::vector<Pos> cells = session().chosen_cells();
    if (session().selection().empty() || std::erase(cells, pos) == 0) cells.push_back(pos);
    session().move_cursor({pos, cursor.axis});
    return session().select(std::move(cells));
  }
  drag_ = {.gesture = Gesture::Select,
           .start = pos,
           .last = pos,
           .turns = pos == cursor.pos && session().selection().empty()};
  // A click on a clue in the grid goes to its answer; where there are two, the half that was clicked decides.
  const std::vector<ClueId>& clues = document.puzzle.grid[pos].clues;
  if (session().is_solving() && !clues.empty()) {
    const QRectF cell = cell_rect(pos);
    const double share = (pressed_at_.y() - cell.top()) / cell.height() * static_cast<double>(clues.size());
    const Clue* clue =
        find_clue(document.puzzle, clues[std::min(static_cast<std::size_t>(std::max(share, 0.0)), clues.size() - 1)]);
    const Entry* entry = clue && !clue->entries.empty() ? find_entry(document.puzzle, clue->entries[0]) : nullptr;
    drag_ = {};
    if (entry && !entry->cells.empty()) go(session_, select_entry(document, entry->id));
    return;
  }
  go(session_, pos == cursor.pos ? cursor : select_cell(document, cursor, pos));
}

void GridWidget::mousePressEvent(QMouseEvent* event) {
  just_turned_ = false;
  drag_ = {};
  pressed_at_ = event->position();
  if (event->button() != Qt::LeftButton || resume(session_) || take_picture(pressed_at_)) return;
  if (!session().puzzle().grid.contains(cell_at(pressed_at_))) return session().select({});
  const Pos pos = nearest_cell(pressed_at_);
  const Cursor there{pos, session().cursor().axis};
  if (finds_words(session_)) {
    // The second of two clicks ends the word that the first began.
    drag_ = {.gesture = Gesture::Word, .start = pos, .last = pos, .adds = handling().path.empty()};
    go(session_, there);
    if (drag_.adds) extend_path(session(), pos);
  } else if (handling().tool == Tool::Path) {
    drag_ = {.gesture = Gesture::Path, .start = pos, .last = pos};
    go(session_, there);
    extend_path(session(), pos);
  } else if (handling().tool == Tool::Blocks) {
    drag_ = {.gesture = Gesture::Blocks,
             .start = pos,
             .last = pos,
             .adds = session().puzzle().grid[pos].kind != CellKind::Block};
    ++strokes_;
    go(session_, there);
    lay_block(pos);
  } else if (const std::optional<Edge> edge = edge_at(pressed_at_); edge && event->modifiers() == Qt::NoModifier) {
    lay_bar(*edge);
  } else {
    press_cell(pos, event->modifiers());
  }
}

void GridWidget::mouseDoubleClickEvent(QMouseEvent* event) {
  if (handling().tool == Tool::Path && event->button() == Qt::LeftButton && handling().path.size() > 1)
    return finish_path(session());
  // A double click turns the cursor once, wherever it was.
  if (!just_turned_) mousePressEvent(event);
}

void GridWidget::hover(QPointF point) {
  if (const std::optional<Edge> edge = edge_at(point); edge != hovered_edge_) {
    hovered_edge_ = edge;
    update();
  }
  const QPoint corner = picture_corner_at(point);
  const std::optional<std::size_t> held = handling().placement;
  if (!corner.isNull()) {
    setCursor((corner.x() == corner.y()) != is_right_to_left(session().puzzle()) ? Qt::SizeFDiagCursor
                                                                                 : Qt::SizeBDiagCursor);
  } else if (held && holds(box_of(session().puzzle().pictures.placements[*held]), place_at(point))) {
    setCursor(Qt::SizeAllCursor);
  } else {
    setCursor(handling().tool == Tool::Letters ? Qt::ArrowCursor : Qt::CrossCursor);
  }
}

void GridWidget::mouseMoveEvent(QMouseEvent* event) {
  if (drag_.gesture == Gesture::None) return hover(event->position());
  if (drag_.gesture == Gesture::Picture) return drag_picture(*event);
  const Pos pos = keep_inside(session().document(), {cell_at(event->position())}).pos;
  if (pos == drag_.last || (drag_.last == drag_.start && nearest_cell(event->position()) == drag_.start)) return;
  // A path may go diagonally, so the corners of cells don't count.
  const QRectF cell = cell_rect(pos);
  if (drag_.gesture == Gesture::Path && QLineF(cell.center(), event->position()).length() > 0.42 * cell.width()) return;
  const Pos from = std::exchange(drag_.last, pos);
  drag_.turns = false;
  if (drag_.gesture == Gesture::Select) {
    session_.select_to(pos, drag_.start);
  } else if (drag_.gesture == Gesture::Blocks) {
    const Grid<Cell>& grid = session().puzzle().grid;
    for (const Pos next : grid.contains(from) ? straight_path(grid, from, pos) : Path()) lay_block(next);
  } else {
    go(session_, {pos, session().cursor().axis});
    if (drag_.gesture == Gesture::Path) extend_path(session(), pos);
  }
}

void GridWidget::mouseReleaseEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton) return;
  const Drag drag = std::exchange(drag_, {});
  if (drag.gesture == Gesture::Picture) {
    move_picture(session_, drag.box.x, drag.box.y, drag.box.width, drag.box.height);
    update();
  } else if (drag.gesture == Gesture::Word && (!drag.adds || handling().path.size() > 1)) {
    mark_word(session());
  } else if (drag.turns) {
    just_turned_ = true;
    go(session_, turn(session().document(), session().cursor()));
  }
}

}  // namespace gridwright::studio
