#pragma once

#include "base/alphabet.hpp"

namespace gridwright {

/// The most letters of any alphabet, since a LetterId is a byte. Whatever uses a LetterSet takes only kMaxLetters.
inline constexpr int kMaxGridLetters = 250;

/// Throws if a LetterSet can't hold the alphabet, as word lists, patterns and the filler need.
void require_letter_sets(const Alphabet& alphabet);

/// The size of a table with a place for each letter of these words.
inline int letter_room(std::span<const Letters> words) {
  int room = 1;
  for (const Letters& word : words) {
    for (const LetterId letter : word) room = letter < room ? room : letter + 1;
  }
  return room;
}

}  // namespace gridwright
