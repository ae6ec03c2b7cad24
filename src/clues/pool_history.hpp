#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "clues/pool.hpp"

namespace gridwright {

/// A pool being edited, with unlimited undo. Each change is in the file when it returns; one that throws has changed
/// nothing, there or here. Like a Pool, it serves one thread at a time.
class PoolHistory {
 public:
  explicit PoolHistory(Pool pool) : pool_(std::move(pool)) {}

  /// What is changed through this can't be undone.
  Pool& pool() { return pool_; }

  /// Returns the clue's id, which is an old one if the pool had the clue already.
  std::int64_t add(const PoolClue& clue);
  void update(const PoolClue& clue);
  void remove(std::span<const std::int64_t> ids);
  void set_info(const PoolInfo& info);
  void add_category(const std::string& name);
  /// Every clue follows. The new name may be one that the pool has already; an empty one deletes the category.
  void rename_category(const std::string& name, const std::string& new_name);

  // Each returns a clue that it has changed or brought back, or 0.
  std::int64_t undo();
  std::int64_t redo();
  // Empty if there is nothing.
  std::string undo_name() const { return done_ > 0 ? steps_[done_ - 1].name : ""; }
  std::string redo_name() const { return done_ < steps_.size() ? steps_[done_].name : ""; }

 private:
  struct Step {
    std::string name;
    /// Goes forwards, or back.
    std::function<void(Pool&, bool forwards)> take;
    std::int64_t clue_before = 0, clue_after = 0;
  };
  void record(Step step);
  void perform(Step step);

  Pool pool_;
  std::vector<Step> steps_;
  std::size_t done_ = 0;
};

}  // namespace gridwright
