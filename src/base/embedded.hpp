#pragma once

#include <span>
#include <string_view>

namespace gridwright {

/// A file carried inside the program by CMake's gridwright_embed.
struct EmbeddedFile {
  std::string_view name;
  std::string_view bytes;
};

}  // namespace gridwright
