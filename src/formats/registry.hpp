#pragma once

#include <span>

#include "formats/format.hpp"

namespace gridwright {

/// In the order in which they are tried on a file's content.
std::span<const Format> puzzle_formats();

/// Reads whatever format the bytes are in. `name` is for messages.
Loaded read_puzzle(std::string_view bytes, const std::string& name, const ReadOptions& options = {});
/// As read_puzzle, from a file, or from standard input for "-".
Loaded load_puzzle(const std::string& path, const ReadOptions& options = {});

}  // namespace gridwright
