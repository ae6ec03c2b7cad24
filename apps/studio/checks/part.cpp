#include "studio/checks/part.hpp"

namespace gridwright::studio {

void add_checks(Workbench&) {}

}  // namespace gridwright::studio
