#pragma once

#include <span>

#include "formats/format.hpp"

namespace gridwright {

/// Every format that can be written, print included.
std::span<const Format> writable_formats();

/// The format called `name`, or if that is empty, the one for the path's extension. Throws if there is none.
const Format& choose_writer(const std::string& path, std::string_view name = {});

}  // namespace gridwright
