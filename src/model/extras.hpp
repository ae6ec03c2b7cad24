#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gridwright {

/// Something that a file held and the model has no field for. It stays on the object that carried it; that format's
/// writer puts it back, .gw keeps it, and other writers report it as lost.
struct Extra {
  std::string format;  // a Format's name
  std::string name;
  std::string value;  // UTF-8, in whatever notation that format's code chooses
  bool operator==(const Extra&) const = default;
};
using Extras = std::vector<Extra>;

/// The first such extra's value, or null.
inline const std::string* find_extra(const Extras& extras, std::string_view format, std::string_view name) {
  for (const Extra& extra : extras) {
    if (extra.format == format && extra.name == name) return &extra.value;
  }
  return nullptr;
}

}  // namespace gridwright
