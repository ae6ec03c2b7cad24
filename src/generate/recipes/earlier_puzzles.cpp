#include "generate/recipes/earlier_puzzles.hpp"

#include "clues/clue_text.hpp"
#include "model/clue_filing.hpp"

namespace gridwright {

std::string clue_key(const Clue& clue) {
  const std::string text = clue.text.plain();
  return comparable_text(trailing_enumeration(text) ? text.substr(0, text.rfind('(')) : text);
}

int EarlierPuzzles::add(const Puzzle& puzzle) {
  ++count;
  const Alphabet alphabet(puzzle.language);
  for (const Entry& entry : puzzle.entries) {
    const std::string answer = grid_form(puzzle, entry, alphabet);
    if (!answer.empty() && !entry.keyword) answers[answer] = {answers[answer].count + 1, count};
  }
  int repeats = 0;
  for (const ClueList& list : puzzle.clue_lists) {
    for (const Clue& clue : list.clues) {
      if (clue.entries.empty() || clue.text.empty()) continue;
      const Entry* entry = find_entry(puzzle, clue.entries[0]);
      repeats += !clues.insert_or_assign(clue_key(clue), count).second && entry && !entry->theme;
    }
  }
  return repeats;
}

}  // namespace gridwright
