#pragma once

#include "session/session.hpp"

// Changes to the chosen cells and to the grid's shape. Each is one undo step.
namespace gridwright::session {

/// Makes them of this kind, or letter cells if they all are already.
void toggle_kind(Session& session, CellKind kind);
void toggle_bars(Session& session, Side side);
/// Gives them a property, or takes it away if they all have it.
void toggle_property(Session& session, const std::string& step, std::string_view key, const SettingValue& on,
                     const SettingValue& off);
void merge_or_split(Session& session);
void remove_current_entry(Session& session);

/// A free-form grid grows by more empty space, and any other by cells.
CellKind usual_new_cell(const Puzzle& puzzle);
/// A row for Across, a column for Down; `offset` is 0 for before the cursor and 1 for after it.
void insert_at_cursor(Session& session, Axis axis, int offset);
void delete_chosen_lines(Session& session, Axis axis);
/// As seen on the screen.
void shift_everything(Session& session, Direction direction);

}  // namespace gridwright::session
