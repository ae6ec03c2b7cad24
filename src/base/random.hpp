#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace gridwright {

/// Seeded random numbers that are the same on every machine, which the standard distributions are not.
/// The generator is SplitMix64 (Steele, Lea and Flood 2014).
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t z = state_ += 0x9E3779B97F4A7C15;
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EB;
    return z ^ (z >> 31);
  }

  /// From 0 to `bound` - 1.
  template <typename Integer>
  Integer below(Integer bound) {
    return static_cast<Integer>((static_cast<unsigned __int128>(next()) * static_cast<std::uint64_t>(bound)) >> 64);
  }

  /// From `low` to `high`, both included.
  int between(int low, int high) { return low + below(high - low + 1); }

  /// From 0 up to, but not including, 1.
  double unit() { return static_cast<double>(next() >> 11) * 0x1p-53; }

  bool chance(double probability) { return unit() < probability; }

  template <typename Range>
  const auto& pick(const Range& items) {
    return std::begin(items)[below(std::size(items))];
  }

  template <typename Range>
  void shuffle(Range& items) {
    for (auto left = std::size(items); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
  }

 private:
  std::uint64_t state_;
};

}  // namespace gridwright
