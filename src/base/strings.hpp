#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Helpers that look only at ASCII, whatever the locale, and leave other bytes alone.
namespace gridwright {

constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

std::string_view trim(std::string_view text);
/// Trimmed, with each run of white space as one space.
std::string collapse_space(std::string_view text);
/// Every piece, empty ones too.
std::vector<std::string_view> split(std::string_view text, char separator);
/// Lines without their LF, CRLF or CR. A final line break starts no further line.
std::vector<std::string_view> split_lines(std::string_view text);
std::string join(std::span<const std::string> pieces, std::string_view separator);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

bool is_ascii(std::string_view text);
std::string ascii_upper(std::string_view text);
std::string ascii_lower(std::string_view text);

/// The number that is the whole of `text`, white space aside.
std::optional<std::int64_t> parse_integer(std::string_view text);
/// As parse_integer, for a finite decimal number.
std::optional<double> parse_number(std::string_view text);

/// "1 picture", "3 pictures"; `plural` is for nouns that don't just add an s.
std::string counted(std::uint64_t count, std::string_view noun, std::string_view plural = {});

}  // namespace gridwright
