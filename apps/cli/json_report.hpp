#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace gridwright::cli {

/// A value for --json output. It spares each command the JSON library's nine seconds of compiling.
struct Report {
  using Array = std::vector<Report>;
  using Object = std::vector<std::pair<std::string, Report>>;

  Report() = default;
  Report(bool flag) : value(flag) {}
  template <std::integral Integer>
  Report(Integer number) : value(static_cast<std::int64_t>(number)) {}
  Report(double number) : value(number) {}
  Report(std::string text) : value(std::move(text)) {}
  Report(std::string_view text) : value(std::string(text)) {}
  Report(const char* text) : value(std::string(text)) {}
  Report(Array items) : value(std::move(items)) {}
  Report(Object fields) : value(std::move(fields)) {}

  std::variant<std::nullptr_t, bool, std::int64_t, double, std::string, Array, Object> value;
};

/// One line of JSON on standard output.
void print_json(const Report& report);

}  // namespace gridwright::cli
