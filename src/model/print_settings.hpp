#pragma once

#include <string>

namespace gridwright {

/// What to print, and how.
struct PrintSettings {
  std::string paper = "a4";
  bool operator==(const PrintSettings&) const = default;
};

}  // namespace gridwright
