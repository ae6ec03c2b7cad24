#pragma once

#include <QObject>
#include <functional>
#include <memory>
#include <stop_token>

#include "jobs/job.hpp"
#include "studio/core/text.hpp"

class QTimer;
class QWidget;

namespace gridwright::studio {

/// A thread that does the latest work that it was given. Destroying it cancels the work and waits for it.
class Worker : public QObject, public Runner {
 public:
  explicit Worker(QObject* parent = nullptr);
  ~Worker() override;

  /// Whether the thread has yet to return from some work, cancelled or not.
  bool is_busy() const;

 private:
  void submit(Action work) override;
  void deliver(Action action) override;

  struct Thread;
  std::unique_ptr<Thread> thread_;
};

/// Runs a job as part of a worker's work. Throws its failure if it has made nothing.
jobs::Result run_job(const jobs::Request& request, const Task& task, jobs::Host host = {});

/// Keeps a panel current without slowing typing: any number of requests make one call, shortly after the last paint,
/// and not until the panel is visible. It starts out requested.
class Refresh : public QObject {
 public:
  Refresh(QWidget* panel, std::function<void()> refresh, int delay_ms = 30);

  void request();
  /// Requests it after each change that touches one of the topics.
  Refresh* after(Session& session, unsigned topics);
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
