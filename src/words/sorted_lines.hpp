#pragma once

#include <string_view>
#include <vector>

// Sorted text files, searched where they lie.
namespace gridwright {

/// From `start` to the end of its line.
std::string_view line_at(std::string_view text, std::size_t start);
std::vector<std::string_view> lines_starting(std::string_view text, std::string_view prefix);
/// What follows `key` and a tab on its line; empty if no line has that key.
std::string_view value_in(std::string_view text, std::string_view key);

}  // namespace gridwright
