#pragma once

#include "studio/words/list_document.hpp"

class QTableView;

namespace gridwright::studio {

/// "Validated", "Unvalidated" and "Excluded", in the order of WordStatus.
QStringList state_names();
QStringList category_names(const ListInfo& info);

/// The search bar and the table of a list's words. Searches run in the background, and rows are read as they are drawn.
class ListRows : public QWidget {
 public:
  explicit ListRows(ListDocument& document);
  ~ListRows() override;

  /// Whether the rows are those of the list as it is. None counts as selected until they are.
  bool is_current() const { return current_; }
  const std::vector<WordId>& shown() const;
  std::vector<WordId> selected() const;
  bool has_selection() const;
  /// "12 of 308,689 words".
  QString summary() const;

  void follow(ListDocument::Change change);
  /// Goes to the word once the next search is done, dropping the filters if they hide it.
  void seek(const std::string& word) { sought_ = word; }
  void focus_search();
  void select_all();

  /// The rows or the selection have changed.
  std::function<void()> on_change;
  /// For the table's context menu, and for keys such as Delete that only the table should take.
  QTableView* table() const { return table_; }

 private:
  class Model;
  QLayout* make_search_bar();
  WordQuery query() const;
  void search();
  void take(std::vector<WordId> rows);
  void clear_filters();

  ListDocument& document_;
  Model* model_;
  QTableView* table_;
  QLineEdit *text_, *length_, *score_;
  QComboBox *kind_, *category_, *state_;
  QLabel* note_;
  bool current_ = false;
  std::string sought_;
  Worker worker_{this};
};

}  // namespace gridwright::studio
