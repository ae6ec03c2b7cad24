#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "words/word_list.hpp"

namespace gridwright {

/// A codeword's entries, each as the codes of its cells. Codes run from 0 to kMaxLetters - 1.
using CodewordEntries = std::vector<std::vector<int>>;
/// The letter of each code, where it is known. It has kMaxLetters places.
using CodeKey = std::vector<std::optional<LetterId>>;

struct CodewordSolutions {
  std::vector<CodeKey> keys;
  /// False if the work ran out first, so that there may be more.
  bool complete = true;
  std::int64_t steps = 0;
  bool unique() const { return complete && keys.size() == 1; }
};

/// Finds the keys that give different codes different letters, and make every entry a word.
class CodewordSolver {
 public:
  /// Gathers the words that fit each entry's repeated letters. `own_answers`, if given, has one for each entry, which
  /// may stand there even if the list lacks it.
  CodewordSolver(CodewordEntries entries, const WordList& words, const std::vector<Letters>& own_answers = {});

  /// Stops at `max_solutions`, or when it has looked at `max_steps` words.
  CodewordSolutions solve(const CodeKey& starters, std::size_t max_solutions = 2,
                          std::int64_t max_steps = 500'000'000) const;

 private:
  class Search;
  /// Each entry's different codes, and for each word that fits, their letters.
  CodewordEntries codes_;
  std::vector<Letters> candidates_;
};

}  // namespace gridwright
