#pragma once

#include <QAbstractTableModel>
#include <QStringList>

class QTableView;

namespace gridwright::studio {

struct Column {
  QString title;
  /// A text as wide as the column should be; empty for the one that takes the rest.
  QString widest;
  bool numeric = false;
  QString help;
};

/// Rows of words, which are looked up only as they are drawn.
class WordTableModel : public QAbstractTableModel {
 public:
  WordTableModel(std::vector<Column> columns, QObject* parent)
      : QAbstractTableModel(parent), columns_(std::move(columns)) {}

  const std::vector<Column>& columns() const { return columns_; }
  int columnCount(const QModelIndex& parent = {}) const override;
  int rowCount(const QModelIndex& parent = {}) const override {
    return parent.isValid() ? 0 : static_cast<int>(size());
  }
  QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
  QVariant data(const QModelIndex& index, int role) const override;

 protected:
  virtual std::size_t size() const = 0;
  virtual QVariant cell(std::size_t row, int column, int role) const = 0;
  /// Has the views draw every row again.
  void redraw();

 private:
  std::vector<Column> columns_;
};

/// A view of whole rows that stays quick however many there are.
QTableView* make_word_table(WordTableModel* model, const QString& name);

/// "1 word", "12,345 words".
QString count_of(std::size_t count, const char* noun, const char* plural = nullptr);

}  // namespace gridwright::studio
