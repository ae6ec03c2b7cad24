#pragma once

#include <array>

#include "fill/engine/problem.hpp"

namespace gridwright::fill {

/// How common each letter is in a problem's words. From it a board guesses how many words a slot would lose along
/// with some letters, without looking at the words.
class LetterWeights {
 public:
  explicit LetterWeights(const Problem& problem);

  /// Above 0 for any set that is not empty.
  float operator()(LetterSet letters) const {
    const float low = four_bytes(0, letters);
    return letters >> 32 == 0 ? low : low + four_bytes(4, letters >> 32);
  }

 private:
  float four_bytes(std::size_t first, LetterSet set) const {
    return (by_byte_[first][set & 255] + by_byte_[first + 1][set >> 8 & 255]) +
           (by_byte_[first + 2][set >> 16 & 255] + by_byte_[first + 3][set >> 24 & 255]);
  }

  std::array<std::array<float, 256>, 8> by_byte_{};
};

}  // namespace gridwright::fill
