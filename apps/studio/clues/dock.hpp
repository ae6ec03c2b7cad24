#pragma once

#include <QWidget>

#include "clues/clue_rows.hpp"
#include "studio/clues/editor.hpp"

class QCheckBox;
class QVBoxLayout;

namespace gridwright::studio {

class Refresh;

/// The clue lists, over the editor. A solver gets only the lists, without their answers.
class ClueDock : public QWidget {
 public:
  explicit ClueDock(ClueChoice& choice);

  void focus_editor(ClueField field = ClueField::Text);
  void focus_pending();
  /// In the order of the lists, and round again from their end.
  void go(Onward way);

  /// What a right click on a clue offers.
  QList<QAction*> clue_actions;

 private:
  class ListBox;
  QWidget* make_solvers_strip();
  void add_box();
  void show_lists();
  void show_choice();
  void show_solvers_strip();
  void show_menu(const QPoint& at);

  ClueChoice& choice_;
  std::vector<ClueSection> sections_;
  std::vector<ListBox*> boxes_;
  QVBoxLayout* boxes_layout_;
  ClueEditor* editor_;
  QLabel *instructions_, *hint_, *nothing_;
  QPushButton* hint_button_ = nullptr;
  QCheckBox* alternative_ = nullptr;
  Refresh* refresh_;
  std::optional<std::size_t> revision_;
  /// A solver's choice of a clue that leads to no square.
  ClueId unplaced_{};
  ClueId hinted_{};
};

}  // namespace gridwright::studio
