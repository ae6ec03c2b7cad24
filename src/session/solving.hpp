#pragma once

#include "formats/gw/marking.hpp"
#include "session/session.hpp"

// Test mode. A selection takes the place of a cell or an entry.
namespace gridwright::session {

/// Wherever the setter's cursor was, it must not show the solver where a word or an entry is.
Cursor solvers_cursor(const Document& document, Cursor cursor);
void toggle_test_mode(Session& session);

/// Whether there is such a thing here to check, reveal or clear.
bool has_scope(const Session& session, CheckScope scope);
void check_guesses(Session& session, CheckScope scope);
// These two ask first, for the whole grid.
void reveal_answers(Session& session, CheckScope scope);
void clear_solving(Session& session, CheckScope scope);
void show_hint(Session& session);

}  // namespace gridwright::session
