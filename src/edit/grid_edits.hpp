#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/alphabet.hpp"
#include "edit/symmetry.hpp"

// Changes to cells. Each leaves the puzzle reconciled; one that throws Error has changed nothing.
namespace gridwright {

/// A cell that stops being a letter loses its letter, and one that stops being a clue cell gives up its clues.
void set_kind(Puzzle& puzzle, std::span<const Pos> cells, CellKind kind, Symmetry symmetry = Symmetry::None);
void toggle_block(Puzzle& puzzle, Pos pos, Symmetry symmetry = Symmetry::None);

void set_bars(Puzzle& puzzle, std::span<const Pos> cells, Side side, bool present, Symmetry symmetry = Symmetry::None);
void toggle_bar(Puzzle& puzzle, Edge edge, Symmetry symmetry = Symmetry::None);

/// Makes the cell cover others, which become void; those that it no longer covers become letter cells.
void set_span(Puzzle& puzzle, Pos pos, Span span);

/// Puts all of `text` in each letter cell: a letter, a rebus, or nothing.
void set_letters(Puzzle& puzzle, std::span<const Pos> cells, std::string_view text);
void set_letter(Puzzle& puzzle, Pos pos, std::string_view text);
/// Spreads the answer over letter cells, which it must fit exactly.
void write_letters(Puzzle& puzzle, std::span<const Pos> cells, std::string_view answer);
void clear_letters(Puzzle& puzzle, std::span<const Pos> cells);

/// What one cell holds when `text` is typed into it: its grid form, or itself if it is only punctuation.
std::string cell_text(std::string_view text, const Alphabet& alphabet);
/// The cells that an answer takes. Brackets make a rebus: "[STAR]DOM" takes four.
std::vector<std::string> answer_cells(std::string_view answer, const Alphabet& alphabet);
/// As answer_squares, for these cells. An answer with no brackets also fits if it spells a rebus that they hold.
/// Throws if it does not fit.
std::vector<std::string> fit_answer(const Puzzle& puzzle, std::span<const Pos> cells, std::string_view answer);

/// Throws unless `pos` is a letter cell.
void check_letter(const Puzzle& puzzle, Pos pos);

}  // namespace gridwright
