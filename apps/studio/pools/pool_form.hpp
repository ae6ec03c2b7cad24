#pragma once

#include <functional>

#include "clues/pool.hpp"
#include "studio/core/widgets.hpp"

namespace gridwright::studio {

class RichField;

/// The fields of one of a pool's clues. One with no id is new.
class PoolForm : public QWidget {
 public:
  explicit PoolForm(const std::function<void()>& save);

  void show_clue(const PoolClue& clue);
  /// Puts back what the pool would not take.
  void show_refused(const PoolClue& before, const PoolClue& wanted, const QString& why);
  void show_problem(const QString& why);
  void focus_answer();

  /// As it was before any typing.
  const PoolClue& original() const { return original_; }
  PoolClue clue() const;
  bool is_changed() const { return clue() != untouched_; }

 private:
  void fill(const PoolClue& clue);

  PoolClue original_, untouched_;
  QLabel *heading_, *problem_;
  QLineEdit *answer_, *enumeration_, *parts_, *categories_;
  RichField *text_, *alternative_, *hint_, *explanation_;
  QPlainTextEdit* uses_;
  QPushButton* save_;
};

}  // namespace gridwright::studio
