#pragma once

#include <span>
#include <string>
#include <string_view>

#include "model/document.hpp"

// The solver's letters, which never touch the answers.
namespace gridwright {

/// In test mode, as a distributable always is.
bool is_solving(const Document& document);

/// What the cell shows now: its answer, or while solving, its given letter or the guess.
const std::string& shown_text(const Document& document, Pos pos);

/// Puts all of `text` in a cell, or clears it. In a codeword or an acrostic, the cells with the same number follow.
/// A given cell stays as it is.
void set_guess(Document& document, Pos pos, std::string_view text, GuessStatus status = GuessStatus::Pen);
/// Passes over cells that take no letter.
void clear_guesses(Document& document, std::span<const Pos> cells);
/// Spreads the answer over the cells. Throws unless it fits.
void guess_answer(Document& document, std::span<const Pos> cells, std::string_view answer,
                  GuessStatus status = GuessStatus::Pen);

/// Adds a sudoku's pencil mark to a cell, or takes it away. The cell loses any guess.
void toggle_candidate(Document& document, Pos pos, std::string_view text);
/// Forgets every guess and found word, and the time taken.
void start_again(Document& document);

/// Gives the solver the answers of those cells that aren't right yet. Throws on a distributable, which has none.
void reveal(Document& document, std::span<const Pos> cells);

/// Marks the first of a word search's words that has not been found, or all of them. Throws on a distributable.
void reveal_words(Document& document, bool all);

/// The cells from one towards another, along the nearest of the eight directions and within the grid.
std::vector<Pos> straight_path(const Grid<Cell>& grid, Pos from, Pos towards);

/// Marks a word of a word search, from either end, as found, or unmarks it. Throws if there is no word there. A
/// distributable does not know where its words are, so it takes any path, which becomes an entry.
void toggle_found(Document& document, const std::vector<Pos>& cells);

}  // namespace gridwright
