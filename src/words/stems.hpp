#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/language.hpp"

namespace gridwright {

/// What inflections of a word have in common: EATS, EATING and EATER all give "eat". It goes by rule (Snowball), so
/// it misses ATE and joins a few strangers, such as CORN and CORNER. In a language without rules a word is its own
/// stem.
std::string stem_of(std::string_view word, std::string_view language_tag);

/// Rules cut short words down to what strangers share.
inline constexpr std::size_t kShortestStem = 3;

/// Stems, corrected by the language's table of exceptions. Threads may share one.
class Stems {
 public:
  explicit Stems(const Language& language);

  /// As stem_of, but ATE gives that of EAT, INSANE that of SANE, and CORNER its own.
  std::string root(std::string_view word) const;
  /// Its root, and for a compound such as SEASHORE, those of its parts too.
  std::vector<std::string> roots(std::string_view word) const;
  /// Too common for its repetition to be noticed, as THE is.
  bool is_small_word(std::string_view word) const;

 private:
  std::string root(const std::string& small, int depth) const;

  std::string tag_;
  std::string_view exceptions_, small_words_;
};

}  // namespace gridwright
