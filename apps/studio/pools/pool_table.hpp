#pragma once

#include <unordered_map>

#include "base/strings.hpp"
#include "clues/clue_text.hpp"
#include "clues/pool.hpp"
#include "studio/core/tables.hpp"

namespace gridwright::studio {

/// Some of a pool's clues. It holds only their ids, and reads a clue when it is shown.
class PoolTable : public TableModel {
 public:
  explicit PoolTable(Pool pool)
      : TableModel(
            {{"Answer", "MMMMMMMMMMM"}, {"Clue"}, {"Categories", "0000-00-0000"}, {"Last used", "0000-00-0000"}}),
        pool_(std::move(pool)) {}

  const Pool& pool() const { return pool_; }
  const std::vector<std::int64_t>& ids() const { return ids_; }

  /// Returns whether they differ from those before, in which case the model must be reset.
  bool set_ids(std::vector<std::int64_t> ids) {
    read_again();
    return std::exchange(ids_, std::move(ids)) != ids_;
  }

  /// After the pool has changed.
  void read_again() {
    read_.clear();
    redraw();
  }

  /// -1 if it is not among them.
  int row_of(std::int64_t id) const {
    const auto found = id == 0 ? ids_.end() : std::find(ids_.begin(), ids_.end(), id);
    return found == ids_.end() ? -1 : static_cast<int>(found - ids_.begin());
  }

  /// One with no id if it is gone or can't be read.
  const PoolClue& clue_at(std::size_t row) const {
    constexpr std::size_t kMostKept = 1000;  // several screenfuls
    if (const auto known = read_.find(ids_.at(row)); known != read_.end()) return known->second;
    if (read_.size() >= kMostKept) read_.clear();
    PoolClue& clue = read_[ids_[row]];
    try {
      std::vector<PoolClue> found = pool_.find({.id = ids_[row]});
      if (!found.empty()) clue = std::move(found[0]);
    } catch (const Error& error) {
      clue.text = error.message();
    }
    return clue;
  }

 protected:
  std::size_t size() const override { return ids_.size(); }

  QVariant cell(std::size_t row, int column, int role) const override {
    if (role != Qt::DisplayRole) return {};
    const PoolClue& clue = clue_at(row);
    const ClueUse last = clue.uses.empty() ? ClueUse() : clue.uses.back();
    const std::string cells[] = {
        clue.answer, plain_text(clue.text) + (clue.enumeration.empty() ? "" : " (" + clue.enumeration + ")"),
        join(clue.categories, ", "), last.date.empty() ? last.source : last.date};
    return qs(cells[column]).simplified();
  }

 private:
  Pool pool_;
  std::vector<std::int64_t> ids_;
  mutable std::unordered_map<std::int64_t, PoolClue> read_;
};

}  // namespace gridwright::studio
