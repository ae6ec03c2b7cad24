#pragma once

#include <QListView>
#include <functional>
#include <vector>

#include "model/ids.hpp"
#include "model/rich_text.hpp"
#include "studio/core/icons.hpp"

namespace gridwright::studio {

/// A clue, or something like one, in a list.
struct Line {
  QString label;
  RichText text;
  /// At the far side, in grey.
  QString note;
  /// Its tooltip. A line that has one is marked.
  QString flag;
  Icon icon = Icon::None;
  bool faint = false, struck = false;
  /// The pending clue that dragging it carries.
  ClueId dragged{};
  bool operator==(const Line&) const = default;
};

/// Lines of styled text that wrap.
class LineList : public QListView {
 public:
  explicit LineList(const QString& name);

  /// The selection and the place stay, if there are as many as before.
  void set_lines(std::vector<Line> lines);
  /// Shown while there are none.
  void set_placeholder(const QString& text);
  /// Selects one row and puts a bar beside another, without telling anyone; -1 is none.
  void mark(int selected, int crossing);
  /// -1 if there is none.
  int selected_row() const;

  std::function<void(int row)> chosen, clicked_row;
  /// Enter or a double click.
  std::function<void(int row)> taken;
  std::function<void(int row)> deleted;
  /// Up, on the first row.
  std::function<void()> left_upwards;

 protected:
  bool event(QEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

 private:
  class Model;
  class Delegate;
  Model* model_;
  QString placeholder_;
  int crossing_ = -1;
  bool marking_ = false;
};

}  // namespace gridwright::studio
