#pragma once

namespace gridwright::studio {

class Workbench;

/// The puzzle's own settings, page by page. The grid stays in view and follows each change.
void show_puzzle_settings(Workbench& bench);

}  // namespace gridwright::studio
