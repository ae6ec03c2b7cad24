#include "fill/search/polisher.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace gridwright::fill {
namespace {

constexpr double kFirstPatchSize = 40;
constexpr std::uint64_t kFailuresPerPatch = 200;
/// The patch grows or shrinks until this share of refills run to their end. Mostly giving up did better than
/// mostly finishing.
constexpr double kFinishedShare = 0.3;
/// A refill may lose up to this many times the range of scores, which lets the search leave a local best.
constexpr double kTolerance = 0.7;
constexpr float kPatchWeightKept = 0.8F;

/// One restriction for each letter that `cells` have and `covered` lacks.
void hold_letters(const Solution& solution, std::span<const CellId> cells, LetterSet covered,
                  std::vector<Restriction>& held) {
  for (const CellId cell : cells) {
    if ((covered & only(solution[cell])) != 0) continue;
    covered |= only(solution[cell]);
    held.push_back({cell, only(solution[cell])});
  }
}

}  // namespace

std::vector<Restriction> hold_wishes(const Problem& problem, const Goal& goal, const RatedFill& fill) {
  std::vector<Restriction> held;
  std::vector<CellId> cells;
  for (std::size_t slot = 0; slot < problem.slots.size(); ++slot) {
    if (!problem.slots[slot].wanted) continue;
    for (const CellId cell : problem.slots[slot].cells) {
      cells.push_back(cell);
      if (is_preferred(fill.merits[slot])) held.push_back({cell, only(fill.solution[cell])});
    }
  }
  if (goal.pangram) hold_letters(fill.solution, cells, 0, held);
  return held;
}

Polisher::Polisher(Problem problem, RatedFill fill, const Goal& goal, const Style& style, Incumbent& incumbent,
                   std::uint64_t seed)
    : board_(std::move(problem)),
      chooser_(board_, style, seed),
      goal_(goal),
      style_(style),
      incumbent_(incumbent),
      fill_(std::move(fill)),
      patch_size_(kFirstPatchSize) {
  [[maybe_unused]] const bool has_a_fill = board_.start();
  assert(has_a_fill);
  for (SlotId slot = 0; slot < board_.slot_count(); ++slot) {
    const Slot& shape = board_.problem().slots[slot];
    if (!shape.wanted) continue;
    wanted_.push_back(slot);
    ceiling_ += board_.merit(slot).worth;
    score_range_ = std::max(score_range_, shape.words->highest().score - shape.words->lowest().score);
  }
}

SlotId Polisher::pick_weak_slot() {
  SlotId weakest = chooser_.random().pick(wanted_);
  // Slots that are already at their best are mostly passed over.
  for (int tries = 0; tries < 8 && fill_.merits[weakest].worth >= board_.merit(weakest).worth; ++tries) {
    weakest = chooser_.random().pick(wanted_);
  }
  return weakest;
}

std::vector<char> Polisher::patch_around(SlotId slot) {
  Random& random = chooser_.random();
  const auto size = static_cast<std::size_t>(patch_size_ * (0.5 + random.unit()));
  std::vector<char> patch(board_.cell_count(), size >= board_.cell_count());
  std::vector<CellId> cells;
  for (std::size_t tries = 0; tries == 0 || (!cells.empty() && cells.size() < size && tries < 20 * size); ++tries) {
    for (const CellId cell : board_.cells(slot)) {
      if (!std::exchange(patch[cell], true)) cells.push_back(cell);
    }
    if (!cells.empty()) slot = random.pick(board_.links(random.pick(cells))).slot;
  }
  return patch;
}

std::vector<Restriction> Polisher::hold_outside(const std::vector<char>& patch) {
  std::vector<Restriction> held;
  for (CellId cell = 0; cell < board_.cell_count(); ++cell) {
    if (!patch[cell]) held.push_back({cell, only(fill_.solution[cell])});
  }
  if (!goal_.pangram) return held;
  LetterSet outside = 0;
  std::vector<CellId> inside;
  for (const SlotId slot : wanted_) {
    for (const CellId cell : board_.cells(slot)) {
      if (patch[cell]) inside.push_back(cell);
      outside |= patch[cell] ? 0 : only(fill_.solution[cell]);
    }
  }
  chooser_.random().shuffle(inside);
  hold_letters(fill_.solution, inside, outside, held);
  return held;
}

