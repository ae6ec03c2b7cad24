#pragma once

#include "web/edition.hpp"
#include "web/value.hpp"

namespace gridwright::web {

/// The whole puzzle, under the names that docs/web-scripts.md lists. The edition must outlive it.
Value::Members puzzle_values(const Edition& edition);

}  // namespace gridwright::web
