#include "base/color.hpp"

#include <fmt/core.h>

#include <charconv>

#include "base/strings.hpp"

namespace gridwright {
namespace {

constexpr std::pair<std::string_view, std::uint32_t> kNamedColors[] = {
    {"aqua", 0x00FFFF},        {"beige", 0xF5F5DC},      {"black", 0x000000},      {"blue", 0x0000FF},
    {"brown", 0xA52A2A},       {"coral", 0xFF7F50},      {"crimson", 0xDC143C},    {"cyan", 0x00FFFF},
    {"darkblue", 0x00008B},    {"darkgray", 0xA9A9A9},   {"darkgreen", 0x006400},  {"darkgrey", 0xA9A9A9},
    {"darkred", 0x8B0000},     {"dodgerblue", 0x1E90FF}, {"fuchsia", 0xFF00FF},    {"gainsboro", 0xDCDCDC},
    {"gold", 0xFFD700},        {"gray", 0x808080},       {"green", 0x008000},      {"grey", 0x808080},
    {"indigo", 0x4B0082},      {"ivory", 0xFFFFF0},      {"khaki", 0xF0E68C},      {"lavender", 0xE6E6FA},
    {"lightblue", 0xADD8E6},   {"lightgray", 0xD3D3D3},  {"lightgreen", 0x90EE90}, {"lightgrey", 0xD3D3D3},
    {"lightyellow", 0xFFFFE0}, {"lime", 0x00FF00},       {"magenta", 0xFF00FF},    {"maroon", 0x800000},
    {"navy", 0x000080},        {"olive", 0x808000},      {"orange", 0xFFA500},     {"pink", 0xFFC0CB},
    {"purple", 0x800080},      {"red", 0xFF0000},        {"salmon", 0xFA8072},     {"silver", 0xC0C0C0},
    {"skyblue", 0x87CEEB},     {"tan", 0xD2B48C},        {"teal", 0x008080},       {"turquoise", 0x40E0D0},
    {"violet", 0xEE82EE},      {"wheat", 0xF5DEB3},      {"white", 0xFFFFFF},      {"yellow", 0xFFFF00},
};

std::optional<Color> parse_channels(std::string_view text) {
  const std::vector<std::string_view> channels = split(text, ',');
  if (channels.size() != 3) return std::nullopt;
  std::uint32_t hex = 0;
  for (const std::string_view channel : channels) {
    const std::optional<std::int64_t> value = parse_integer(channel);
    if (!value || *value < 0 || *value > 255) return std::nullopt;
    hex = hex << 8 | static_cast<std::uint32_t>(*value);
  }
  return rgb(hex);
}

}  // namespace

std::optional<Color> parse_color(std::string_view text) {
  std::string name = ascii_lower(trim(text));
  for (const auto& [known, hex] : kNamedColors) {
    if (name == known) return rgb(hex);
  }
  if (name.starts_with("rgb(") && name.ends_with(')')) return parse_channels(name.substr(4, name.size() - 5));
  if (name.size() == 4 && name[0] == '#') name = {name[1], name[1], name[2], name[2], name[3], name[3]};
  if (name.size() == 7 && name[0] == '#') name.erase(0, 1);
  std::uint32_t hex = 0;
  const char* end = name.data() + name.size();
  if (name.size() != 6 || std::from_chars(name.data(), end, hex, 16).ptr != end) return std::nullopt;
  return rgb(hex);
}

std::string to_hex(Color color) { return fmt::format("#{:02X}{:02X}{:02X}", color.red, color.green, color.blue); }

}  // namespace gridwright
