#include "words/word_list.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include "base/interruption.hpp"

namespace gridwright {

namespace {

template <typename Integer>
std::uint64_t load(const LetterId* from) {
  Integer value;
  std::memcpy(&value, from, sizeof value);
  return value;
}

/// A bit for each value of a hash's low bits.
class HashBits {
 public:
  explicit HashBits(std::size_t bits) : blocks_(std::bit_ceil(bits / 64 + 1)), mask_(blocks_.size() - 1) {}
  bool has(std::uint64_t hash) const { return (blocks_[hash / 64 & mask_] >> hash % 64 & 1) != 0; }
  void add(std::uint64_t hash) { blocks_[hash / 64 & mask_] |= std::uint64_t{1} << hash % 64; }

 private:
  std::vector<std::uint64_t> blocks_;
  std::size_t mask_;
};

}  // namespace

std::uint64_t hash_letters(WordView letters) {
  const LetterId* const first = letters.data();
  const std::size_t size = letters.size();
  std::uint64_t hash = 0;
  const auto mix = [&](std::uint64_t value) {
    hash = (hash ^ value) * 0x9E3779B97F4A7C15;
    hash ^= hash >> 32;
  };
  // The last load may overlap the one before.
  for (std::size_t at = 0; at + 8 < size; at += 8) mix(load<std::uint64_t>(first + at));
  if (size >= 8) {
    mix(load<std::uint64_t>(first + size - 8));
  } else if (size >= 4) {
    mix(load<std::uint32_t>(first) << 32 | load<std::uint32_t>(first + size - 4));
  } else if (size > 0) {
    mix(std::uint64_t{first[0]} << 16 | std::uint64_t{first[size / 2]} << 8 | first[size - 1]);
  }
  mix(size);
  return hash;
}

std::uint32_t WordList::keep_spelling(std::string_view spelling) {
  const auto start = static_cast<std::uint32_t>(spellings_.size());
  spellings_.append(spelling).push_back('\0');
  return start;
}

std::size_t WordList::drop_repeats(std::size_t length) {
  const auto compare = [&](std::size_t a, std::size_t b) {
    return std::memcmp(letters(length, a).data(), letters(length, b).data(), length);
  };
  // Most lists are sorted, which proves that they have no repeats at a third of the cost of hashing.
  const std::size_t total = count(length);
  std::size_t sorted = 1;
  while (sorted < total && compare(sorted - 1, sorted) < 0) ++sorted;
  if (sorted >= total) return 0;

  // A bit for each hash fits in the cache, and clears nine words in ten of being repeated.
  HashBits once(16 * total), twice(16 * total);
  std::size_t suspects = 0;
  for (std::size_t index = 0; index < total; ++index) {
    const std::uint64_t hash = hash_letters(letters(length, index));
    if (once.has(hash)) {
      twice.add(hash);
      suspects += 2;
    }
    once.add(hash);
  }

  Group& group = groups_[length];
  std::vector<std::uint32_t> seen(std::bit_ceil(2 * suspects + 1));  // a kept word's index plus one
  std::size_t kept = 0, conflicts = 0;
  for (std::size_t index = 0; index < total; ++index) {
    if (const std::uint64_t hash = hash_letters(letters(length, index)); twice.has(hash)) {
      std::size_t at = hash >> 32 & (seen.size() - 1);
      while (seen[at] != 0 && compare(seen[at] - 1, index) != 0) at = (at + 1) & (seen.size() - 1);
      if (seen[at] != 0) {
        conflicts += score(length, seen[at] - 1) != score(length, index);
        continue;
      }
      seen[at] = static_cast<std::uint32_t>(kept + 1);
    }
    if (kept != index) {
      std::memcpy(&group.letters[kept * length], &group.letters[index * length], length);
      group.details[kept] = group.details[index];
    }
    ++kept;
  }
  group.letters.resize(kept * length);
  group.details.resize(kept);
  return conflicts;
}

std::size_t WordList::drop_repeats() {
  std::size_t conflicts = 0;
  for (std::size_t length = 1; length < groups_.size(); ++length) {
    interruption_point();
    conflicts += drop_repeats(length);
  }
  return conflicts;
}

void WordList::override_with(WordList later) {
  const WordList earlier = std::exchange(*this, std::move(later));
  if (earlier.size() == 0) return;
  for (std::size_t length = 1; length < groups_.size(); ++length) {
    for (std::size_t index = 0; index < earlier.count(length); ++index) {
      const Word old = earlier.word(length, index);
      add(old.letters, old.score, old.spelling);
    }
  }
  drop_repeats();
}

std::size_t WordList::size() const {
  std::size_t total = 0;
  for (const Group& group : groups_) total += group.details.size();
  return total;
}

std::size_t WordList::longest() const {
  std::size_t length = kMaxWordLength;
  while (length > 0 && count(length) == 0) --length;
  return length;
}

Word WordList::word(std::size_t length, std::size_t index) const {
  const Details& details = groups_[length].details[index];
  return {letters(length, index), details.score, spellings_.c_str() + details.spelling};
}

std::optional<Word> WordList::find(WordView wanted) const {
  for (std::size_t index = 0; index < count(wanted.size()); ++index) {
    if (std::ranges::equal(letters(wanted.size(), index), wanted)) return word(wanted.size(), index);
  }
  return std::nullopt;
}

}  // namespace gridwright
