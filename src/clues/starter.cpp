#include "clues/starter.hpp"

#include <algorithm>

#include "base/embedded.hpp"
#include "base/strings.hpp"

namespace gridwright {

std::span<const EmbeddedFile> starter_files();

std::span<const StarterClue> starter_clues() {
  static const std::vector<StarterClue> all = [] {
    std::vector<StarterClue> clues;
    for (const EmbeddedFile& file : starter_files()) {
      for (const std::string_view line : split_lines(file.bytes)) {
        const std::size_t tab = line.find('\t');
        if (tab != std::string_view::npos) clues.push_back({line.substr(0, tab), line.substr(tab + 1)});
      }
    }
    std::ranges::stable_sort(clues, {}, &StarterClue::answer);
    return clues;
  }();
  return all;
}

std::span<const StarterClue> starter_clues(std::string_view answer) {
  const auto found = std::ranges::equal_range(starter_clues(), answer, {}, &StarterClue::answer);
  return {found.begin(), found.end()};
}

Pool starter_pool() {
  Pool pool = Pool::in_memory("the starter pool", {.title = "Gridwright starter pool", .notes = "Model-written."});
  pool.change([&] {
    for (const StarterClue& clue : starter_clues()) {
      pool.add({.answer = std::string(clue.answer), .text = std::string(clue.text)});
    }
  });
  return pool;
}

}  // namespace gridwright
