#pragma once

#include <QObject>
#include <functional>
#include <memory>
#include <stop_token>

class QTimer;
class QWidget;

namespace gridwright::studio {

/// What a piece of work is given on the worker's thread.
struct Job {
  std::stop_token stop;
  /// Runs a function on the UI thread, unless the job has been cancelled by then.
  std::function<void(std::function<void()>)> post;
};

/// A thread that does the latest job it was given. Work must use only what it has captured by value, such as
/// Session::snapshot. Destroying the worker cancels its job and waits for it.
class Worker : public QObject {
 public:
  using Failed = std::function<void(const QString& message)>;

  explicit Worker(QObject* parent = nullptr);
  ~Worker() override;

  /// Cancels the job before, and returns at once. What `work` throws reaches `failed` on the UI thread.
  void start(std::function<void(const Job&)> work, Failed failed);
  /// As start; what `work` returns reaches `done` on the UI thread.
  template <typename Work, typename Done>
  void run(Work work, Done done, Failed failed) {
    start(
        [work = std::move(work), done = std::move(done)](const Job& job) {
          auto result = std::make_shared<decltype(work(job))>(work(job));
          job.post([done, result] { done(std::move(*result)); });
        },
        std::move(failed));
  }
  /// Returns at once. Nothing more is heard from the job.
  void cancel();
  /// Whether the thread has yet to return from a job, cancelled or not.
  bool is_busy() const;

 private:
  struct Thread;
  std::unique_ptr<Thread> thread_;
};

/// Keeps a panel current without slowing typing: any number of requests make one call, shortly after the last paint,
/// and not until the panel is visible. It starts out requested.
class Refresh : public QObject {
 public:
  Refresh(QWidget* panel, std::function<void()> refresh, int delay_ms = 30);

  void request();
  /// Does now what has been requested, visible or not. Call it before acting on what the panel shows.
  void flush();
  bool is_due() const;

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  QWidget* panel_;
  std::function<void()> refresh_;
  QTimer* timer_;
  bool stale_ = false;
};

}  // namespace gridwright::studio
