#pragma once

#include <array>
#include <optional>
#include <vector>

#include "base/random.hpp"
#include "fill/search/style.hpp"

namespace gridwright::fill {

/// About how much branching on this cell costs: over its letters, the product of its slots' counts.
float branching_cost(Board& board, CellId cell);

/// Picks a search's next guess, and learns from its dead ends where the grid is hard.
class Chooser {
 public:
  /// Both must outlive it.
  Chooser(Board& board, const Style& style, std::uint64_t seed);

  /// A cell and one letter for it, from among these slots; nothing once they are all solved.
  std::optional<Restriction> guess(std::span<const SlotId> slots);
  /// Learns from the board's last failure.
  void note_failure();
  /// Keeps this share of what was learned.
  void fade(float kept);

  /// From now on each cell tries its letter in `solution` first.
  void lean_towards(const Solution& solution);
  /// As lean_towards, for the board's present letters, except near the latest dead ends.
  void keep_what_went_well();
  void lean_nowhere();
  /// Whether a search that restarts has been stuck for so long that it should vary its guesses more.
  bool is_restless() const;

  /// For each slot, 1 plus its faded failures.
  std::vector<float>& weights() { return weights_; }
  Random& random() { return random_; }

 private:
  static constexpr LetterId kNoLetter = 0xFF;

  /// Another slot, and the cell where it meets this one.
  struct Crossing {
    CellId cell;
    SlotId slot;
  };

  std::optional<SlotId> choose_slot(std::span<const SlotId> slots);
  float crossing_weight(SlotId slot, CellId cell) const;
  CellId choose_cell(SlotId slot);
  LetterId choose_letter(CellId cell);
  std::array<double, kMaxLetters> styled_counts(Link link);

  Board& board_;
  const Style& style_;
  Random random_;
  std::vector<std::vector<Crossing>> crossings_;  // for each slot
  std::vector<float> weights_;
  std::vector<std::uint64_t> last_failures_;
  std::uint64_t failures_ = 0;
  bool restarted_ = false;
  Letters leanings_;
};

}  // namespace gridwright::fill
