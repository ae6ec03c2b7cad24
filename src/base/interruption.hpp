#pragma once

#include <chrono>
#include <exception>
#include <optional>
#include <stop_token>
#include <utility>

// For long work that has no partial result, such as reading a word list. A search takes a stop token instead, and
// returns the best that it has.
namespace gridwright {

/// It is no Error, so that code which reports bad input and carries on lets it pass.
struct Interrupted : std::exception {
  const char* what() const noexcept override { return "the work was interrupted"; }
};

/// While one lasts, a stop request or the deadline makes interruption_point throw on its thread.
class Interruptible {
 public:
  using Clock = std::chrono::steady_clock;

  explicit Interruptible(std::stop_token stop, std::optional<Clock::time_point> deadline = {})
      : stop_(std::move(stop)), deadline_(deadline), outer_(std::exchange(innermost_, this)) {}
  Interruptible(const Interruptible&) = delete;
  Interruptible& operator=(const Interruptible&) = delete;
  ~Interruptible() { innermost_ = outer_; }

  static bool is_stopped() {
    return innermost_ &&
           (innermost_->stop_.stop_requested() || (innermost_->deadline_ && Clock::now() >= *innermost_->deadline_));
  }

 private:
  static inline thread_local const Interruptible* innermost_ = nullptr;
  std::stop_token stop_;
  std::optional<Clock::time_point> deadline_;
  const Interruptible* outer_;
};

inline void interruption_point() {
  if (Interruptible::is_stopped()) throw Interrupted();
}

}  // namespace gridwright
