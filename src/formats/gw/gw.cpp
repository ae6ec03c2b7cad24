#include "formats/gw/gw.hpp"

namespace gridwright {

std::vector<Format> gw_formats() { return {}; }

}  // namespace gridwright
