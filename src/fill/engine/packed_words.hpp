#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>

#include "base/alphabet.hpp"

namespace gridwright::fill {

using CellId = std::uint32_t;
using SlotId = std::uint32_t;

/// Eight letters of a word, a byte each, the first in the lowest byte. Letters past the word's end are 0.
using Chunk = std::uint64_t;
inline constexpr std::size_t kChunkLetters = 8;
/// Pads a plane. No cell allows it, so the kernels need no loop for the last few words.
inline constexpr Chunk kNoWord = ~Chunk{0};
/// How many words a kernel takes in one step.
inline constexpr std::size_t kWordsPerStep = 4;

constexpr std::size_t chunks_for(std::size_t length) { return (length + kChunkLetters - 1) / kChunkLetters; }
/// Chunks from one plane to the next.
constexpr std::size_t pitch_for(std::size_t words) { return (words + kWordsPerStep - 1) & ~(kWordsPerStep - 1); }
/// Chunks that a kernel may write to when it filters this many words.
constexpr std::size_t room_for(std::size_t words, std::size_t planes) {
  return (pitch_for(words) + kWordsPerStep) * planes;
}

/// What a word is worth to a search: its score, raised if the word is wanted and lowered if it is not.
struct Merit {
  std::int32_t score = 0, worth = 0;
};
/// As a floor, it lets every word pass.
inline constexpr Merit kAnyMerit{std::numeric_limits<std::int32_t>::min(), std::numeric_limits<std::int32_t>::min()};

/// Words of one length, as planes: the first chunk of every word, then the second of every word, and so on.
/// A last plane may follow with each word's Merit.
struct PackedWords {
  const Chunk* data = nullptr;
  std::uint32_t size = 0;

  const Chunk* plane(std::size_t number) const { return data + number * pitch_for(size); }
  Merit merit(std::size_t word, std::size_t chunks) const { return std::bit_cast<Merit>(plane(chunks)[word]); }
  LetterId letter(std::size_t word, std::size_t position) const {
    return static_cast<LetterId>(plane(position / kChunkLetters)[word] >> (position % kChunkLetters * 8));
  }
};

}  // namespace gridwright::fill
