#include "fill/engine/kernels.hpp"

#if defined(__x86_64__)

#include <immintrin.h>

#include <array>

#include "base/limits.hpp"

// Chosen at run time by __builtin_cpu_supports, since target_clones crashes under ThreadSanitizer.
#define AVX2 gnu::target("avx2,popcnt")

namespace gridwright::fill {
namespace {

/// For each choice among four words, the permutation that moves the chosen ones to the front.
alignas(32) constexpr auto kPackToFront = [] {
  std::array<std::array<std::int32_t, 8>, 16> table{};
  for (std::size_t chosen = 0; chosen < table.size(); ++chosen) {
    std::size_t next = 0;
    for (std::int32_t word = 0; word < 4; ++word) {
      if ((chosen >> word & 1) == 0) continue;
      table[chosen][next++] = 2 * word;
      table[chosen][next++] = 2 * word + 1;
    }
  }
  return table;
}();

[[AVX2]] inline __m256i load(const void* from) { return _mm256_loadu_si256(static_cast<const __m256i*>(from)); }
[[AVX2]] inline void store(void* to, __m256i value) { _mm256_storeu_si256(static_cast<__m256i*>(to), value); }
[[AVX2]] inline __m256i bit_of_each_byte() { return _mm256_set1_epi64x(static_cast<long long>(0x8040201008040201)); }

/// Transposes a chunk's eight letter sets: byte n gets a bit for each position that allows letter `first` + n.
[[AVX2]] inline __m256i positions_by_letter(const LetterSet* allowed, const CellId* cells, int first) {
  const __m256i spread = _mm256_setr_epi64x(0, 0x0101010101010101, 0x0202020202020202, 0x0303030303030303);
  __m256i table = _mm256_setzero_si256();
#pragma GCC unroll 8
  for (int p = kChunkLetters - 1; p >= 0; --p) {
    const __m256i set = _mm256_set1_epi32(static_cast<int>(allowed[cells[p]] >> first));
    const __m256i bits = _mm256_and_si256(_mm256_shuffle_epi8(set, spread), bit_of_each_byte());
    table = _mm256_sub_epi8(_mm256_add_epi8(table, table), _mm256_cmpeq_epi8(bits, bit_of_each_byte()));
  }
  return table;
}

/// Looks up 32 letters at once in that table, which a shuffle can hold only sixteen entries of.
template <bool kWide>
struct ChunkTest {
  static constexpr int kParts = kWide ? 4 : 2;
  __m256i parts[kParts];

  [[AVX2]] void prepare(const LetterSet* allowed, const CellId* cells) {
    for (int part = 0; part < kParts; part += 2) {
      const __m256i table = positions_by_letter(allowed, cells, 16 * part);
      parts[part] = _mm256_permute2x128_si256(table, table, 0x00);
      parts[part + 1] = _mm256_permute2x128_si256(table, table, 0x11);
    }
    // Each part holds its difference from the one before, so that the parts that a letter reaches add up to its entry.
    for (int part = kParts - 1; part > 0; --part) parts[part] = _mm256_xor_si256(parts[part], parts[part - 1]);
  }

