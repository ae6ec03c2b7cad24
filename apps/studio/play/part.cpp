#include "studio/play/part.hpp"

namespace gridwright::studio {

void add_test_mode(Workbench&) {}

}  // namespace gridwright::studio
