#include "words/word_list.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

namespace gridwright {

std::uint64_t hash_letters(WordView letters) {
  std::uint64_t hash = letters.size();
  for (const LetterId letter : letters) hash = std::rotl(hash, 7) ^ letter;
  hash *= 0x9E3779B97F4A7C15;
  return (hash ^ (hash >> 32)) * 0xBF58476D1CE4E5B9 >> 16;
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

  Group& group = groups_[length];
  std::vector<std::uint32_t> seen(std::bit_ceil(2 * total));  // a kept word's index plus one
  std::size_t kept = 0, conflicts = 0;
  for (std::size_t index = 0; index < total; ++index) {
    std::size_t at = hash_letters(letters(length, index)) & (seen.size() - 1);
    while (seen[at] != 0 && compare(seen[at] - 1, index) != 0) at = (at + 1) & (seen.size() - 1);
    if (seen[at] != 0) {
      conflicts += score(length, seen[at] - 1) != score(length, index);
      continue;
    }
    std::memmove(&group.letters[kept * length], &group.letters[index * length], length);
    group.details[kept] = group.details[index];
    seen[at] = static_cast<std::uint32_t>(++kept);
  }
  group.letters.resize(kept * length);
  group.details.resize(kept);
  return conflicts;
}

std::size_t WordList::drop_repeats() {
  std::size_t conflicts = 0;
  for (std::size_t length = 1; length < groups_.size(); ++length) conflicts += drop_repeats(length);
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