// The bound is every slot at its best. A word that falls short of its slot's best by more than the slack is out.
bool Polisher::can_reach(std::span<const SlotId> slots, std::int64_t target) {
  for (bool narrowed = true; narrowed;) {
    std::int64_t slack = -target;
    for (const SlotId slot : slots) slack += board_.merit(slot).worth;
    board_.add_work(4 * slots.size());
    if (slack < 0) return false;
    const auto too_poor = std::ranges::find_if(slots, [&](SlotId slot) {
      return board_.merit(slot, board_.words(slot).size - 1).worth < board_.merit(slot).worth - slack;
    });
    narrowed = too_poor != slots.end();
    if (narrowed && !board_.raise_floor(*too_poor, static_cast<int>(board_.merit(*too_poor).worth - slack))) {
      chooser_.note_failure();
      return false;
    }
  }
  return true;
}

/// Moves to the best fill found that is worth `target` or more. Returns whether the search ran to its end.
bool Polisher::refill(const std::vector<Restriction>& restrictions, std::int64_t target, const Limits& limits) {
  const Board::Mark root = board_.mark();
  bool finished = true;
  if (board_.restrict(restrictions)) {
    std::vector<SlotId> open;
    std::int64_t settled = 0;
    for (const SlotId slot : wanted_) {
      if (!board_.is_solved(slot)) open.push_back(slot);
      settled += board_.is_solved(slot) ? board_.merit(slot).worth : 0;
    }
    chooser_.fade(kPatchWeightKept);
    Descent descent(board_, chooser_, style_, open_slots(board_));
    const std::function<bool()> prune = [&] { return can_reach(open, target - settled); };
    Descent::Stop stop;
    while ((stop = descent.run(kFailuresPerPatch, kUnlimitedWork, limits, prune)) == Descent::Stop::Solved) {
      RatedFill found{board_.solution()};
      for (SlotId slot = 0; slot < board_.slot_count(); ++slot) found.merits.push_back(board_.merit(slot));
      found.quality = quality_of(board_.problem(), goal_, found, fill_.quality.distinct_stems);
      target = found.quality.worth + 1;
      incumbent_.offer(found);
      if (found.quality.letters > fill_.quality.letters || found.quality.preferred >= fill_.quality.preferred) {
        fill_ = std::move(found);
      }
    }
    finished = stop == Descent::Stop::Exhausted && !descent.was_cut_short();
  }
  board_.undo(root);
  board_.add_work(20 * board_.cell_count());
  return finished;
}

bool Polisher::polish(const Limits& limits) {
  if (fill_.quality.worth >= ceiling_) return true;
  const std::vector<Restriction> held = hold_outside(patch_around(pick_weak_slot()));
  const auto tolerance = static_cast<std::int64_t>(kTolerance * chooser_.random().unit() * score_range_);
  const bool finished = refill(held, fill_.quality.worth + (held.empty() ? 1 : -tolerance), limits);
  constexpr double kStep = 0.03, kSmallestPatch = 4;
  patch_size_ *= 1 + kStep * ((finished ? 1 : 0) - kFinishedShare);
  patch_size_ = std::clamp(patch_size_, kSmallestPatch, kSmallestPatch + board_.cell_count());
  return finished && held.empty();
}

/// A missing letter at one of the slot's cells, or else one of its preferred words; nothing if none fits.
std::vector<Restriction> Polisher::wish_for(SlotId slot) {
  Random& random = chooser_.random();
  const std::span<const CellId> cells = board_.cells(slot);
  const LetterSet missing = goal_.pangram ? ~letters_used(board_.problem(), fill_.solution) : 0;
  const CellId cell = random.pick(cells);
  if ((board_.letters(cell) & missing) != 0) return {{cell, missing}};

  const PackedWords words = board_.words(slot);
  std::size_t preferred = 0;
  while (preferred < words.size && is_preferred(board_.merit(slot, preferred))) ++preferred;
  if (preferred == 0 || is_preferred(fill_.merits[slot])) return {};
  const std::size_t word = random.below(preferred);
  std::vector<Restriction> wish;
  wish.reserve(cells.size());
  for (std::size_t position = 0; position < cells.size(); ++position) {
    wish.push_back({cells[position], only(words.letter(word, position))});
  }
  return wish;
}

bool Polisher::force_wish(const Limits& limits) {
  for (std::size_t tries = 0; tries < 20 * wanted_.size(); ++tries) {
    const SlotId slot = chooser_.random().pick(wanted_);
    const std::vector<Restriction> wish = wish_for(slot);
    if (wish.empty()) continue;
    std::vector<Restriction> held = hold_outside(patch_around(slot));
    held.insert(held.end(), wish.begin(), wish.end());
    // A new letter is worth any loss of score. A preferred word may replace another, which keeps the search moving.
    const bool for_letter = wish.size() < board_.cells(slot).size();
    const std::int64_t tolerance = 4 * std::int64_t{score_range_};
    refill(held, for_letter ? std::numeric_limits<std::int64_t>::min() / 2 : fill_.quality.worth - tolerance, limits);
    return true;
  }
  return false;
}

}  // namespace gridwright::fill
