#include "formats/office/number_format.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <vector>

#include "base/strings.hpp"

namespace gridwright::formats {
namespace {

/// A run of one of the letters of a date, '0' for the digits of a number, 'a' for AM/PM, 'g' for General, or 0 for
/// text.
struct FormatPart {
  char kind = 0;
  std::string text;
};
using FormatParts = std::vector<FormatPart>;

/// The sections are for positive numbers, negative ones and nought.
std::vector<FormatParts> sections_of(std::string_view code) {
  constexpr std::size_t kLongestCode = 255;
  std::vector<FormatParts> sections(1);
  code = code.substr(0, kLongestCode);
  const auto take = [&](std::size_t count) {
    std::string taken(code.substr(0, count));
    code.remove_prefix(taken.size());
    return taken;
  };
  while (!code.empty()) {
    const std::string lower = ascii_lower(code);
    const char c = lower[0];
    FormatParts& parts = sections.back();
    if (lower.starts_with("general") || c == '@') {
      parts.push_back({'g', take(c == '@' ? 1 : 7)});
    } else if (lower.starts_with("am/pm")) {
      parts.push_back({'a', take(5)});
    } else if (std::string_view("ymdhs").find(c) != std::string_view::npos) {
      parts.push_back({c, take(lower.find_first_not_of(c))});
    } else if (c == '0' || c == '#' || c == '?') {
      const bool is_fraction = lower.find("?/") != std::string::npos || lower.find("#/") != std::string::npos;
      parts.push_back({'0', take(lower.find_first_not_of(is_fraction ? "0123456789#?/\\ " : "0#?,.e+"))});
    } else if (take(1); c == '"' || c == '[') {
      const std::string inside = take(code.find(c == '"' ? '"' : ']'));
      take(1);
      if (c == '"') parts.push_back({0, inside});
      if (c == '[' && inside.starts_with('$')) parts.push_back({0, inside.substr(1, inside.find('-') - 1)});
      if (c == '[' && inside.starts_with('h')) parts.push_back({'H', inside});
    } else if (c == '\\') {
      parts.push_back({0, take(1)});
    } else if (c == '_' || c == '*') {
      take(1);
      while (!code.empty() && (code[0] & 0xC0) == 0x80) take(1);
    } else if (c == ';') {
      sections.emplace_back();
    } else {
      parts.push_back({c == '%' ? c : '\0', std::string(1, c)});
    }
  }
  return sections;
}

bool has_part(const FormatParts& parts, std::string_view kinds) {
  return std::ranges::any_of(parts, [&](const FormatPart& part) { return kinds.find(part.kind) != kinds.npos; });
}

std::string show_general(double value) { return fmt::format("{:.11g}", value); }

std::string show_date(double value, const FormatParts& parts, bool from_1904) {
  using namespace std::chrono;
  constexpr std::array<std::string_view, 12> kMonths{"January",   "February", "March",    "April",
                                                     "May",       "June",     "July",     "August",
                                                     "September", "October",  "November", "December"};
  constexpr std::array<std::string_view, 7> kDays{"Sunday",   "Monday", "Tuesday", "Wednesday",
                                                  "Thursday", "Friday", "Saturday"};
  constexpr int kDay = 86'400;
  const std::int64_t time = std::llround(value * kDay), count = time / kDay, hour = time % kDay / 3600;
  // Excel counts a 29 February 1900.
  const sys_days start = from_1904 ? year(1904) / 1 / 1 : year(1899) / 12 / (count < 60 ? 31 : 30);
  const year_month_day date(start + days(count));
  const unsigned month = static_cast<unsigned>(date.month());
  std::string kinds, text;
  for (const FormatPart& part : parts) kinds.append(part.kind != 0 ? 1 : 0, part.kind);
  kinds = " " + kinds + " ";
  std::size_t at = 0;
  for (const FormatPart& part : parts) {
    at += part.kind != 0;
    const std::size_t size = part.text.size();
    const auto digits = [&](std::int64_t number) { return fmt::format("{:0{}}", number, size > 1 ? 2 : 1); };
    const auto name = [&](std::string_view whole) { return std::string(size == 3 ? whole.substr(0, 3) : whole); };
    if (part.kind == 'y') {
      text += digits(static_cast<int>(date.year()) % (size > 2 ? 10'000 : 100));
    } else if (part.kind == 'm' && (kinds[at - 1] == 'h' || kinds[at - 1] == 'H' || kinds[at + 1] == 's')) {
      text += digits(time / 60 % 60);
    } else if (part.kind == 'm') {
      text += size > 2 ? name(kMonths.at(month - 1)) : digits(month);
    } else if (part.kind == 'd') {
      text += size > 2 ? name(kDays.at(weekday(date).c_encoding())) : digits(static_cast<unsigned>(date.day()));
    } else if (part.kind == 'h' || part.kind == 'H') {
      text += digits(part.kind == 'H' ? time / 3600 : has_part(parts, "a") ? (hour + 11) % 12 + 1 : hour);
    } else if (part.kind == 's') {
      text += digits(time % 60);
    } else {
      text += part.kind != 'a' ? part.text : hour < 12 ? "AM" : "PM";
    }
  }
  return text;
}

std::string show_fraction(double value, std::string_view pattern) {
  const std::size_t slash = pattern.find('/');
  const double whole = pattern.find(' ') < slash ? std::floor(value) : 0, rest = value - whole;
  const std::string_view below = trim(pattern.substr(slash + 1));
  auto best = static_cast<double>(parse_integer(below).value_or(0));
  if (best <= 0) {
    const auto error = [&](double parts) { return std::abs(std::round(rest * parts) / parts - rest); };
    best = 1;
    for (int parts = 2; parts < (below.size() < 2 ? 10 : below.size() < 3 ? 100 : 1000); ++parts) {
      if (error(parts) < error(best) - 1e-12) best = parts;
    }
  }
  const double above = std::round(rest * best);
  if (above == 0 || above == best) return show_general(whole + above / best);
  return (whole > 0 ? show_general(whole) + " " : "") + show_general(above) + "/" + show_general(best);
}

std::string show_digits(double value, std::string_view pattern) {
  if (pattern.find('/') != pattern.npos) return show_fraction(value, pattern);
  for (; pattern.ends_with(','); pattern.remove_suffix(1)) value /= 1000;
  const std::size_t exponent = std::min(pattern.find_first_of("Ee"), pattern.size());
  const std::size_t point = std::min(pattern.find('.'), exponent);
  const std::string_view before = pattern.substr(0, point), after = pattern.substr(point, exponent - point);
  const int most = std::clamp(static_cast<int>(after.size()) - 1, 0, 15);
  if (exponent < pattern.size()) return fmt::format("{:.{}E}", value, most);
  // A sheet rounds halves up, where printing rounds them to even.
  std::string text = fmt::format("{:.{}f}", value * (1 + 1e-15), most);
  for (auto spare = most - std::ranges::count(after, '0'); spare > 0 && text.ends_with('0'); --spare) text.pop_back();
  if (text.ends_with('.')) text.pop_back();
  auto digits = static_cast<std::ptrdiff_t>(std::min(text.find('.'), text.size()));
  for (; digits < std::ranges::count(before, '0'); ++digits) text.insert(0, "0");
  while (before.find(',') != before.npos && (digits -= 3) > 0) text.insert(static_cast<std::size_t>(digits), ",");
  return text;
}

}  // namespace

std::string_view builtin_number_format(int id) {
  // 14 and 22 follow the reader's own settings, so they get the order that no one misreads.
  constexpr std::pair<int, std::string_view> kCodes[] = {
      {1, "0"},         {2, "0.00"},      {3, "#,##0"},   {4, "#,##0.00"},    {9, "0%"},
      {10, "0.00%"},    {11, "0.00E+00"}, {12, "# ?/?"},  {13, "# ?\?/?\?"},  {14, "yyyy-mm-dd"},
      {15, "d-mmm-yy"}, {16, "d-mmm"},    {17, "mmm-yy"}, {18, "h:mm AM/PM"}, {19, "h:mm:ss AM/PM"},
      {20, "h:mm"},     {21, "h:mm:ss"},  {37, "#,##0"},  {38, "#,##0"},      {22, "yyyy-mm-dd h:mm"},
      {39, "#,##0.00"}, {40, "#,##0.00"}, {45, "mm:ss"},  {46, "[h]:mm:ss"}};
  for (const auto& [number, code] : kCodes) {
    if (number == id) return code;
  }
  return {};
}

bool is_date_format(std::string_view code) { return has_part(sections_of(code)[0], "yd"); }

std::string show_number(double value, std::string_view code, bool from_1904) {
  constexpr double kLastDay = 2'958'465;
  const std::vector<FormatParts> sections = sections_of(code);
  const std::size_t section = value < 0 && sections.size() > 1 ? 1 : value == 0 && sections.size() > 2 ? 2 : 0;
  const FormatParts& parts = sections[section];
  if (has_part(parts, "ymdhHs"))
    return value >= 0 && value <= kLastDay ? show_date(value, parts, from_1904) : show_general(value);
  const auto numbers = std::ranges::count(parts, '0', &FormatPart::kind);
  // Digits in several groups, as in a telephone number, are given plain.
  if (parts.empty() || numbers > 1) return show_general(value);
  std::string text = value < 0 && section == 0 ? "-" : "";
  value = std::abs(value) * (has_part(parts, "%") ? 100 : 1);
  for (const FormatPart& part : parts)
    text += part.kind == '0' ? show_digits(value, part.text) : part.kind == 'g' ? show_general(value) : part.text;
  return std::string(trim(text));
}

}  // namespace gridwright::formats
