#include "base/version.hpp"

namespace gridwright {

std::string_view program_version() { return GRIDWRIGHT_VERSION; }

}  // namespace gridwright
