#pragma once

namespace gridwright::studio {

class Workbench;

/// The clue lists and the clue editor.
void add_clues(Workbench& bench);

}  // namespace gridwright::studio
