#include "fill/search/conflict.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "fill/search/seeker.hpp"

namespace gridwright::fill {
namespace {

LetterSet any_letter(const Problem& problem) { return ~LetterSet{0} >> (64 - problem.letter_count); }

/// Every slot, those furthest from where a short search fails first.
std::vector<SlotId> least_suspect_first(const Problem& problem, Work work, const Limits& limits) {
  Board board(problem);
  std::vector<float> suspicion(board.slot_count(), 1);
  if (const Style style; board.start()) {
    Seeker seeker(board, style, 1);
    seeker.run(work, limits);
    suspicion = seeker.memory().weights;
  }
  suspicion[board.failed_slot()] += 1;
  suspicion[board.failure_cause()] += 1;
  // Suspicion spreads to crossing slots, fading with each step.
  for (int step = 0; step < 6; ++step) {
    const std::vector<float> before = suspicion;
    for (SlotId slot = 0; slot < board.slot_count(); ++slot) {
      for (const CellId cell : board.cells(slot)) {
        for (const Link link : board.links(cell)) suspicion[link.slot] += (before[slot] - 1) / 16;
      }
    }
  }
  std::vector<SlotId> slots(board.slot_count());
  std::iota(slots.begin(), slots.end(), 0);
  std::ranges::stable_sort(slots, {}, [&](SlotId slot) { return suspicion[slot]; });
  return slots;
}

class Shrinker {
 public:
  Shrinker(const Problem& problem, Work work, const Limits& limits) : problem_(problem), left_(work), limits_(limits) {}

  /// Drops what it can of one of the conflict's lists, in ever smaller stretches. Returns whether each item left is
  /// proved to be needed.
  template <typename Item>
  bool shrink(Conflict& conflict, std::vector<Item> Conflict::* list) {
    bool proved = true;
    for (std::size_t stretch = std::bit_floor((conflict.*list).size()); stretch > 0; stretch /= 2) {
      for (std::size_t at = 0; at < (conflict.*list).size();) {
        if (left_ == 0 || limits_.reached()) return false;
        Conflict smaller = conflict;
        std::vector<Item>& items = smaller.*list;
        items.erase(items.begin() + static_cast<std::ptrdiff_t>(at),
                    items.begin() + static_cast<std::ptrdiff_t>(std::min(at + stretch, items.size())));
        const Attempt attempt = try_to_fill(part_of(problem_, smaller), left_ / (stretch > 1 ? 64 : 8), limits_);
        left_ -= std::min(left_, attempt.work);
        if (attempt.outcome == Outcome::Impossible) {
          conflict = std::move(smaller);
        } else {
          at += stretch;
        }
        proved &= stretch > 1 || attempt.outcome != Outcome::Unknown;
      }
    }
    return proved;
  }

 private:
  const Problem& problem_;
  Work left_;
  const Limits& limits_;
};

std::vector<CellId> restricted_cells(const Problem& problem, const std::vector<SlotId>& slots) {
  std::vector<CellId> cells;
  for (const SlotId slot : slots) {
    std::ranges::copy_if(problem.slots[slot].cells, std::back_inserter(cells),
                         [&](CellId cell) { return problem.cells[cell] != any_letter(problem); });
  }
  std::ranges::sort(cells);
  cells.erase(std::ranges::unique(cells).begin(), cells.end());
  return cells;
}

}  // namespace

Problem part_of(const Problem& problem, const Conflict& part) {
  Problem result{.letter_count = problem.letter_count, .max_shared = problem.max_shared};
  std::map<CellId, CellId> renumbered;
  for (const SlotId id : part.slots) {
    for (CellId& cell : result.slots.emplace_back(problem.slots[id]).cells) {
      cell = renumbered.try_emplace(cell, static_cast<CellId>(renumbered.size())).first->second;
    }
  }
  result.cells.assign(renumbered.size(), any_letter(problem));
  for (const CellId cell : part.cells) {
    if (const auto kept = renumbered.find(cell); kept != renumbered.end())
      result.cells[kept->second] = problem.cells[cell];
  }
  for (const std::size_t index : part.given) result.given.push_back(problem.given[index]);
  return result;
}

// Slots go first, with every given letter in place, so that none can be dropped even in the whole grid's terms.
Conflict find_conflict(const Problem& problem, Work work, const Limits& limits) {
  Conflict conflict{.slots = least_suspect_first(problem, work / 8, limits)};
  conflict.cells = restricted_cells(problem, conflict.slots);
  conflict.given.resize(problem.given.size());
  std::iota(conflict.given.begin(), conflict.given.end(), 0);

  Shrinker shrinker(problem, work, limits);
  const bool minimal = shrinker.shrink(conflict, &Conflict::slots);
  conflict.cells = restricted_cells(problem, conflict.slots);
  shrinker.shrink(conflict, &Conflict::given);
  shrinker.shrink(conflict, &Conflict::cells);
  std::ranges::sort(conflict.slots);
  conflict.minimal = minimal;
  return conflict;
}

}  // namespace gridwright::fill
