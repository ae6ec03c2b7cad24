#pragma once

#include <vector>

#include "formats/format.hpp"

namespace gridwright {

/// Gridwright's own document, zipped and bare.
std::vector<Format> gw_formats();

}  // namespace gridwright
