#pragma once

#include <exception>
#include <stop_token>
#include <utility>

// For long work that has no partial result, such as reading a word list. A search takes a stop token instead, and
// returns the best that it has.
namespace gridwright {

/// It is no Error, so that code which reports bad input and carries on lets it pass.
struct Interrupted : std::exception {
  const char* what() const noexcept override { return "the work was interrupted"; }
};

/// While one lasts, a stop request makes interruption_point throw on its thread.
class Interruptible {
 public:
  explicit Interruptible(std::stop_token stop) : stop_(std::move(stop)), outer_(std::exchange(innermost_, this)) {}
  Interruptible(const Interruptible&) = delete;
  Interruptible& operator=(const Interruptible&) = delete;
  ~Interruptible() { innermost_ = outer_; }

  static bool is_stopped() { return innermost_ && innermost_->stop_.stop_requested(); }

 private:
  static inline thread_local const Interruptible* innermost_ = nullptr;
  std::stop_token stop_;
  const Interruptible* outer_;
};

inline void interruption_point() {
  if (Interruptible::is_stopped()) throw Interrupted();
}

}  // namespace gridwright
