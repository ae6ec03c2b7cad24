#pragma once

#include <QAbstractTableModel>
#include <QStyledItemDelegate>
#include <QTableView>

#include "studio/core/widgets.hpp"

namespace gridwright::studio {

struct Column {
  QString title;
  /// A text as wide as the column should be; empty for the one that takes the rest.
  QString widest;
  bool numeric = false;
  QString help;
};

/// Rows that are looked up only as they are drawn.
class TableModel : public QAbstractTableModel {
 public:
  explicit TableModel(std::vector<Column> columns) : columns_(std::move(columns)) {}

  const std::vector<Column>& columns() const { return columns_; }
  int columnCount(const QModelIndex& parent = {}) const override;
  int rowCount(const QModelIndex& parent = {}) const override {
    return parent.isValid() ? 0 : static_cast<int>(size());
  }
  QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
  QVariant data(const QModelIndex& index, int role) const override;

  /// Has the views draw every row again.
  void redraw();
  /// Tells the views that the rows have been replaced.
  void reset();

 protected:
  virtual std::size_t size() const = 0;
  virtual QVariant cell(std::size_t row, int column, int role) const = 0;

 private:
  std::vector<Column> columns_;
};

/// A view of whole rows that stays quick however many there are. It owns the model.
QTableView* make_table(TableModel* model, const QString& name);
/// Resets its model, and stays scrolled to the same place.
void reset_in_place(QTableView* table);

/// A text over the middle of a table, for when it has no rows.
QLabel* add_table_note(QAbstractItemView* table);

/// Draws an item's text over its accessible description, which gets that many lines.
class DescribedItems : public QStyledItemDelegate {
 public:
  DescribedItems(int lines, QObject* parent) : QStyledItemDelegate(parent), lines_(lines) {}

  QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
  void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

 private:
  int lines_;
};

}  // namespace gridwright::studio
