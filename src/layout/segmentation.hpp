#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

// Unicode's line-breaking and bidirectional algorithms, on valid UTF-8.
namespace gridwright::layout {

/// For each byte, whether a line may start there.
std::vector<bool> line_break_chances(std::string_view text);

/// Whether text should be set from right to left: as `usually`, unless all its letters run the other way.
bool reads_right_to_left(std::string_view text, bool usually);

/// Each byte's embedding level; odd levels run from right to left.
std::vector<std::uint8_t> bidi_levels(std::string_view text, bool right_to_left);

/// The indexes of a line's runs, from left to right.
std::vector<std::int32_t> visual_order(std::span<const std::uint8_t> levels);

/// A control character, or one that only steers direction or line breaking.
bool is_invisible(char32_t code_point);

}  // namespace gridwright::layout
