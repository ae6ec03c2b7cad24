#include "publish/print.hpp"

namespace gridwright {

std::vector<Format> print_formats() { return {}; }

}  // namespace gridwright
