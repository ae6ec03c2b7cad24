#include "studio/pools/part.hpp"

namespace gridwright::studio {

void add_clue_pools(Workbench&) {}
QWidget* open_clue_pool(Desk&, const std::string&) { return nullptr; }

}  // namespace gridwright::studio
