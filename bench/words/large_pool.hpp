#pragma once

#include <filesystem>

#include "base/random.hpp"
#include "clues/clue_table.hpp"
#include "words/builtin.hpp"
#include "words/search.hpp"

// A pool of a million made-up clues, for the benchmarks of the library and of the studio.
namespace gridwright {

inline std::vector<ListedWord> builtin_by_score() {
  ListStack stack;
  stack.push(builtin_list());
  return words_at(stack, search(stack, {}));
}

inline constexpr int kPoolClues = 1'000'000;

/// Answers and clue words are skewed as real ones are, and come in no order. Each clue has a date and a source.
inline std::string clue_table() {
  const std::vector<ListedWord> words = builtin_by_score();
  const std::vector<std::string> common{"the", "of", "a", "in", "to", "for", "one", "with"};
  Random random(1);
  const auto skewed = [&](std::size_t among) -> const ListedWord& {
    return words[random.below(random.below(random.below(among) + 1) + 1)];
  };
  std::string text = "answer\tclue\tdate\tsource\n";
  for (int row = 0; row < kPoolClues; ++row) {
    text += skewed(words.size()).answer + "\t";
    for (int left = random.between(3, 7); left > 0; --left)
      text += (random.chance(0.3) ? random.pick(common) : skewed(60'000).spelling) + " ";
    text += "\t" + std::to_string(random.between(1990, 2024)) + "-01-15\tPuzzle " + std::to_string(row / 78) + "\n";
  }
  return text;
}

inline void import_pool(const std::string& table, const std::string& path) {
  std::filesystem::remove(path);
  Pool pool = Pool::open_or_create(path);
  pool.change(
      [&] { read_clue_table(table, "table", pool.alphabet(), {}, [&](const PoolClue& clue) { pool.add(clue); }); });
}

}  // namespace gridwright
