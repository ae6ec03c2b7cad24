#pragma once

#include <optional>
#include <string>
#include <vector>

#include "words/list_stack.hpp"

namespace gridwright {

/// A word must fit all that is set.
struct WordQuery {
  /// As words/pattern.hpp reads it.
  std::string pattern;
  /// Tried on the grid form.
  std::string regex;
  /// The word uses all of these letters. A ? is a blank.
  std::string anagram;
  /// The word uses some of these letters. A ? is a blank.
  std::string sub_anagram;
  int min_length = 1, max_length = kMaxWordLength;
  int min_score = -kMaxScore, max_score = kMaxScore;
  /// If empty, those up to the level in force.
  std::vector<int> ratings;
  std::vector<WordStatus> statuses{WordStatus::Validated, WordStatus::Unvalidated};

  /// Any word at all, whatever its rating and status.
  static WordQuery everything();
};

/// Where a word is in its stack.
struct WordHit {
  int score = 0;
  std::uint32_t index = 0;
  std::uint8_t layer = 0, length = 0;
};

/// Best first, then shortest, then in the order of the alphabet. Throws on a bad pattern or expression.
std::vector<WordHit> search(const ListStack& stack, const WordQuery& query);

enum class WordOrder { Score, Alphabet, Length };
void sort_hits(std::vector<WordHit>& hits, const ListStack& stack, WordOrder order);

std::vector<ListedWord> words_at(const ListStack& stack, std::span<const WordHit> hits);

}  // namespace gridwright
