#include "formats/gw/marking.hpp"

#include <algorithm>
#include <set>

#include "model/clue_filing.hpp"

namespace gridwright {
namespace {

std::set<Pos> wrong_by_entry(const Document& document, std::span<const Pos> cells) {
  const std::set<Pos> asked(cells.begin(), cells.end());
  std::set<Pos> wrong, right;
  for (const Entry& entry : document.puzzle.entries) {
    const Verdict verdict = check_entry(document, entry.id);
    if (verdict == Verdict::Right) right.insert(entry.cells.begin(), entry.cells.end());
    if (verdict != Verdict::Wrong) continue;
    std::ranges::copy_if(entry.cells, std::inserter(wrong, wrong.end()), [&](Pos pos) { return asked.contains(pos); });
  }
  std::erase_if(wrong, [&](Pos pos) { return right.contains(pos); });
  return wrong;
}

std::set<Pos> wrong_by_cell(const Document& document, std::span<const Pos> cells) {
  const Grid<Cell>& grid = document.puzzle.grid;
  const Alphabet alphabet(document.puzzle.language);
  const auto plain = [&](const std::string& text) {
    const std::string letters = grid_form(text, alphabet);
    return letters.empty() ? text : letters;
  };
  std::set<Pos> wrong;
  for (const Pos pos : cells) {
    if (!grid.contains(pos) || !document.progress.guesses.contains(pos)) continue;
    const std::string answer = is_letter(grid, pos) ? grid[pos].solution : "#";
    const std::string guess = plain(document.progress.guesses[pos].text);
    if (!answer.empty() && guess != plain(answer) && std::ranges::count(grid[pos].alternatives, guess, plain) == 0)
      wrong.insert(pos);
  }
  return wrong;
}

}  // namespace

bool may_check(const Document& document, CheckScope scope) {
  if (!document.seal) return true;
  return scope != CheckScope::Cell &&
         document.seal->checking >= (scope == CheckScope::Grid ? Checking::Grid : Checking::Entry);
}

int mark_wrong_guesses(Document& document, std::span<const Pos> cells) {
  Grid<Guess>& guesses = document.progress.guesses;
  int count = 0;
  for (const Pos pos : document.seal ? wrong_by_entry(document, cells) : wrong_by_cell(document, cells)) {
    if (!guesses.contains(pos) || guesses[pos].text.empty() || document.puzzle.grid[pos].given) continue;
    guesses[pos].marked_wrong = true;
    ++count;
  }
  return count;
}

}  // namespace gridwright
