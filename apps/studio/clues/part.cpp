#include "studio/clues/part.hpp"

namespace gridwright::studio {

void add_clues(Workbench&) {}

}  // namespace gridwright::studio
