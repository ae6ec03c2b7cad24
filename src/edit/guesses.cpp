#include "edit/guesses.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "edit/clue_edits.hpp"
#include "edit/grid_edits.hpp"
#include "model/clue_filing.hpp"
#include "model/numbering.hpp"

namespace gridwright {
namespace {

Path twins_of(const Puzzle& puzzle, Pos pos) {
  if (!std::holds_alternative<Acrostic>(puzzle.rules) && !std::holds_alternative<Codeword>(puzzle.rules)) return {pos};
  const Grid<std::string> labels = cell_labels(puzzle);
  if (labels[pos].empty()) return {pos};
  Path twins;
  for (const Pos other : puzzle.grid.positions()) {
    if (is_letter(puzzle.grid, other) && labels[other] == labels[pos]) twins.push_back(other);
  }
  return twins;
}

/// Ties a word found in a distributable to the item of the list that spells it, if there is one.
void tie_to_list(Puzzle& puzzle, EntryId id) {
  const Alphabet alphabet(puzzle.language);
  Path cells = entry_with_id(puzzle, id).cells;
  const std::string forwards = grid_form(solution_of(puzzle, cells), alphabet);
  std::ranges::reverse(cells);
  const std::string backwards = grid_form(solution_of(puzzle, cells), alphabet);
  for (ClueList& list : puzzle.clue_lists) {
    for (Clue& clue : list.clues) {
      const std::string word = grid_form(clue.answer.empty() ? clue.text.plain() : clue.answer, alphabet);
      if (!clue.entries.empty() || (word != forwards && word != backwards)) continue;
      if (word != forwards) find_entry(puzzle, id)->cells = cells;
      clue.entries = {id};
      return;
    }
  }
}

void forget_entry(Puzzle& puzzle, EntryId id) {
  std::erase_if(puzzle.entries, [&](const Entry& entry) { return entry.id == id; });
  for (ClueList& list : puzzle.clue_lists) {
    for (Clue& clue : list.clues) std::erase(clue.entries, id);
  }
}

}  // namespace

bool is_solving(const Document& document) { return is_distributable(document) || document.progress.mode == Mode::Test; }

const std::string& shown_text(const Document& document, Pos pos) {
  static const std::string nothing;
  const Cell& cell = document.puzzle.grid[pos];
  if (!is_solving(document) || cell.given || std::holds_alternative<WordSearch>(document.puzzle.rules)) {
    return cell.solution;
  }
  return document.progress.guesses.contains(pos) ? document.progress.guesses[pos].text : nothing;
}

void set_guess(Document& document, Pos pos, std::string_view text, GuessStatus status) {
  const Puzzle& puzzle = document.puzzle;
  check_inside(puzzle.grid, pos);
  // The solver of a diagramless has to find out which squares take letters.
  if (kind_name(puzzle) != "diagramless") check_letter(puzzle, pos);
  if (puzzle.grid[pos].given) return;
  const std::string letters = square_text(text, Alphabet(puzzle.language));
  Grid<Guess>& guesses = document.progress.guesses;
  if (guesses.width() != puzzle.grid.width() || guesses.height() != puzzle.grid.height()) {
    guesses = Grid<Guess>(puzzle.grid.width(), puzzle.grid.height());
  }
  for (const Pos twin : twins_of(puzzle, pos)) {
    if (puzzle.grid[twin].given) continue;
    Guess& guess = guesses[twin];
    guess.was_wrong = guess.was_wrong || guess.marked_wrong;
    guess.marked_wrong = false;
    guess.text = letters;
    guess.status = letters.empty() ? GuessStatus::Pen : status;
  }
}

void guess_answer(Document& document, std::span<const Pos> cells, std::string_view answer, GuessStatus status) {
  const std::vector<std::string> squares = answer_squares(answer, Alphabet(document.puzzle.language));
  if (squares.size() != cells.size()) {
    throw Error(
        fmt::format("\"{}\" takes {}, but the space has {}", answer, counted(squares.size(), "square"), cells.size()));
  }
  for (std::size_t i = 0; i < cells.size(); ++i) set_guess(document, cells[i], squares[i], status);
}

void reveal(Document& document, std::span<const Pos> cells) {
  if (is_distributable(document)) throw Error("this puzzle is locked, so it can't reveal its answers");
  for (const Pos pos : cells) check_inside(document.puzzle.grid, pos);
  const Grid<Guess>& guesses = document.progress.guesses;
  for (const Pos pos : cells) {
    const std::string& answer = document.puzzle.grid[pos].solution;
    if (!is_letter(document.puzzle.grid, pos) || answer.empty()) continue;
    if (!guesses.contains(pos) || guesses[pos].text != answer) set_guess(document, pos, answer, GuessStatus::Revealed);
  }
}

void toggle_found(Document& document, const Path& cells) {
  Puzzle& puzzle = document.puzzle;
  if (!std::holds_alternative<WordSearch>(puzzle.rules)) throw Error("words are only found in a word search");
  const auto entry = std::ranges::find_if(puzzle.entries, [&](const Entry& word) {
    return word.cells == cells || std::ranges::equal(word.cells, cells | std::views::reverse);
  });
  if (entry == puzzle.entries.end() && !is_distributable(document)) throw Error("none of the words is there");
  const EntryId id = entry == puzzle.entries.end() ? add_entry(puzzle, cells) : entry->id;
  const bool was_found = std::erase(document.progress.found, id) > 0;
  if (!was_found) document.progress.found.push_back(id);
  if (is_distributable(document)) was_found ? forget_entry(puzzle, id) : tie_to_list(puzzle, id);
}

}  // namespace gridwright
