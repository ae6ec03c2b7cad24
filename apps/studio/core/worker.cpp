#include "studio/core/worker.hpp"

#include <QEvent>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

#include "base/interruption.hpp"
#include "studio/core/widgets.hpp"

namespace gridwright::studio {

struct Worker::Thread {
  void serve(const std::stop_token& closing) {
    std::unique_lock lock(mutex);
    while (wake.wait(lock, closing, [&] { return static_cast<bool>(waiting); })) {
      std::function<void()> job = std::exchange(waiting, nullptr);
      working = true;
      lock.unlock();
      job();
      job = nullptr;
      lock.lock();
      working = false;
    }
  }

  std::mutex mutex;
  std::condition_variable_any wake;
  std::function<void()> waiting;
  bool working = false;
  std::jthread thread;  // last, so that it ends first
};

Worker::Worker(QObject* parent) : QObject(parent), thread_(std::make_unique<Thread>()) {}

Worker::~Worker() { cancel(); }

void Worker::deliver(Action action) { QMetaObject::invokeMethod(this, std::move(action), Qt::QueuedConnection); }

void Worker::submit(Action work) {
  const std::lock_guard lock(thread_->mutex);
  thread_->waiting = std::move(work);
  if (!thread_->thread.joinable()) {
    thread_->thread =
        std::jthread([thread = thread_.get()](const std::stop_token& closing) { thread->serve(closing); });
  }
  thread_->wake.notify_one();
}

bool Worker::is_busy() const {
  const std::lock_guard lock(thread_->mutex);
  return thread_->working || thread_->waiting;
}

jobs::Result run_job(const jobs::Request& request, const Task& task, jobs::Host host) {
  host.stop = task.stop;
  jobs::Result result = jobs::run(request, host);
  // What a stopped search leaves is not what the request stands for.
  interruption_point();
  const Diagnostic* failure = result.failure();
  if (failure && (result.documents.empty() || result.status == jobs::Status::BadInput))
    throw Error(failure->location, failure->message, failure->code, failure->parameter);
  return result;
}

Refresh::Refresh(QWidget* panel, std::function<void()> refresh, int delay_ms)
    : QObject(panel),
      panel_(panel),
      refresh_(std::move(refresh)),
      timer_(make_timer(this, delay_ms, [this] { flush(); })) {
  panel->installEventFilter(this);
  request();
}

void Refresh::request() {
  stale_ = true;
  if (panel_->isVisible() && !timer_->isActive()) timer_->start();
}

Refresh* Refresh::after(Session& session, unsigned topics) {
  follow(session, topics, this, [this] { request(); });
  return this;
}

void Refresh::flush() {
  timer_->stop();
  if (std::exchange(stale_, false)) refresh_();
}

bool Refresh::is_due() const { return timer_->isActive(); }

bool Refresh::eventFilter(QObject*, QEvent* event) {
  if (event->type() == QEvent::Show && stale_) timer_->start();
  return false;
}

}  // namespace gridwright::studio
