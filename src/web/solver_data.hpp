#pragma once

#include <string>

#include "web/edition.hpp"

namespace gridwright::web {

/// The JSON that the solver starts from, safe inside a script element. web/src/data.ts describes it.
std::string solver_data(const Edition& edition);

}  // namespace gridwright::web
