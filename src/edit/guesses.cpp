#include "edit/guesses.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <ranges>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "edit/clue_edits.hpp"
#include "edit/grid_edits.hpp"
#include "model/clue_filing.hpp"
#include "model/kinds.hpp"
#include "model/numbering.hpp"

namespace gridwright {
namespace {

/// Enters any number of guesses in one pass over the grid.
class Guesser {
 public:
  Guesser(Document& document, GuessStatus status)
      : puzzle_(document.puzzle), guesses_(document.progress.guesses), alphabet_(puzzle_.language), status_(status) {}

  /// The solver of a diagramless has to find out which cells do.
  bool takes_letters(Pos pos) const { return traits(puzzle_.rules).hides_pattern || is_letter(puzzle_.grid, pos); }

  /// Throws if the cell takes no letter.
  void add(Pos pos, std::string_view text) {
    check_inside(puzzle_.grid, pos);
    if (!takes_letters(pos)) check_letter(puzzle_, pos);
    if (!puzzle_.grid[pos].given) added_.emplace_back(pos, cell_text(text, alphabet_));
  }

  void enter() {
    if (added_.empty()) return;
    const Grid<Cell>& grid = puzzle_.grid;
    if (guesses_.width() != grid.width() || guesses_.height() != grid.height()) {
      guesses_ = Grid<Guess>(grid.width(), grid.height());
    }
    for (const auto& [pos, letters] : added_) put(pos, letters);
    if (traits(puzzle_.rules).labels_share_letters) spread();
  }

 private:
  void put(Pos pos, const std::string& letters) {
    Guess& guess = guesses_[pos];
    guess.was_wrong = guess.was_wrong || guess.marked_wrong;
    guess.marked_wrong = false;
    // Pencil marks wait under a guess, so that rubbing it out brings them back.
    if (letters.empty() && guess.text.empty()) guess.candidates.clear();
    guess.text = letters;
    guess.status = letters.empty() ? GuessStatus::Pen : status_;
  }

  void spread() {
    const Grid<std::string> labels = cell_labels(puzzle_);
    std::map<std::string, std::string> by_label;
    for (const auto& [pos, letters] : added_) by_label[labels[pos]] = letters;
    by_label.erase("");
    for (const Pos pos : puzzle_.grid.positions()) {
      const auto found = by_label.find(labels[pos]);
      if (found != by_label.end() && is_letter(puzzle_.grid, pos) && !puzzle_.grid[pos].given) put(pos, found->second);
    }
  }

  const Puzzle& puzzle_;
  Grid<Guess>& guesses_;
  Alphabet alphabet_;
  GuessStatus status_;
  std::vector<std::pair<Pos, std::string>> added_;
};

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
  if (!is_solving(document) || cell.given || traits(document.puzzle.rules).finds_words) {
    return cell.solution;
  }
  return document.progress.guesses.contains(pos) ? document.progress.guesses[pos].text : nothing;
}

void set_guess(Document& document, Pos pos, std::string_view text, GuessStatus status) {
  Guesser guesser(document, status);
  guesser.add(pos, text);
  guesser.enter();
}

void clear_guesses(Document& document, std::span<const Pos> cells) {
  Guesser guesser(document, GuessStatus::Pen);
  for (const Pos pos : cells) {
    if (guesser.takes_letters(pos)) guesser.add(pos, "");
  }
  guesser.enter();
}

void guess_answer(Document& document, std::span<const Pos> cells, std::string_view answer, GuessStatus status) {
  const std::vector<std::string> texts = answer_cells(answer, Alphabet(document.puzzle.language));
  if (texts.size() != cells.size()) {
    throw Error(
        fmt::format("\"{}\" takes {}, but the space has {}", answer, counted(texts.size(), "square"), cells.size()));
  }
  Guesser guesser(document, status);
  for (std::size_t i = 0; i < cells.size(); ++i) guesser.add(cells[i], texts[i]);
  guesser.enter();
}

void toggle_candidate(Document& document, Pos pos, std::string_view text) {
  check_letter(document.puzzle, pos);
  if (document.puzzle.grid[pos].given) return;
  const std::string letter = cell_text(text, Alphabet(document.puzzle.language));
  set_guess(document, pos, letter);
  Guess& guess = document.progress.guesses[pos];
  guess.text.clear();
  if (letter.empty() || std::erase(guess.candidates, letter) > 0) return;
  guess.candidates.insert(std::ranges::upper_bound(guess.candidates, letter), letter);
}

void start_again(Document& document) {
  if (is_distributable(document)) {
    for (const EntryId id : document.progress.found) forget_entry(document.puzzle, id);
  }
  document.progress = {.mode = document.progress.mode};
}

Path straight_path(const Grid<Cell>& grid, Pos from, Pos towards) {
  check_inside(grid, from);
  const int down = towards.row - from.row, along = towards.col - from.col;
  const long eighths = std::lround(std::atan2(along, -down) / (std::numbers::pi / 4));
  const auto direction = static_cast<Direction>((eighths + 8) % 8);
  Path path{from};
  while (std::ssize(path) <= std::max(std::abs(down), std::abs(along)) && grid.contains(step(path.back(), direction))) {
    path.push_back(step(path.back(), direction));
  }
  return path;
}

void reveal(Document& document, std::span<const Pos> cells) {
  if (is_distributable(document)) throw Error("this puzzle is locked, so it can't reveal its answers");
  const Grid<Guess>& guesses = document.progress.guesses;
  Guesser guesser(document, GuessStatus::Revealed);
  for (const Pos pos : cells) {
    check_inside(document.puzzle.grid, pos);
    const std::string& answer = document.puzzle.grid[pos].solution;
    if (!is_letter(document.puzzle.grid, pos) || answer.empty()) continue;
    const std::string guess = guesses.contains(pos) ? guesses[pos].text : "";
    if (guess != answer && std::ranges::count(document.puzzle.grid[pos].alternatives, guess) == 0)
      guesser.add(pos, answer);
  }
  guesser.enter();
}

void reveal_words(Document& document, bool all) {
  if (is_distributable(document)) throw Error("this puzzle is locked, so it can't reveal its answers");
  std::vector<EntryId>& found = document.progress.found;
  for (const Entry& word : document.puzzle.entries) {
    if (std::ranges::count(found, word.id) > 0 || (word.hidden && !clue_of(document.puzzle, word.id))) continue;
    found.push_back(word.id);
    if (!all) return;
  }
}

void toggle_found(Document& document, const Path& cells) {
  Puzzle& puzzle = document.puzzle;
  if (!traits(puzzle.rules).finds_words) throw Error("words are only found in a word search");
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
