#pragma once

namespace gridwright::studio {

class Workbench;

/// Asks for a password and a file, and saves a copy that opens only for solving.
void save_distributable(Workbench& bench);
/// Asks for the password, and opens the setter's original in a window of its own, so that saving it can't replace the
/// copy that is meant for solvers.
void unlock_distributable(Workbench& bench);

}  // namespace gridwright::studio
