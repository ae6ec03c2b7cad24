#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gridwright {

struct Color {
  std::uint8_t red = 0, green = 0, blue = 0;
  bool operator==(const Color&) const = default;
};

constexpr Color rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8), static_cast<std::uint8_t>(hex)};
}

inline constexpr Color kBlack = rgb(0x000000);
inline constexpr Color kWhite = rgb(0xFFFFFF);

/// Reads #RRGGBB, RRGGBB, #RGB, rgb(R, G, B) or a common CSS name, in any case.
std::optional<Color> parse_color(std::string_view text);
/// "#RRGGBB".
std::string to_hex(Color color);

}  // namespace gridwright
