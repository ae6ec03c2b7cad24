#pragma once

#include "session/session.hpp"

// The one table of a puzzle's commands, arranged as its menus.
namespace gridwright::session {

/// They are combined with |, and a menu's pass to all that is in it.
enum CommandFlag : unsigned {
  // Outside its mode a command is hidden.
  kCreating = 1 << 0,
  kSolving = 1 << 1,
  kUnlocked = 1 << 2,
  kLocked = 1 << 3,
  /// Its key works only in the grid, since lists and fields have uses of their own for it.
  kGridKey = 1 << 4,
  /// It is also in the grid's own menu.
  kGridMenu = 1 << 5,
  /// The keys go to the grid afterwards.
  kToGrid = 1 << 6,
  /// It needs a puzzle that can be filled from word lists.
  kFilling = 1 << 7,
  /// A fill that is on offer is asked about first.
  kSettlesFill = 1 << 8,
  /// A menu whose items the front end supplies.
  kOpenMenu = 1 << 9,
};

/// A command, a menu of them, or with no id, a line between them.
struct Command {
  using Test = std::function<bool(const Session&)>;

  std::string id;  // "grid.block"
  std::string label;
  /// "Ctrl+Shift+Z Ctrl+Y": one or more, parted by spaces.
  std::string keys;
  unsigned flags = 0;
  /// The session's part of it, if any. FrontEnd::perform follows.
  std::function<void(Session&)> run;
  Test enabled;
  /// Set for a command that has a tick.
  Test checked;
  std::vector<Command> items;
};

const std::vector<Command>& command_menus();
/// Null if there is none.
const Command* find_command(std::string_view id);
/// The one that is enabled now and has these keys, or null.
const Command* command_for_keys(const Session& session, std::string_view keys);

/// Whether something with these flags belongs to the session's present mode.
bool applies(unsigned flags, const Session& session);
bool is_enabled(const Command& command, const Session& session);
/// Undo and Redo name their steps.
std::string label_of(const Command& command, const Session& session);
/// Does nothing unless it is enabled.
void run_command(Session& session, const Command& command);

}  // namespace gridwright::session
