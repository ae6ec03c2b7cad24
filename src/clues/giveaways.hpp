#pragma once

#include <map>
#include <set>
#include <string>

#include "base/alphabet.hpp"
#include "words/stems.hpp"

namespace gridwright {

/// Finds a puzzle's answers in the text of its clues.
class Giveaways {
 public:
  explicit Giveaways(const Language& language) : alphabet_(language), stems_(language) {}

  /// Answers are numbered from 0, as they are added.
  void add(const std::string& grid_form, std::string_view spelling);
  /// Those that the text holds, as they are or in another form: EATING gives EATS away.
  std::set<std::size_t> in(std::string_view plain) const;
  /// Whether it is a word such as THE, which nobody notices.
  bool is_small(std::string_view answer) const { return stems_.is_small_word(answer); }

 private:
  Alphabet alphabet_;
  Stems stems_;
  std::size_t count_ = 0;
  std::multimap<std::string, std::size_t> by_letters_, by_root_;
};

}  // namespace gridwright
