#pragma once

#include <vector>

#include "formats/format.hpp"

namespace gridwright {

/// PDF, SVG and PNG, as formats that are only written.
std::vector<Format> print_formats();

}  // namespace gridwright
