#pragma once

namespace gridwright::studio {

class Workbench;

/// Solving: the timer, checking and revealing, locking and unlocking.
void add_test_mode(Workbench& bench);

}  // namespace gridwright::studio
