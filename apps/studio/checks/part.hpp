#pragma once

namespace gridwright::studio {

class Workbench;

/// An editor's findings, and the puzzle's statistics.
void add_checks(Workbench& bench);

}  // namespace gridwright::studio
