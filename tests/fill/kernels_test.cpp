#include "fill/engine/kernels.hpp"

#include <gtest/gtest.h>

#include "base/random.hpp"
#include "fill/engine/problem.hpp"

namespace gridwright::fill {
namespace {

/// Random words and rules, and what any kernel must make of them.
struct Trial {
  explicit Trial(Random& random) {
    const auto length = static_cast<std::size_t>(random.chance(0.8) ? random.between(1, 16) : random.between(17, 64));
    const int letters = random.pick(std::vector{2, 26, 32, 33, 64});
    shape = {chunks_for(length), random.chance(0.5), letters > 32};
    size = static_cast<std::uint32_t>(random.chance(0.7) ? random.between(1, 40) : random.between(41, 300));
    floor = shape.scored ? Merit{random.between(-3, 1), random.between(-3, 1)} : kAnyMerit;

    allowed.assign(length + 1, ~LetterSet{0} >> (64 - letters));
    allowed[length] = only(0);
    for (int narrowed = random.between(0, 3); narrowed > 0; --narrowed) allowed[random.below(length)] &= random.next();
    for (std::size_t p = 0; p < shape.chunks * kChunkLetters; ++p)
      cells.push_back(static_cast<CellId>(std::min(p, length)));

    planes.assign(pitch_for(size) * shape.planes(), kNoWord);
    kept.resize(shape.planes());
    supported.resize(cells.size());
    for (std::size_t word = 0; word < size; ++word) {
      Letters spelled(cells.size());
      for (std::size_t p = 0; p < length; ++p) spelled[p] = static_cast<LetterId>(random.below(letters));
      add(word, spelled, {random.between(-3, 3), random.between(-3, 3)});
    }
  }

  void add(std::size_t word, const Letters& spelled, Merit merit) {
    std::vector<Chunk> chunks(shape.chunks);
    bool fits = merit.score >= floor.score && merit.worth >= floor.worth;
    for (std::size_t p = 0; p < spelled.size(); ++p) {
      chunks[p / kChunkLetters] |= Chunk{spelled[p]} << (p % kChunkLetters * 8);
      fits &= (allowed[cells[p]] & only(spelled[p])) != 0;
    }
    chunks.push_back(std::bit_cast<Chunk>(merit));
    for (std::size_t c = 0; c < shape.planes(); ++c) {
      planes[c * pitch_for(size) + word] = chunks[c];
      if (fits) kept[c].push_back(chunks[c]);
    }
    for (std::size_t p = 0; fits && p < spelled.size(); ++p) supported[p] |= only(spelled[p]);
  }

  WordShape shape;
  std::uint32_t size;
  Merit floor;
  std::vector<LetterSet> allowed, supported;
  std::vector<CellId> cells;
  std::vector<Chunk> planes;
  std::vector<std::vector<Chunk>> kept;
};

void check(KernelSet kernels, const Trial& trial) {
  constexpr Chunk kGuard = 0x1234;
  std::vector<Chunk> out(room_for(trial.size, trial.shape.planes()) + 1, kGuard);
  std::vector<LetterSet> supported(trial.cells.size());
  const Filtered filtered =
      filter_kernel(kernels, trial.shape)({trial.planes.data(), trial.size}, trial.shape.chunks, trial.allowed.data(),
                                          trial.cells.data(), trial.floor, out.data(), supported.data());
  ASSERT_EQ(out.back(), kGuard);
  ASSERT_EQ(filtered.size, trial.kept[0].size());
  if (filtered.size == 0) return;

  std::vector<Chunk> planes;
  for (const std::vector<Chunk>& plane : trial.kept) {
    planes.insert(planes.end(), plane.begin(), plane.end());
    planes.resize(pitch_for(planes.size()), kNoWord);
  }
  out.resize(planes.size());
  ASSERT_EQ(out, planes);
  ASSERT_EQ(supported, trial.supported);
  for (std::size_t p = 0; p < supported.size(); ++p) {
    ASSERT_EQ(filtered.narrowed >> p & 1, supported[p] != trial.allowed[trial.cells[p]]) << "position " << p;
  }
}

TEST(Kernels, EachKeepsJustTheWordsThatFitAndFindsTheirLetters) {
  Random random(1);
  for (int number = 0; number < 2000; ++number) {
    const Trial trial(random);
    for (const KernelSet kernels : usable_kernels()) {
      ASSERT_NO_FATAL_FAILURE(check(kernels, trial)) << name_of(kernels) << ", trial " << number;
    }
  }
}

}  // namespace
}  // namespace gridwright::fill
