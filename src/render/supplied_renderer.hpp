#pragma once

#include <functional>

#include "base/supplied.hpp"
#include "render/renderer.hpp"

namespace gridwright {

/// Null unless the host of the job on this thread has its own.
inline std::unique_ptr<Renderer> supplied_renderer() {
  const auto* make = Supplied<std::function<std::unique_ptr<Renderer>()>>::current();
  return make && *make ? (*make)() : nullptr;
}

}  // namespace gridwright
