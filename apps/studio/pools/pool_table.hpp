#pragma once

#include <QAbstractTableModel>
#include <unordered_map>

#include "clues/pool.hpp"

namespace gridwright::studio {

/// Some of a pool's clues. It holds only their ids, and reads a clue when it is shown.
class PoolTable : public QAbstractTableModel {
 public:
  PoolTable(Pool pool, QObject* parent) : QAbstractTableModel(parent), pool_(std::move(pool)) {}

  const Pool& pool() const { return pool_; }
  const std::vector<std::int64_t>& ids() const { return ids_; }
  /// Returns whether they differ from those before.
  bool set_ids(std::vector<std::int64_t> ids);
  /// After the pool has changed.
  void read_again();
  /// -1 if it is not among them.
  int row_of(std::int64_t id) const;
  /// One with no id if it is gone or can't be read.
  const PoolClue& clue_at(int row) const;

  int rowCount(const QModelIndex& parent = {}) const override;
  int columnCount(const QModelIndex& parent = {}) const override;
  QVariant data(const QModelIndex& index, int role) const override;
  QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

 private:
  Pool pool_;
  std::vector<std::int64_t> ids_;
  mutable std::unordered_map<int, PoolClue> read_;
};

}  // namespace gridwright::studio
