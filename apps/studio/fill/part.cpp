#include "studio/fill/part.hpp"

namespace gridwright::studio {

void add_fill(Workbench&) {}

}  // namespace gridwright::studio
