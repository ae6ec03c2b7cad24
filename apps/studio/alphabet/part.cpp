#include "studio/alphabet/part.hpp"

namespace gridwright::studio {

void add_alphabet(Workbench&) {}

}  // namespace gridwright::studio
