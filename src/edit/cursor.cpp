#include "edit/cursor.hpp"

#include <algorithm>
#include <tuple>

#include "edit/clue_edits.hpp"
#include "edit/guesses.hpp"
#include "model/kinds.hpp"

namespace gridwright {
namespace {

using Entries = std::vector<const Entry*>;

/// Whether the solver has to find the entries, so that the cursor must not give them away.
bool hides_entries(const Document& document) {
  return is_solving(document) && traits(document.puzzle.rules).hides_entries();
}

Entries visible_entries(const Document& document, std::optional<Pos> through = {}) {
  Entries entries;
  if (hides_entries(document)) return entries;
  for (const Entry& entry : document.puzzle.entries) {
    if (entry.hidden || entry.cells.empty()) continue;
    if (!through || std::ranges::count(entry.cells, *through) > 0) entries.push_back(&entry);
  }
  std::ranges::stable_sort(entries, {}, [](const Entry* entry) {
    const std::optional<Axis> axis = axis_of(entry->cells);
    return std::tuple(!axis, axis, entry->cells[0]);
  });
  return entries;
}

Entries entries_through(const Document& document, Pos pos) { return visible_entries(document, pos); }

Cursor on_entry(const Document& document, const Entry& entry, Pos pos) {
  const std::optional<Axis> axis = axis_of(entry.cells);
  const Cursor plain{pos, axis.value_or(Axis::Across)};
  return axis && current_entry(document, plain) == &entry ? plain : Cursor{pos, plain.axis, entry.id};
}

Cursor facing_an_entry(const Document& document, Cursor cursor) {
  const Entries entries = entries_through(document, cursor.pos);
  if (entries.empty()) return {cursor.pos, cursor.axis};
  const Entry* current = current_entry(document, cursor);
  return on_entry(document, current ? *current : *entries[0], cursor.pos);
}

bool can_stand_on(const Document& document, Pos pos) {
  const Grid<Cell>& grid = document.puzzle.grid;
  return grid.contains(pos) && (!is_solving(document) || is_letter(grid, pos) || hides_entries(document));
}

const Pos* first_gap(const Document& document, const Entry& entry) {
  const auto gap = std::ranges::find_if(entry.cells, [&](Pos pos) { return shown_text(document, pos).empty(); });
  return gap == entry.cells.end() ? nullptr : &*gap;
}

Cursor tab(const Document& document, Cursor cursor, bool forwards, const CursorOptions& options) {
  cursor = keep_inside(document, cursor);
  Entries entries = visible_entries(document);
  if (entries.empty()) return cursor;
  if (!forwards) std::ranges::reverse(entries);
  const auto current = std::ranges::find(entries, current_entry(document, facing_an_entry(document, cursor)));
  if (current != entries.end()) std::ranges::rotate(entries, current + 1);
  const auto wanted = std::ranges::find_if(
      entries, [&](const Entry* entry) { return !options.skip_completed || first_gap(document, *entry); });
  return select_entry(document, (wanted == entries.end() ? entries[0] : *wanted)->id);
}

}  // namespace

const Entry* current_entry(const Document& document, const Cursor& cursor) {
  const Entry* along_axis = nullptr;
  for (const Entry* entry : entries_through(document, cursor.pos)) {
    if (entry->id == cursor.entry) return entry;
    if (!along_axis && axis_of(entry->cells) == cursor.axis) along_axis = entry;
  }
  return along_axis;
}

Cursor keep_inside(const Document& document, Cursor cursor) {
  const Grid<Cell>& grid = document.puzzle.grid;
  check_grid_size(grid.width(), grid.height());
  cursor.pos = {std::clamp(cursor.pos.row, 0, grid.height() - 1), std::clamp(cursor.pos.col, 0, grid.width() - 1)};
  return cursor;
}

Cursor select_cell(const Document& document, Cursor cursor, Pos pos) {
  if (!can_stand_on(document, pos)) return keep_inside(document, cursor);
  return pos == cursor.pos ? turn(document, cursor) : facing_an_entry(document, {pos, cursor.axis, cursor.entry});
}

Cursor select_entry(const Document& document, EntryId id) {
  const Entry& entry = entry_with_id(document.puzzle, id);
  const Pos* gap = first_gap(document, entry);
  return on_entry(document, entry, gap ? *gap : entry.cells[0]);
}

Cursor turn(const Document& document, Cursor cursor) {
  cursor = keep_inside(document, cursor);
  const Entries entries = entries_through(document, cursor.pos);
  if (entries.empty()) return {cursor.pos, cursor.axis == Axis::Across ? Axis::Down : Axis::Across};
  auto next = std::ranges::find(entries, current_entry(document, cursor));
  if (next == entries.end() || ++next == entries.end()) next = entries.begin();
  return on_entry(document, **next, cursor.pos);
}

Cursor press_arrow(const Document& document, Cursor cursor, Side side, const CursorOptions& options) {
  cursor = keep_inside(document, cursor);
  const Axis axis = side == Side::Left || side == Side::Right ? Axis::Across : Axis::Down;
  if (axis == Axis::Across && document.puzzle.language.direction == ReadingDirection::RightToLeft) {
    side = opposite(side);
  }
  const Cursor turned{cursor.pos, axis};
  const bool can_turn = !is_solving(document) || current_entry(document, turned) || !current_entry(document, cursor);
  if (options.arrow_turns_first && axis != cursor.axis && can_turn) return turned;

  Pos pos = step(cursor.pos, toward(side));
  while (document.puzzle.grid.contains(pos) && !can_stand_on(document, pos)) pos = step(pos, toward(side));
  if (!document.puzzle.grid.contains(pos)) return cursor;
  cursor.pos = pos;
  return is_solving(document) ? facing_an_entry(document, cursor) : cursor;
}

Cursor next_entry(const Document& document, Cursor cursor, const CursorOptions& options) {
  return tab(document, cursor, true, options);
}

Cursor previous_entry(const Document& document, Cursor cursor, const CursorOptions& options) {
  return tab(document, cursor, false, options);
}

Cursor entry_start(const Document& document, Cursor cursor) {
  cursor = keep_inside(document, cursor);
  if (const Entry* entry = current_entry(document, cursor)) cursor.pos = entry->cells.front();
  return cursor;
}

Cursor entry_end(const Document& document, Cursor cursor) {
  cursor = keep_inside(document, cursor);
  if (const Entry* entry = current_entry(document, cursor)) cursor.pos = entry->cells.back();
  return cursor;
}

}  // namespace gridwright
