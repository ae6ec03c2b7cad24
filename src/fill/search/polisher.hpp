#pragma once

#include "fill/search/descent.hpp"
#include "fill/search/quality.hpp"

namespace gridwright::fill {

/// Improves a fill a patch at a time: it clears some neighbouring slots, and refills them by branch and bound
/// (large neighbourhood search, Shaw 1998).
class Polisher {
 public:
  /// `fill` must be a fill of `problem`. The references must outlive it.
  Polisher(Problem problem, RatedFill fill, const Goal& goal, const Style& style, Incumbent& incumbent,
           std::uint64_t seed);

  /// Raises the fill's worth. Returns true if no fill of the problem is worth more.
  bool polish(const Limits& limits);
  /// Tries to work in one more preferred word, or a letter that a pangram lacks. False if nothing is left to try.
  bool force_wish(const Limits& limits);

  /// Carries on from another fill of the same problem.
  void move_to(RatedFill fill) { fill_ = std::move(fill); }
  const RatedFill& fill() const { return fill_; }
  Work work() const { return board_.work(); }

 private:
  SlotId pick_weak_slot();
  std::vector<char> patch_around(SlotId slot);
  std::vector<Restriction> hold_outside(const std::vector<char>& patch);
  std::vector<Restriction> wish_for(SlotId slot);
  bool refill(const std::vector<Restriction>& restrictions, std::int64_t target, const Limits& limits);
  bool can_reach(std::span<const SlotId> slots, std::int64_t target);

  Board board_;
  Chooser chooser_;
  const Goal& goal_;
  const Style& style_;
  Incumbent& incumbent_;
  RatedFill fill_;
  std::vector<SlotId> wanted_;
  std::int64_t ceiling_ = 0;  // every wanted slot at its best
  int score_range_ = 0;
  double patch_size_;  // in cells
};

/// Restrictions that keep what a fill has of the goal's wishes: its preferred words, and for a pangram one cell of
/// each letter.
std::vector<Restriction> hold_wishes(const Problem& problem, const Goal& goal, const RatedFill& fill);

}  // namespace gridwright::fill
