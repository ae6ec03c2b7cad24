#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <stop_token>

namespace gridwright::fill {

using Clock = std::chrono::steady_clock;

/// In the units of Board::work.
using Work = std::uint64_t;
inline constexpr Work kUnlimitedWork = std::numeric_limits<Work>::max() / 4;
/// About what one core does in a millisecond.
inline constexpr Work kWorkPerMillisecond = 1'000'000;

/// When to stop whatever the work done. A search that meets none of these gives the same result on every machine.
struct Limits {
  std::stop_token stop;
  std::optional<Clock::time_point> deadline;

  bool reached() const { return stop.stop_requested() || (deadline && Clock::now() >= *deadline); }
  /// The same limits, ending no later than `time`.
  Limits until(Clock::time_point time) const { return {stop, deadline ? std::min(*deadline, time) : time}; }
};

enum class Outcome {
  Filled,
  /// Proved: no fill exists.
  Impossible,
  /// Out of time or work, cancelled, or cut short by a depth limit.
  Unknown,
};

/// Calls `job` with 0 to `count` - 1, each on a thread of its own, and with limits that `finish` also ends.
/// If one throws, the others are finished and the exception is passed on.
void run_workers(int count, const Limits& limits,
                 const std::function<void(int worker, const Limits& limits, std::stop_source& finish)>& job);

}  // namespace gridwright::fill
