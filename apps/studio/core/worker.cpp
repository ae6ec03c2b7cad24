#include "studio/core/worker.hpp"

#include <QEvent>
#include <QTimer>
#include <QWidget>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

#include "studio/core/text.hpp"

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

  std::stop_source latest;  // for the UI thread alone
  std::mutex mutex;
  std::condition_variable_any wake;
  std::function<void()> waiting;
  bool working = false;
  std::jthread thread;  // last, so that it ends first
};

Worker::Worker(QObject* parent) : QObject(parent), thread_(std::make_unique<Thread>()) {}

Worker::~Worker() { cancel(); }

void Worker::start(std::function<void(const Job&)> work, Failed failed) {
  cancel();
  thread_->latest = {};
  const std::stop_token stop = thread_->latest.get_token();
  const auto post = [this, stop](std::function<void()> action) {
    const auto unless_cancelled = [stop, action = std::move(action)] {
      if (!stop.stop_requested()) action();
    };
    QMetaObject::invokeMethod(this, unless_cancelled, Qt::QueuedConnection);
  };
  const std::lock_guard lock(thread_->mutex);
  thread_->waiting = [job = Job{stop, post}, work = std::move(work), failed = std::move(failed)] {
    try {
      work(job);
    } catch (const std::exception& error) {
      if (failed) job.post([failed, message = QString::fromUtf8(error.what())] { failed(message); });
    }
  };
  if (!thread_->thread.joinable()) {
    thread_->thread =
        std::jthread([thread = thread_.get()](const std::stop_token& closing) { thread->serve(closing); });
  }
  thread_->wake.notify_one();
}

void Worker::cancel() {
  thread_->latest.request_stop();
  const std::lock_guard lock(thread_->mutex);
  thread_->waiting = nullptr;
}

bool Worker::is_busy() const {
  const std::lock_guard lock(thread_->mutex);
  return thread_->working || thread_->waiting;
}

Refresh::Refresh(QWidget* panel, std::function<void()> refresh, int delay_ms)
    : QObject(panel), panel_(panel), refresh_(std::move(refresh)), timer_(new QTimer(this)) {
  timer_->setSingleShot(true);
  timer_->setInterval(delay_ms);
  connect(timer_, &QTimer::timeout, this, &Refresh::flush);
  panel->installEventFilter(this);
  request();
}

void Refresh::request() {
  stale_ = true;
  if (panel_->isVisible() && !timer_->isActive()) timer_->start();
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