  /// For each letter, the positions that allow it. A shuffle gives 0 for a negative index, as kNoWord's are.
  [[AVX2]] __m256i look_up(__m256i letters) const {
    __m256i positions = _mm256_shuffle_epi8(parts[0], letters);
#pragma GCC unroll 4
    for (int part = 1; part < kParts; ++part) {
      letters = _mm256_sub_epi8(letters, _mm256_set1_epi8(16));
      positions = _mm256_xor_si256(positions, _mm256_shuffle_epi8(parts[part], letters));
    }
    return positions;
  }
};

/// ORs together the one-hot letters of a plane, and compares them with what was allowed.
template <bool kWide>
[[AVX2]] inline std::uint64_t find_support(const Chunk* plane, std::size_t pitch, const LetterSet* allowed,
                                           const CellId* cells, LetterSet* supported) {
  const __m256i one = _mm256_set1_epi32(1);
  __m256i low = _mm256_setzero_si256(), high = low;
  for (const Chunk* end = plane + pitch; plane < end; plane += kWordsPerStep) {
    __m256i hot[kWordsPerStep];
#pragma GCC unroll 4
    for (std::size_t word = 0; word < kWordsPerStep; ++word) {
      const __m256i letters = _mm256_cvtepu8_epi32(_mm_loadl_epi64(reinterpret_cast<const __m128i*>(plane + word)));
      hot[word] = _mm256_sllv_epi32(one, letters);
      if (kWide) high = _mm256_or_si256(high, _mm256_sllv_epi32(one, _mm256_sub_epi32(letters, _mm256_set1_epi32(32))));
    }
    low = _mm256_or_si256(low, _mm256_or_si256(_mm256_or_si256(hot[0], hot[1]), _mm256_or_si256(hot[2], hot[3])));
  }
  std::uint64_t narrowed = 0;
#pragma GCC unroll 2
  for (int half = 0; half < 2; ++half, cells += 4) {
    __m256i seen = _mm256_cvtepu32_epi64(half == 0 ? _mm256_castsi256_si128(low) : _mm256_extracti128_si256(low, 1));
    if (kWide) {
      const __m128i upper = half == 0 ? _mm256_castsi256_si128(high) : _mm256_extracti128_si256(high, 1);
      seen = _mm256_or_si256(seen, _mm256_slli_epi64(_mm256_cvtepu32_epi64(upper), 32));
    }
    store(supported + 4 * half, seen);
    const auto before = [&](int p) { return static_cast<long long>(allowed[cells[p]]); };
    const __m256i same = _mm256_cmpeq_epi64(seen, _mm256_setr_epi64x(before(0), before(1), before(2), before(3)));
    narrowed |= static_cast<std::uint64_t>(_mm256_movemask_pd(_mm256_castsi256_pd(same)) ^ 15) << (4 * half);
  }
  return narrowed;
}

template <std::size_t kChunks, bool kScored, bool kWide>
[[AVX2]] Filtered filter(PackedWords words, std::size_t any_chunks, const LetterSet* allowed, const CellId* cells,
                         Merit floor, Chunk* out, LetterSet* supported) {
  const std::size_t chunks = kChunks != 0 ? kChunks : any_chunks, planes = chunks + kScored;
  const std::size_t pitch = pitch_for(words.size), scratch_pitch = pitch + kWordsPerStep;
  ChunkTest<kWide> tests[kChunks != 0 ? kChunks : chunks_for(kMaxWordLength)];
#pragma GCC unroll 2
  for (std::size_t c = 0; c < chunks; ++c) tests[c].prepare(allowed, cells + c * kChunkLetters);

  const __m256i floors = _mm256_set1_epi64x(std::bit_cast<long long>(floor));
  Chunk* next = out;
  for (const Chunk *step = words.data, *end = step + pitch; step < end; step += kWordsPerStep) {
    __m256i good = bit_of_each_byte();
#pragma GCC unroll 2
    for (std::size_t c = 0; c < chunks; ++c) good = _mm256_and_si256(good, tests[c].look_up(load(step + c * pitch)));
    if (kScored) good = _mm256_andnot_si256(_mm256_cmpgt_epi32(floors, load(step + chunks * pitch)), good);
    const auto chosen =
        static_cast<unsigned>(_mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(good, bit_of_each_byte()))));
    const __m256i to_front = load(kPackToFront[chosen].data());
#pragma GCC unroll 3
    for (std::size_t c = 0; c < planes; ++c) {
      store(next + c * scratch_pitch, _mm256_permutevar8x32_epi32(load(step + c * pitch), to_front));
    }
    next += _mm_popcnt_u32(chosen);
  }

  Filtered result{static_cast<std::uint32_t>(next - out), 0};
  if (result.size == 0) return result;
  const std::size_t kept_pitch = pitch_for(result.size);
#pragma GCC unroll 3
  for (std::size_t c = 0; c < planes; ++c) {
    Chunk* const scratch = out + c * scratch_pitch;
    store(scratch + result.size, _mm256_set1_epi8(-1));
    if (c < chunks) {
      const std::size_t first = c * kChunkLetters;
      result.narrowed |= find_support<kWide>(scratch, kept_pitch, allowed, cells + first, supported + first) << first;
    }
    for (std::size_t word = 0; c > 0 && word < kept_pitch; word += kWordsPerStep) {
      store(out + c * kept_pitch + word, load(scratch + word));
    }
  }
  return result;
}

template <bool kScored, bool kWide>
FilterKernel by_chunks(std::size_t chunks) {
  if (chunks == 1) return filter<1, kScored, kWide>;
  return chunks == 2 ? filter<2, kScored, kWide> : filter<0, kScored, kWide>;
}

}  // namespace

FilterKernel avx2_filter(WordShape shape) {
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("popcnt")) return nullptr;
  if (shape.scored) return shape.wide ? by_chunks<true, true>(shape.chunks) : by_chunks<true, false>(shape.chunks);
  return shape.wide ? by_chunks<false, true>(shape.chunks) : by_chunks<false, false>(shape.chunks);
}

}  // namespace gridwright::fill

#else

namespace gridwright::fill {

FilterKernel avx2_filter(WordShape) { return nullptr; }

}  // namespace gridwright::fill

#endif
