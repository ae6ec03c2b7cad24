#pragma once

#include "session/session.hpp"

namespace gridwright::session {

/// A key pressed in the grid.
struct Key {
  /// As the commands' keys are written: "Left", "Return", "Space", "Del", "PgUp", "Esc", "F5", "A".
  std::string name;
  /// What it types, if anything.
  std::string text;
  bool shift = false, ctrl = false, alt = false;
};

/// Moves, types or runs a command. Returns whether the key had a meaning here.
bool press_key(Session& session, const Key& key);
/// Whether the grid needs it even if a menu or a button has the same key.
bool claims_key(const Session& session, const Key& key);

}  // namespace gridwright::session
