#pragma once

#include <string>
#include <string_view>

#include "base/limits.hpp"

namespace gridwright {

using Bytes = std::string;

/// The whole of a file, or of standard input for "-". Throws if it can't be read or is over `limit` bytes.
Bytes read_file(const std::string& path, std::size_t limit = kMaxFileBytes);

/// Puts `bytes` at `path` so that a crash or a full disk leaves the old file or the new one, whole. An existing file
/// keeps its permissions, and a symbolic link is written through. Devices and pipes are simply written to.
void replace_file(const std::string& path, std::string_view bytes);

/// Where a chain of symbolic links ends, even if nothing is there yet; `path` itself if it is not a link.
std::string follow_links(const std::string& path);

/// Writes to standard output, and throws if that fails.
void write_standard_output(std::string_view bytes);

/// What to call `path` in a message: "standard input" for "-".
std::string display_name(const std::string& path);

}  // namespace gridwright
