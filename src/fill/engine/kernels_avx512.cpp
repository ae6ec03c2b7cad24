#include "fill/engine/kernels.hpp"

#if defined(__x86_64__)

#include <immintrin.h>

#include <algorithm>
#include <array>

#include "base/limits.hpp"

#define AVX512 gnu::target("avx512f,avx512bw,avx512dq,avx512vbmi,gfni,bmi2,popcnt")

// g++ 12 warns of the undefined vectors that its own intrinsics start from.
#pragma GCC diagnostic ignored "-Wuninitialized"
#if !defined(__clang__)
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif

namespace gridwright::fill {
namespace {

constexpr std::size_t kLanes = 8;
/// Up to here, noting the letters while filtering beats a second pass over the words kept.
constexpr std::size_t kOnePassWords = 32;

using ByteTable = std::array<std::uint8_t, 64>;

constexpr ByteTable byte_table(auto entry) {
  ByteTable table{};
  for (int at = 0; at < 64; ++at)
    table[static_cast<std::size_t>(at)] = static_cast<std::uint8_t>(entry(at / 8, at % 8));
  return table;
}

/// Gathers one byte of each of eight letter sets, last first, as the matrices of an affine transform.
alignas(64) constexpr ByteTable kToMatrices = byte_table([](int byte, int row) { return 8 * (7 - row) + byte; });
/// Turns what `merge` gives into a letter set for each position.
alignas(64) constexpr ByteTable kToLetterSets = byte_table([](int position, int byte) {
  return byte / 2 * 16 + byte % 2 * 8 + position;
});
/// A letter's bit in each byte of a letter set.
alignas(64) constexpr auto kLetterBits = [] {
  std::array<ByteTable, 8> tables{};
  for (std::size_t letter = 0; letter < 64; ++letter) tables[letter / 8][letter] = 1 << letter % 8;
  return tables;
}();

[[AVX512]] inline __m512i load(const void* from) { return _mm512_loadu_si512(from); }
[[AVX512]] inline __m512i bit_of_each_byte() { return _mm512_set1_epi64(static_cast<long long>(0x8040201008040201)); }
[[AVX512]] inline __mmask8 first_lanes(std::size_t count) {
  return static_cast<__mmask8>(_bzhi_u32(0xFF, static_cast<unsigned>(std::min(count, kLanes))));
}

/// One chunk's eight positions: which letters they allow, and which the words kept have there.
template <bool kWide>
class ChunkLetters {
 public:
  [[AVX512]] void prepare(const LetterSet* allowed, const CellId* cells) {
    const auto at = [&](int p) { return static_cast<long long>(allowed[cells[p]]); };
    allowed_ = _mm512_setr_epi64(at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7));
    // Transposed and inverted, byte n has a bit for each position that forbids letter n.
    const __m512i matrices = _mm512_permutexvar_epi8(load(kToMatrices.data()), allowed_);
    forbidding_ = _mm512_gf2p8affine_epi64_epi8(bit_of_each_byte(), matrices, 0xFF);
#pragma GCC unroll 8
    for (__m512i& seen : seen_) seen = _mm512_setzero_si512();
  }

  /// Those of the lanes whose words fit.
  [[AVX512]] __mmask8 fitting(__mmask8 lanes, __m512i words) const {
    return _mm512_mask_testn_epi64_mask(lanes, _mm512_permutexvar_epi8(words, forbidding_), bit_of_each_byte());
  }

  [[AVX512]] void note(__mmask8 lanes, __m512i words) {
#pragma GCC unroll 8
    for (std::size_t byte = 0; byte < kBytes; ++byte) {
      const __m512i bits = _mm512_permutexvar_epi8(words, load(kLetterBits[byte].data()));
      seen_[byte] = _mm512_mask_or_epi64(seen_[byte], lanes, seen_[byte], bits);
    }
  }

  /// Stores the letters noted, and returns the positions where they are not all that was allowed.
  [[AVX512]] std::uint64_t conclude(LetterSet* supported) const {
    const __m512i low = merge(seen_), high = kWide ? merge(seen_ + kBytes - 4) : _mm512_setzero_si512();
    const __m512i both = _mm512_or_si512(_mm512_shuffle_i64x2(low, high, 0x88), _mm512_shuffle_i64x2(low, high, 0xDD));
    const __m512i sets = _mm512_permutexvar_epi8(load(kToLetterSets.data()), both);
    _mm512_storeu_si512(supported, sets);
    return _mm512_cmpneq_epi64_mask(sets, allowed_);
  }

 private:
  static constexpr std::size_t kBytes = kWide ? 8 : 4;

  /// ORs the eight lanes of each of four vectors down to two.
  [[AVX512]] static __m512i merge(const __m512i* four) {
    const __m512i a = _mm512_or_si512(_mm512_unpacklo_epi64(four[0], four[1]), _mm512_unpackhi_epi64(four[0], four[1]));
    const __m512i b = _mm512_or_si512(_mm512_unpacklo_epi64(four[2], four[3]), _mm512_unpackhi_epi64(four[2], four[3]));
    return _mm512_or_si512(_mm512_shuffle_i64x2(a, b, 0x44), _mm512_shuffle_i64x2(a, b, 0xEE));
  }

