#pragma once

#include <optional>
#include <string>

namespace gridwright {

/// Hands a file, by its absolute path, to the program that is registered for its type. Throws if that fails.
void open_on_desktop(const std::string& path);

/// In characters; nothing unless standard output is a terminal.
std::optional<int> terminal_width();

}  // namespace gridwright
