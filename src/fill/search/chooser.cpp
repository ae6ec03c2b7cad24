#include "fill/search/chooser.hpp"

#include <algorithm>
#include <cmath>

namespace gridwright::fill {
namespace {

/// Letters are tried by falling promise, each promise raised at random by up to this share.
constexpr float kNoise = 0.5F;
/// The most promising letters have been tried and tried again by this many dead ends, so luck then counts for more.
/// A large grid meets more of them without being stuck.
constexpr std::uint64_t kFailuresUntilRestless = 5000, kFailuresPerSlot = 50;
constexpr float kRestlessNoise = 8;
/// The dead ends that count as the latest.
constexpr std::uint64_t kRecentFailures = 50;
/// The chance that clearing round them spreads by one more crossing.
constexpr double kWiden = 0.3;
constexpr float kTiny = 1e-6F;

}  // namespace

float branching_cost(Board& board, CellId cell) {
  const std::span<const Link> links = board.links(cell);
  // Deciding an unchecked cell tells no other slot anything.
  if (links.size() < 2) return 1e20F;
  const LetterCounts first = board.count_letters(links[0]), second = board.count_letters(links[1]);
  float cost = 0;
  for (LetterSet left = board.letters(cell); left != 0; left &= left - 1) {
    cost += first[first_letter(left)] * second[first_letter(left)];
  }
  board.add_work(30);
  return cost;
}

Chooser::Chooser(Board& board, const Style& style, std::uint64_t seed)
    : board_(board),
      style_(style),
      random_(seed),
      crossings_(board.slot_count()),
      weights_(board.slot_count(), 1),
      last_failures_(board.slot_count()),
      leanings_(board.cell_count(), kNoLetter) {
  for (SlotId slot = 0; slot < board.slot_count(); ++slot) {
    for (const CellId cell : board.cells(slot)) {
      for (const Link link : board.links(cell)) {
        if (link.slot != slot) crossings_[slot].push_back({cell, link.slot});
      }
    }
  }
}

std::optional<Restriction> Chooser::guess(std::span<const SlotId> slots) {
  const std::optional<SlotId> slot = choose_slot(slots);
  if (!slot) return std::nullopt;
  const CellId cell = choose_cell(*slot);
  return Restriction{cell, only(choose_letter(cell))};
}

float Chooser::crossing_weight(SlotId slot, CellId cell) const {
  float total = 0;
  for (const Link link : board_.links(cell)) total += link.slot == slot ? 0 : weights_[link.slot];
  return total;
}

// A crossing that keeps emptying slots is where the grid is hard, so fill near it first
// (dom/wdeg, Boussemart et al. 2004).
std::optional<SlotId> Chooser::choose_slot(std::span<const SlotId> slots) {
  const bool longest_first = style_.long_word_bias > 0 && random_.chance(style_.long_word_bias);
  std::optional<SlotId> best;
  std::pair<std::size_t, float> best_rank{0, 0};
  std::size_t cells_seen = 0;
  for (const SlotId slot : slots) {
    if (board_.is_solved(slot)) continue;
    float weight = kTiny;
    for (const auto [cell, other] : crossings_[slot]) {
      weight += static_cast<float>(!is_decided(board_.letters(cell))) * weights_[other];
    }
    cells_seen += board_.cells(slot).size();
    const float root = std::sqrt(board_.room(slot) + 1);
    const std::pair rank{longest_first ? board_.cells(slot).size() : 0, weight / root};
    if (!best || rank > best_rank) {
      best = slot;
      best_rank = rank;
    }
  }
  board_.add_work(slots.size() + 3 * cells_seen);
  return best;
}

CellId Chooser::choose_cell(SlotId slot) {
  std::optional<CellId> best;
  float cheapest = 0;
  for (const CellId cell : board_.cells(slot)) {
    if (is_decided(board_.letters(cell))) continue;
    const float cost = branching_cost(board_, cell) / (crossing_weight(slot, cell) + kTiny);
    if (!best || cost < cheapest) {
      best = cell;
      cheapest = cost;
    }
  }
  return best.value();
}

// Whole words are weighed, since a few guesses decide a word and most of its letters are never guessed.
std::array<double, kMaxLetters> Chooser::styled_counts(Link link) {
  constexpr std::uint32_t kSample = 1024;
  constexpr double kPerLikeNeighbour = 0.05, kLeastBias = 0.001;
  const PackedWords words = board_.words(link.slot);
  const std::span<const CellId> cells = board_.cells(link.slot);
  const auto is_vowel = [&](LetterId letter) { return (style_.vowels & only(letter)) != 0; };
  std::array<double, kMaxLetters> counts{};
  for (std::size_t word = 0; word < words.size; word += words.size / kSample + 1) {
    double weight = 1;
    for (std::size_t position = 0; position < cells.size(); ++position) {
      const LetterId letter = words.letter(word, position);
      if (!style_.letter_biases.empty()) weight *= std::max<double>(style_.letter_biases[letter], kLeastBias);
      if (style_.vowels != 0 && position > 0 && is_vowel(letter) == is_vowel(words.letter(word, position - 1))) {
        weight *= kPerLikeNeighbour;
      }
    }
    counts[words.letter(word, link.position)] += weight;
    board_.add_work(2 * cells.size());
  }
  return counts;
}

LetterId Chooser::choose_letter(CellId cell) {
  const LetterSet letters = board_.letters(cell);
  if (leanings_[cell] != kNoLetter && (letters & only(leanings_[cell])) != 0) return leanings_[cell];
  const float noise = is_restless() ? kRestlessNoise : kNoise;
  const auto most_promising = [&](const auto& first, const auto& second) {
    LetterId best = first_letter(letters);
    double most = 0;
    for (LetterSet left = letters; left != 0; left &= left - 1) {
      const LetterId letter = first_letter(left);
      const double luck = random_.unit();
      const double promise =
          first[letter] * second[letter] * (style_.adventurous ? luck * luck * luck : 1 + noise * luck);
      if (promise > most) {
        best = letter;
        most = promise;
      }
    }
    return best;
  };
  const Link first = board_.links(cell).front(), second = board_.links(cell).back();
  if (style_.vowels != 0 || !style_.letter_biases.empty())
    return most_promising(styled_counts(first), styled_counts(second));
  return most_promising(board_.count_letters(first), board_.count_letters(second));
}

bool Chooser::is_restless() const {
  return restarted_ && failures_ >= std::max(kFailuresUntilRestless, kFailuresPerSlot * board_.slot_count());
}

void Chooser::note_failure() {
  weights_[board_.failed_slot()] += 1;
  weights_[board_.failure_cause()] += 1;
  last_failures_[board_.failed_slot()] = ++failures_;
}

void Chooser::fade(float kept) {
  for (float& weight : weights_) weight = 1 + (weight - 1) * kept;
}

void Chooser::lean_towards(const Solution& solution) { leanings_ = solution; }
void Chooser::lean_nowhere() { std::ranges::fill(leanings_, kNoLetter); }

// Without this, each restart of a large grid throws away the corners that were already solved.
void Chooser::keep_what_went_well() {
  restarted_ = true;
  for (CellId cell = 0; cell < board_.cell_count(); ++cell) {
    if (is_decided(board_.letters(cell))) leanings_[cell] = first_letter(board_.letters(cell));
  }
  std::vector<char> troubled(board_.slot_count());
  for (SlotId slot = 0; slot < board_.slot_count(); ++slot) {
    troubled[slot] = last_failures_[slot] > 0 && last_failures_[slot] + kRecentFailures > failures_;
  }
  // The cause may lie further out, so now and then the clearing spreads by a crossing or more.
  do {
    for (const std::vector<char> before = troubled; const Slot& slot : board_.problem().slots) {
      if (!before[static_cast<std::size_t>(&slot - board_.problem().slots.data())]) continue;
      for (const CellId cell : slot.cells) {
        leanings_[cell] = kNoLetter;
        for (const Link link : board_.links(cell)) troubled[link.slot] = true;
      }
    }
  } while (random_.chance(kWiden));
}

}  // namespace gridwright::fill