  __m512i allowed_, forbidding_, seen_[kBytes];
};

template <std::size_t kChunks, bool kScored, bool kWide, bool kOnePass>
[[AVX512, gnu::always_inline]] inline Filtered filter_in_passes(PackedWords words, const LetterSet* allowed,
                                                                const CellId* cells, Merit floor, Chunk* out,
                                                                LetterSet* supported) {
  constexpr std::size_t kPlanes = kChunks + kScored;
  const std::size_t pitch = pitch_for(words.size), scratch_pitch = pitch + kWordsPerStep;
  ChunkLetters<kWide> letters[kChunks];
#pragma GCC unroll 2
  for (std::size_t c = 0; c < kChunks; ++c) letters[c].prepare(allowed, cells + c * kChunkLetters);

  const __m512i floors = _mm512_set1_epi64(std::bit_cast<long long>(floor));
  std::size_t kept = 0;
  for (std::size_t first = 0; first < words.size; first += kLanes) {
    __mmask8 good = first_lanes(words.size - first);
    __m512i step[kPlanes];
#pragma GCC unroll 3
    for (std::size_t c = 0; c < kPlanes; ++c) step[c] = _mm512_maskz_loadu_epi64(good, words.data + c * pitch + first);
#pragma GCC unroll 2
    for (std::size_t c = 0; c < kChunks; ++c) good = letters[c].fitting(good, step[c]);
    const __m512i merits = step[kPlanes - 1];
    if (kScored) good = _mm512_mask_cmpeq_epi64_mask(good, merits, _mm512_max_epi32(merits, floors));
#pragma GCC unroll 3
    for (std::size_t c = 0; c < kPlanes; ++c) {
      _mm512_storeu_si512(out + c * scratch_pitch + kept, _mm512_mask_compress_epi64(step[c], good, step[c]));
      if (kOnePass && c < kChunks) letters[c].note(good, step[c]);
    }
    kept += static_cast<std::size_t>(_mm_popcnt_u32(good));
  }

  Filtered result{static_cast<std::uint32_t>(kept), 0};
  if (kept == 0) return result;
  const std::size_t kept_pitch = pitch_for(kept);
#pragma GCC unroll 3
  for (std::size_t c = 0; c < kPlanes; ++c) {
    Chunk* const plane = out + c * kept_pitch;
    for (std::size_t first = 0; (c > 0 || !kOnePass) && first < kept; first += kLanes) {
      const __mmask8 lanes = first_lanes(kept - first);
      const __m512i step = _mm512_maskz_loadu_epi64(lanes, out + c * scratch_pitch + first);
      if (c > 0) _mm512_mask_storeu_epi64(plane + first, lanes, step);
      if (!kOnePass && c < kChunks) letters[c].note(lanes, step);
    }
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(plane + kept), _mm256_set1_epi8(-1));
    if (c < kChunks) result.narrowed |= letters[c].conclude(supported + c * kChunkLetters) << (c * kChunkLetters);
  }
  return result;
}

/// Most calls deep in a search come here. One store writes the words and their padding, so the next load needn't wait.
template <bool kWide>
[[AVX512, gnu::always_inline]] inline Filtered filter_one_step(PackedWords words, const LetterSet* allowed,
                                                               const CellId* cells, Chunk* out, LetterSet* supported) {
  ChunkLetters<kWide> letters;
  letters.prepare(allowed, cells);
  const __mmask8 lanes = first_lanes(words.size);
  const __m512i step = _mm512_maskz_loadu_epi64(lanes, words.data);
  const __mmask8 good = letters.fitting(lanes, step);
  _mm512_storeu_si512(out, _mm512_mask_compress_epi64(_mm512_set1_epi8(-1), good, step));
  letters.note(good, step);
  return {static_cast<std::uint32_t>(_mm_popcnt_u32(good)), letters.conclude(supported)};
}

template <std::size_t kChunks, bool kScored, bool kWide>
[[AVX512]] Filtered filter(PackedWords words, std::size_t, const LetterSet* allowed, const CellId* cells, Merit floor,
                           Chunk* out, LetterSet* supported) {
  if (kChunks == 1 && !kScored && words.size <= kLanes)
    return filter_one_step<kWide>(words, allowed, cells, out, supported);
  return words.size <= kOnePassWords
             ? filter_in_passes<kChunks, kScored, kWide, true>(words, allowed, cells, floor, out, supported)
             : filter_in_passes<kChunks, kScored, kWide, false>(words, allowed, cells, floor, out, supported);
}

template <bool kScored, bool kWide>
FilterKernel by_chunks(std::size_t chunks) {
  return chunks == 1 ? filter<1, kScored, kWide> : filter<2, kScored, kWide>;
}

}  // namespace

FilterKernel avx512_filter(WordShape shape) {
  if (!__builtin_cpu_supports("avx512vbmi") || !__builtin_cpu_supports("avx512dq") || !__builtin_cpu_supports("gfni")) {
    return nullptr;
  }
  // Longer words are few, and their letters would not fit in the registers.
  if (shape.chunks > 2) return avx2_filter(shape);
  if (shape.scored) return shape.wide ? by_chunks<true, true>(shape.chunks) : by_chunks<true, false>(shape.chunks);
  return shape.wide ? by_chunks<false, true>(shape.chunks) : by_chunks<false, false>(shape.chunks);
}

}  // namespace gridwright::fill

#else

namespace gridwright::fill {

FilterKernel avx512_filter(WordShape) { return nullptr; }

}  // namespace gridwright::fill

#endif
