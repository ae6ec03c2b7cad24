#include "studio/pools/pool_table.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "clues/clue_text.hpp"
#include "studio/core/text.hpp"

namespace gridwright::studio {
namespace {

constexpr const char* kColumns[] = {"Answer", "Clue", "Categories", "Last used"};
/// Several screenfuls.
constexpr std::size_t kMostKept = 1000;

}  // namespace

bool PoolTable::set_ids(std::vector<std::int64_t> ids) {
  if (ids == ids_) {
    read_again();
    return false;
  }
  beginResetModel();
  ids_ = std::move(ids);
  read_.clear();
  endResetModel();
  return true;
}

void PoolTable::read_again() {
  read_.clear();
  if (!ids_.empty()) Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

int PoolTable::row_of(std::int64_t id) const {
  const auto found = id == 0 ? ids_.end() : std::find(ids_.begin(), ids_.end(), id);
  return found == ids_.end() ? -1 : static_cast<int>(found - ids_.begin());
}

const PoolClue& PoolTable::clue_at(int row) const {
  if (const auto known = read_.find(row); known != read_.end()) return known->second;
  if (read_.size() >= kMostKept) read_.clear();
  PoolClue& clue = read_[row];
  try {
    std::vector<PoolClue> found = pool_.find({.id = ids_.at(static_cast<std::size_t>(row))});
    if (!found.empty()) clue = std::move(found[0]);
  } catch (const Error& error) {
    clue.text = error.message();
  }
  return clue;
}

int PoolTable::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(ids_.size());
}

int PoolTable::columnCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(std::size(kColumns));
}

QVariant PoolTable::data(const QModelIndex& index, int role) const {
  if (!index.isValid() || role != Qt::DisplayRole) return {};
  const PoolClue& clue = clue_at(index.row());
  switch (index.column()) {
    case 0:
      return qs(clue.answer);
    case 1:
      return qs(plain_text(clue.text) + (clue.enumeration.empty() ? "" : " (" + clue.enumeration + ")")).simplified();
    case 2:
      return qs(join(clue.categories, ", "));
    default:
      return clue.uses.empty() ? ""
                               : qs(clue.uses.back().date.empty() ? clue.uses.back().source : clue.uses.back().date);
  }
}

QVariant PoolTable::headerData(int section, Qt::Orientation orientation, int role) const {
  return orientation == Qt::Horizontal && role == Qt::DisplayRole ? QVariant(kColumns[section]) : QVariant();
}

}  // namespace gridwright::studio
