#include "model/geometry.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/limits.hpp"

namespace gridwright {

std::string to_string(Pos pos) { return fmt::format("row {}, column {}", pos.row + 1, pos.col + 1); }

void check_grid_size(long long width, long long height) {
  if (width < 1 || height < 1) throw Error(fmt::format("a grid of {}x{} has no squares", width, height));
  if (width > kMaxGridSide || height > kMaxGridSide) {
    throw Error(fmt::format("a grid of {}x{} is over the limit of {} squares a side", width, height, kMaxGridSide));
  }
}

}  // namespace gridwright
