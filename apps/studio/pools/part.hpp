#pragma once

#include <string>

class QWidget;

namespace gridwright::studio {

class Desk;
class Workbench;

/// Commands that open the clue pool editor.
void add_clue_pools(Workbench& bench);
/// The window for the file, not yet shown; null, at little cost, if it is not a clue pool. Throws if it is a damaged
/// one.
QWidget* open_clue_pool(Desk& desk, const std::string& path);

}  // namespace gridwright::studio
