#include "check/series.hpp"

#include <algorithm>

#include "clues/clue_text.hpp"
#include "model/clue_filing.hpp"
#include "model/clue_index.hpp"
#include "model/kinds.hpp"

namespace gridwright {

void Series::note(Table& table, const std::string& key, const std::string& text, Repeat::Place place) const {
  Seen& seen = table[key];
  if (seen.puzzles == 0) seen.repeat.text = text;
  seen.puzzles += seen.last_puzzle != puzzles_;
  seen.last_puzzle = puzzles_;
  seen.repeat.places.push_back(std::move(place));
}

void Series::add(const Puzzle& puzzle, const std::string& name, bool answers) {
  ++puzzles_;
  if (!traits(puzzle.rules).has_words) return;
  const Alphabet alphabet(puzzle.language);
  const ClueIndex index(puzzle);
  for (const Entry& entry : puzzle.entries) {
    const Repeat::Place place{name, index.name(entry), entry.cells};
    const std::string answer = answers && !entry.hidden ? grid_form(puzzle, entry, alphabet) : "";
    if (!answer.empty()) note(answers_, answer, answer, place);

    const Clue* clue = index.clue_of(entry.id);
    if (!clue || clue->entries[0] != entry.id) continue;
    std::string text = clue->text.trimmed().plain();
    if (trailing_enumeration(text)) text = RichText(text.substr(0, text.rfind('('))).trimmed().plain();
    const bool is_own_word = !answer.empty() && grid_form(text, alphabet) == answer;
    if (!says_something(text) || is_own_word || only_refers(text, puzzle.language)) continue;
    note(clues_, comparable_text(text), text, place);
  }
}

std::vector<Repeat> Series::repeats_in(const Table& table, std::size_t min_length) {
  std::vector<Repeat> repeats;
  for (const auto& [key, seen] : table) {
    if (seen.puzzles > 1 && seen.repeat.places[0].cells.size() >= min_length) repeats.push_back(seen.repeat);
  }
  std::ranges::stable_sort(repeats, std::greater{},
                           [](const Repeat& repeat) { return std::pair(repeat.places.size(), repeat.text.size()); });
  return repeats;
}

std::vector<Repeat> Series::repeated_answers(std::size_t min_length) const { return repeats_in(answers_, min_length); }
std::vector<Repeat> Series::repeated_clues() const { return repeats_in(clues_, 0); }

}  // namespace gridwright
