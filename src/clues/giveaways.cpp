#include "clues/giveaways.hpp"

#include "model/clue_filing.hpp"
#include "words/text_words.hpp"

namespace gridwright {

void Giveaways::add(const std::string& grid_form, std::string_view spelling) {
  by_letters_.emplace(grid_form, count_);
  if (words_of(spelling, Joiners::Split).size() == 1 && !is_small(spelling)) {
    if (std::string root = stems_.root(spelling); root.size() >= kShortestStem)
      by_root_.emplace(std::move(root), count_);
  }
  ++count_;
}

std::set<std::size_t> Giveaways::in(std::string_view plain) const {
  constexpr std::size_t kMostWordsJoined = 5, kShortestJoined = 6;
  std::set<std::size_t> found;
  const auto look_up = [&](const auto& table, const std::string& key) {
    for (auto [at, end] = table.equal_range(key); at != end; ++at) found.insert(at->second);
  };
  std::vector<std::string> words;
  for (const std::string_view word : words_of(plain, Joiners::Split)) {
    words.push_back(grid_form(word, alphabet_));
    if (!is_small(word)) look_up(by_root_, stems_.root(word));
  }
  for (std::size_t start = 0; start < words.size(); ++start) {
    std::string run;
    for (std::size_t at = start; at < std::min(words.size(), start + kMostWordsJoined); ++at) {
      run += words[at];
      // Short words run together by chance: "a to" is no ATO.
      if (at == start || run.size() >= kShortestJoined) look_up(by_letters_, run);
    }
  }
  return found;
}

}  // namespace gridwright
