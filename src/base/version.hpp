#pragma once

#include <string_view>

namespace gridwright {

/// The program's version, as MAJOR.MINOR.PATCH.
std::string_view program_version();

}  // namespace gridwright
