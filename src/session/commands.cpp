#include "session/commands.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "session/proposed_fill.hpp"

namespace gridwright::session {
namespace {

const Command* find_in(const std::vector<Command>& commands, const std::function<bool(const Command&)>& wanted) {
  for (const Command& command : commands) {
    if (const Command* found = wanted(command) ? &command : find_in(command.items, wanted)) return found;
  }
  return nullptr;
}

}  // namespace

const Command* find_command(std::string_view id) {
  return find_in(command_menus(), [&](const Command& command) { return command.id == id; });
}

const Command* command_for_keys(const Session& session, std::string_view keys) {
  return find_in(command_menus(), [&](const Command& command) {
    return !command.keys.empty() && std::ranges::count(split(command.keys, ' '), keys) > 0 &&
           is_enabled(command, session);
  });
}

bool applies(unsigned flags, const Session& session) {
  const bool locked = is_distributable(session.document());
  return !(flags & (session.is_solving() ? kCreating : kSolving)) && !(flags & (locked ? kUnlocked : kLocked));
}

bool is_enabled(const Command& command, const Session& session) {
  return applies(command.flags, session) && (!(command.flags & kFilling) || session.inputs().can_fill()) &&
         (!command.enabled || command.enabled(session));
}

std::string label_of(const Command& command, const Session& session) {
  const History& history = session.history();
  const std::string step = command.id == "edit.undo"   ? history.undo_name()
                           : command.id == "edit.redo" ? history.redo_name()
                                                       : "";
  return step.empty() ? command.label : command.label + " " + step;
}

void run_command(Session& session, const Command& command) {
  if (!is_enabled(command, session)) return;
  const Action whole = [&session, &command] {
    if (command.run) command.run(session);
    session.front_end().perform(command.id);
  };
  command.flags& kSettlesFill ? session.fill().settle(whole) : whole();
}

}  // namespace gridwright::session
