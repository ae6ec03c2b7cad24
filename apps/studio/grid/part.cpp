#include "studio/grid/part.hpp"

namespace gridwright::studio {

void add_grid(Workbench&) {}

}  // namespace gridwright::studio
