#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/alphabet.hpp"
#include "base/limits.hpp"

namespace gridwright {

/// What a word without a score gets: ordinary good fill.
inline constexpr int kDefaultScore = 50;
inline constexpr int kMaxScore = 1'000'000;

using WordView = std::span<const LetterId>;

std::uint64_t hash_letters(WordView letters);

struct Word {
  WordView letters;
  int score = 0;
  /// As written, where that has word breaks or accents; otherwise empty.
  std::string_view spelling;
};

class ListStack;

/// Scored words in grid form, grouped by length. The letters belong to whichever Alphabet folded them.
class WordList {
 public:
  /// Takes 1 to kMaxWordLength letters. Call drop_repeats once all are in.
  void add(WordView letters, int score, std::string_view spelling = {}) {
    Group& group = groups_[letters.size()];
    group.letters.insert(group.letters.end(), letters.begin(), letters.end());
    group.details.push_back({score, spelling.empty() ? 0 : keep_spelling(spelling)});
  }
  /// Adds many words of one length, which lie end to end in `letters`: those for whose index `score_of` points at a
  /// score.
  template <typename ScoreOf>
  void add_chosen(std::size_t length, WordView letters, const ScoreOf& score_of) {
    Group& group = groups_[length];
    const std::size_t total = letters.size() / length;
    std::size_t kept = group.details.size();
    group.letters.reserve(group.letters.size() + letters.size());
    group.details.resize(kept + total);
    for (std::size_t index = 0; index < total; ++index) {
      const LetterId* const run = letters.data() + index * length;
      for (const int* score = nullptr; index < total && (score = score_of(index)); ++index) {
        group.details[kept++].score = *score;
      }
      group.letters.insert(group.letters.end(), run, letters.data() + index * length);
    }
    group.details.resize(kept);
  }
  /// Keeps the first of each word. Returns how many of those dropped had another score.
  std::size_t drop_repeats();
  /// Adds the words of `later`, whose scores and spellings win.
  void override_with(WordList later);

  std::size_t size() const;
  std::size_t count(std::size_t length) const { return length < groups_.size() ? groups_[length].details.size() : 0; }
  /// 0 if the list is empty.
  std::size_t longest() const;

  WordView letters(std::size_t length, std::size_t index) const {
    return {groups_[length].letters.data() + index * length, length};
  }
  int score(std::size_t length, std::size_t index) const { return groups_[length].details[index].score; }
  Word word(std::size_t length, std::size_t index) const;
  /// Looks through every word of that length.
  std::optional<Word> find(WordView wanted) const;
  bool has_spellings() const { return spellings_.size() > 1; }

  /// The lists that the words were chosen from, if any. They know the spellings that were dropped.
  std::shared_ptr<const ListStack> source;

 private:
  struct Details {
    std::int32_t score;
    std::uint32_t spelling;  // where it starts in spellings_
  };
  struct Group {
    Letters letters;
    std::vector<Details> details;
  };

  std::uint32_t keep_spelling(std::string_view spelling);
  std::size_t drop_repeats(std::size_t length);

  std::array<Group, kMaxWordLength + 1> groups_;
  std::string spellings_ = std::string(1, '\0');  // each ends in NUL, and the first is empty
};

}  // namespace gridwright
