#pragma once

#include <deque>

#include "clues/pool_history.hpp"
#include "studio/core/worker.hpp"

namespace gridwright::studio {

/// What came of a task.
struct Outcome {
  QString said;
  /// The clue to show, if any.
  std::int64_t clue = 0;
  Diagnostics warnings;
};

/// Does tasks on a pool in the background, one after another, since a change may be large or have to wait for another
/// program's.
class PoolWriter : public QObject {
 public:
  using Report = std::function<void(const QString&)>;
  struct Task {
    /// Runs on the worker's thread, and may report how far it has got.
    std::function<Outcome(PoolHistory&, const Report&)> work;
    /// If unset, `failed` below is told.
    Runner::Failed failed;
  };

  PoolWriter(Pool pool, QObject* parent);
  ~PoolWriter() override;

  void queue(Task task);
  /// A quick one that has nothing to say.
  void change(std::function<void(PoolHistory&)> work);
  /// Abandons the task that is running, which then changes nothing.
  void stop() { stop_.request_stop(); }
  bool is_busy() const { return !tasks_.empty(); }
  const QString& undo_name() const { return undo_name_; }
  const QString& redo_name() const { return redo_name_; }

  Report progressed;
  Runner::Failed failed;
  /// After every task, with nothing to say if it failed.
  std::function<void(const Outcome&)> finished;

 private:
  void start_next();

  std::shared_ptr<PoolHistory> history_;
  std::deque<Task> tasks_;
  std::stop_source stop_;
  QString undo_name_, redo_name_;
  Worker* worker_;
};

}  // namespace gridwright::studio
