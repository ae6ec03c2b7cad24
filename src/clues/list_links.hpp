#pragma once

#include <string>

// A list names those that it lies over by paths from its own folder, or as kBuiltinName.
namespace gridwright {

/// How a list stored at `path` names `base`, which is a path as a user would type it here.
std::string link_to_base(const std::string& path, const std::string& base);
/// The reverse: a path that can be opened from anywhere.
std::string base_from_link(const std::string& path, const std::string& link);

}  // namespace gridwright
