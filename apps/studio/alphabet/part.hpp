#pragma once

namespace gridwright::studio {

class Workbench;

/// The editor of the puzzle's letters and their code numbers.
void add_alphabet(Workbench& bench);

}  // namespace gridwright::studio
