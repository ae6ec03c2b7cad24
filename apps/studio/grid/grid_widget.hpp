#pragma once

#include "edit/symmetry.hpp"
#include "edit/targets.hpp"
#include "studio/grid/grid_canvas.hpp"

class QMenu;

namespace gridwright::studio {

/// Dragged from the picture library to the grid: a PictureId in decimal.
inline constexpr const char* kPictureMimeType = "application/x-gridwright-picture";

/// The grid that takes keys, the mouse and drops. Its accessible name is "Grid".
class GridWidget : public GridCanvas {
 public:
  GridWidget(Session& session, std::function<void(QMenu&)> fill_menu);

  /// Opens a field over the cursor's cell, for several letters.
  void start_rebus();
  QVariant inputMethodQuery(Qt::InputMethodQuery query) const override;

 protected:
  void adjust_view(layout::GridView& view) const override;
  void paint_over(QPainter& painter) const override;

  bool event(QEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void inputMethodEvent(QInputMethodEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;
  void contextMenuEvent(QContextMenuEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dragMoveEvent(QDragMoveEvent* event) override;
  void dragLeaveEvent(QDragLeaveEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  enum class Gesture { None, Select, Blocks, Path, Word, Picture };
  struct Drag {
    Gesture gesture = Gesture::None;
    Pos start, last;
    bool turns = false;  // if it ends where it began
    bool adds = false;   // it lays blocks rather than removing them, or begins a word rather than ending it
    // Of a picture: where it was taken hold of, which corner if any (each -1 or 1), and where it would go.
    layout::Point hold;
    QPoint corner;
    layout::Box box;
  };

  const Handling& handling() const { return session_.handling(); }
  void show_tip(QPoint point);
  void paint_cursor(QPainter& painter) const;
  void paint_path(QPainter& painter, const std::vector<Pos>& path) const;

  // In grid_mouse.cpp.
  Pos nearest_cell(QPointF point) const;
  std::optional<Edge> edge_at(QPointF point) const;
  QPoint picture_corner_at(QPointF point) const;
  bool take_picture(QPointF point);
  void drag_picture(const QMouseEvent& event);
  void press_cell(Pos pos, Qt::KeyboardModifiers modifiers);
  void lay_block(Pos pos);
  void lay_bar(Edge edge);
  void hover(QPointF point);

  // In grid_drops.cpp.
  bool takes_drop(const QDropEvent& event) const;
  void aim_word(const QDropEvent& event);
  void end_drop();

  std::function<void(QMenu&)> fill_menu_;
  Drag drag_;
  QPointF pressed_at_;
  std::optional<Edge> hovered_edge_;
  QString composing_;
  std::optional<CellAndAxis> aimed_at_, landing_;
  Proposal landing_letters_;
  std::optional<layout::Box> landing_box_;
  int strokes_ = 0;  // each drag that lays blocks is one undo step
  bool just_turned_ = false;
};

/// Lets screen readers walk the grid as a table, and tells them of each move.
void make_accessible(GridWidget& grid);

}  // namespace gridwright::studio
