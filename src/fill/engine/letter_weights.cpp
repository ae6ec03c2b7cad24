#include "fill/engine/letter_weights.hpp"

#include <set>

namespace gridwright::fill {

LetterWeights::LetterWeights(const Problem& problem) {
  std::array<float, kMaxLetters> weights;
  weights.fill(1);
  std::set<const WordTable*> counted;
  for (const Slot& slot : problem.slots) {
    const WordTable& table = *slot.words;
    if (!counted.insert(&table).second) continue;
    const float share = 1000 / static_cast<float>(table.all().size + 1);
    for (std::size_t position = 0; position < table.length(); ++position) {
      for (LetterId letter = 0; letter < problem.letter_count; ++letter) {
        weights[letter] += share * static_cast<float>(table.frequency(position, letter));
      }
    }
  }
  for (std::size_t byte = 0; byte < by_byte_.size(); ++byte) {
    for (std::size_t bits = 1; bits < 256; ++bits) {
      by_byte_[byte][bits] = by_byte_[byte][bits & (bits - 1)] + weights[8 * byte + first_letter(bits)];
    }
  }
}

}  // namespace gridwright::fill
