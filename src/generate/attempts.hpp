#pragma once

#include <atomic>
#include <cmath>
#include <mutex>

#include "base/interruption.hpp"
#include "base/random.hpp"
#include "generate/maker.hpp"

// What every generator's search is built from. Nothing here lets the number of threads change a result.
namespace gridwright::generate {

/// The seed of one of a run's numbered parts.
inline std::uint64_t seed_of(std::uint64_t seed, std::uint64_t part) {
  return Random(Random(seed).next() + part).next();
}

/// `usual` times the run's effort, and at least 1.
inline std::int64_t with_effort(const MakeRun& run, double usual) {
  return std::max<std::int64_t>(1, static_cast<std::int64_t>(usual * run.effort));
}

/// Calls `job` with 0 to `count` - 1, begun in that order, until one returns false or the run's limits are reached.
/// The first is always begun.
void for_each_part(const MakeRun& run, std::int64_t count, const std::function<bool(std::int64_t part)>& job);

/// The result of the lowest-numbered attempt that has one. `attempt` takes a Random, its number, and a function
/// that says when it may as well give up.
template <typename Result, typename Attempt>
std::optional<Result> first_success(const MakeRun& run, std::int64_t attempts, const Attempt& attempt) {
  std::optional<Result> first;
  std::atomic<std::int64_t> winner = attempts;
  std::mutex mutex;
  for_each_part(run, attempts, [&](std::int64_t number) {
    Random random(seed_of(run.seed, number));
    const std::function<bool()> is_moot = [&] { return winner < number || run.limits.reached(); };
    std::optional<Result> result;
    try {
      const Interruptible interruptible(run.limits.stop, run.limits.deadline);
      result = attempt(random, number, is_moot);
    } catch (const Interrupted&) {
      return false;
    }
    if (!result) return true;
    const std::lock_guard lock(mutex);
    if (number < winner) {
      winner = number;
      first = std::move(result);
    }
    return false;
  });
  return first;
}

/// To within 0.01, and the same on every machine, which the libraries' logarithms are not.
inline double rough_log2(double value) {
  int exponent = 0;
  const double excess = 2 * std::frexp(value, &exponent) - 1;
  return exponent - 1 + excess + 0.346 * excess * (1 - excess);
}

/// How much worse a move of simulated annealing may be and still be taken.
inline double annealing_slack(Random& random, double temperature) {
  return -0.7 * temperature * rough_log2(1 - random.unit());
}

}  // namespace gridwright::generate
