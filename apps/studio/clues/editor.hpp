#pragma once

#include <QWidget>

#include "studio/clues/choice.hpp"

class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;
class QTabWidget;

namespace gridwright::studio {

class RichField;

enum class Onward { Next, Previous, Unclued };
enum class ClueField { Text, Answer, Alternative, Hint, Explanation };

/// Every field of the chosen clue, and ideas for it. What is typed goes into the puzzle at once.
class ClueEditor : public QWidget {
 public:
  /// `go` moves on to another clue.
  ClueEditor(ClueChoice& choice, std::function<void(Onward)> go);

  /// With all its text selected, so that typing replaces it.
  void focus_field(ClueField field = ClueField::Text);

 private:
  QWidget* make_details();
  QWidget* make_categories();
  RichField* add_rich(const QString& name, RichText Clue::* member, int lines);
  QLineEdit* add_line(const QString& name, const std::function<void(Clue&, const std::string&)>& set);
  void go_on_from(QWidget* field, Qt::KeyboardModifiers keys);
  void turn_tab(int by);
  void set_categories_to(const std::vector<std::string>& names);
  void show_clue();
  void show_flag();

  ClueChoice& choice_;
  std::function<void(Onward)> go_;
  QLabel *heading_, *flag_text_;
  QWidget *flag_, *styles_;
  QPushButton *place_, *keep_, *write_;
  QTabWidget* tabs_;
  QWidget* details_ = nullptr;
  RichField* text_ = nullptr;
  QLineEdit *answer_ = nullptr, *enumeration_ = nullptr, *label_ = nullptr, *categories_ = nullptr;
  RichField *alternative_ = nullptr, *hint_ = nullptr, *explanation_ = nullptr;
  std::vector<std::pair<RichField*, RichText Clue::*>> rich_fields_;
  Chosen shown_;
};

}  // namespace gridwright::studio
