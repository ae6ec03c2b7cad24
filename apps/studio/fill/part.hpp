#pragma once

namespace gridwright::studio {

class Workbench;

/// Candidates and autofill.
void add_fill(Workbench& bench);

}  // namespace gridwright::studio
