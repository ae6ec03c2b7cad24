#pragma once

#include <string_view>

#include "model/document.hpp"

// Moving and typing, for creating and solving alike. Each function takes a cursor and gives the next one; a cursor
// that an edit has left outside the grid is brought back first.
namespace gridwright {

struct Cursor {
  Pos pos;
  Axis axis = Axis::Across;
  /// Chooses among the entries through `pos` where the axis can't, as for one that is bent or reversed.
  EntryId entry{};
  bool operator==(const Cursor&) const = default;
};

/// The habits on which programs, and so their users, differ.
struct CursorOptions {
  bool skip_filled = false;       // typing passes over cells that have a letter
  bool stop_at_end = true;        // typing does not go on to the next entry
  bool arrow_turns_first = true;  // an arrow across the cursor's direction only turns it
  bool skip_completed = false;    // Tab passes over full entries
  bool pencil = false;            // a solver's letters go in as pencil
};

/// Null where none runs the cursor's way. A hidden entry is never current, nor any while a diagramless is solved.
const Entry* current_entry(const Document& document, const Cursor& cursor);

Cursor keep_inside(const Document& document, Cursor cursor);
/// A click: goes to the cell, turning if only the other way has an entry; on the cursor's own cell, it turns.
Cursor select_cell(const Document& document, Cursor cursor, Pos pos);
/// Goes to the entry's first empty cell, or its first if it is full.
Cursor select_entry(const Document& document, EntryId id);
/// To the next entry through the cell.
Cursor turn(const Document& document, Cursor cursor);
/// An arrow key, as seen on screen, so Left goes forwards in a right-to-left puzzle. A solver's cursor jumps blocks.
Cursor press_arrow(const Document& document, Cursor cursor, Side side, const CursorOptions& options = {});
// Across entries come first, then Down, then any others; the last leads back to the first.
Cursor next_entry(const Document& document, Cursor cursor, const CursorOptions& options = {});
Cursor previous_entry(const Document& document, Cursor cursor, const CursorOptions& options = {});
Cursor entry_start(const Document& document, Cursor cursor);
Cursor entry_end(const Document& document, Cursor cursor);

// These change the answers, or while solving, the guesses.
/// Enters each letter and advances. A keystroke that makes one letter with the cell before, as Dutch I then J, joins
/// it there.
Cursor type_letters(Document& document, Cursor cursor, std::string_view text, const CursorOptions& options = {});
/// Enters all the text in one cell.
Cursor type_rebus(Document& document, Cursor cursor, std::string_view text, const CursorOptions& options = {});
/// Clears the cell; if it is empty already, steps back and clears that one.
Cursor press_backspace(Document& document, Cursor cursor);
Cursor press_delete(Document& document, Cursor cursor);

}  // namespace gridwright
