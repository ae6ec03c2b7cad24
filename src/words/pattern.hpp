#pragma once

#include <string_view>
#include <vector>

#include "words/word_list.hpp"

namespace gridwright {

/// A shape of word: letters for themselves, ? . or _ for any letter, * for any run, @ for a vowel, # for a consonant,
/// and [ABC], [A-F] or [^ABC] for a class. A letter that the alphabet lacks matches nothing.
class Pattern {
 public:
  /// Throws on a class that is not closed.
  Pattern(std::string_view text, const Alphabet& alphabet);

  bool fits_length(std::size_t length) const { return runs_.size() == 1 ? length == shortest_ : length >= shortest_; }
  /// The letters that every match starts with.
  const Letters& prefix() const { return prefix_; }

  /// The word's length must fit.
  bool matches(WordView word) const {
    const Run &head = runs_.front(), &tail = runs_.back();
    if (!run_at(tail, word.data() + word.size() - tail.size())) return false;
    return runs_.size() == 1 || (run_at(head, word.data()) && (runs_.size() == 2 || matches_middle(word)));
  }
  /// The first that matches, from `index` on, of words of a fitting length that lie end to end; or else their number.
  std::size_t find(WordView words, std::size_t length, std::size_t index) const;

 private:
  /// What lies between two stars.
  using Run = std::vector<LetterSet>;

  static bool run_at(const Run& run, const LetterId* letters) {
    // Without a branch for each letter, which would be mispredicted too often.
    LetterSet all = 1;
    for (std::size_t at = 0; at < run.size(); ++at) all &= run[at] >> (letters[at] % kMaxLetters);
    return all != 0;
  }
  bool matches_middle(WordView word) const;

  std::vector<Run> runs_;
  std::size_t shortest_ = 0;
  Letters prefix_;
  /// Letters that are spelled out between the first star and the last.
  Letters needed_;
  /// For each letter, the places that it fits among those of the runs between the first star and the last.
  std::array<std::uint64_t, kMaxLetters> middle_fits_{};
  /// The last place of each of those runs, and of them all.
  std::uint64_t run_ends_ = 0, middle_end_ = 0;
};

/// What a search box means: its text as a pattern, or if that has no wild card, any word that holds it.
std::string anywhere_unless_wild(std::string_view text);

}  // namespace gridwright
