#pragma once

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <type_traits>

#include "model/settings/setting.hpp"

// How the table's rows are written. A row's type follows from the field that it points at:
//
//   add_field(table, "fill.min_score", FIELD(settings.fill.min_score), "Lowest score to use", {0, 100});
namespace gridwright {

using SettingTable = std::vector<Setting>;

/// How many letters must be added, dropped or changed to make one name the other.
std::size_t edit_distance(std::string_view a, std::string_view b);

void add_puzzle_settings(SettingTable& table);
void add_language_settings(SettingTable& table);
void add_theme_settings(SettingTable& table);
void add_print_settings(SettingTable& table);
void add_fill_settings(SettingTable& table);
void add_workspace_settings(SettingTable& table);

template <typename T>
using Field = T& (*)(Document&);

#define FIELD(path) +[](Document& document) -> auto& { return document.path; }

struct Range {
  double min = 0, max = 0;
};

namespace setting_detail {

template <typename T>
struct Plain {
  using Type = T;
};
template <typename T>
struct Plain<std::optional<T>> {
  using Type = T;
};

template <typename T>
constexpr SettingType type_of() {
  if (std::is_same_v<T, bool>) return SettingType::Flag;
  if (std::is_integral_v<T>) return SettingType::Integer;
  if (std::is_same_v<T, double>) return SettingType::Number;
  if (std::is_same_v<T, Color>) return SettingType::Color;
  return std::is_same_v<T, std::string> ? SettingType::Text : SettingType::List;
}

template <typename T>
SettingValue to_value(const T& field) {
  if constexpr (!std::is_same_v<T, typename Plain<T>::Type>) {
    return field ? to_value(*field) : SettingValue{};
  } else if constexpr (std::is_same_v<T, Color>) {
    return to_hex(field);
  } else if constexpr (type_of<T>() == SettingType::Integer) {
    return static_cast<std::int64_t>(field);
  } else {
    return field;
  }
}

template <typename T>
T from_value(const SettingValue& value) {
  if constexpr (!std::is_same_v<T, typename Plain<T>::Type>) {
    if (std::holds_alternative<std::monostate>(value)) return std::nullopt;
    return from_value<typename T::value_type>(value);
  } else if constexpr (std::is_same_v<T, Color>) {
    return parse_color(std::get<std::string>(value)).value_or(kBlack);
  } else if constexpr (type_of<T>() == SettingType::Integer) {
    return static_cast<T>(std::get<std::int64_t>(value));
  } else {
    return std::get<T>(value);
  }
}

template <typename T>
const T& read(Field<T> field, const Document& document) {
  return field(const_cast<Document&>(document));
}

}  // namespace setting_detail

/// For a bool, int, double, std::string, Color, std::vector<std::string>, or an optional one.
template <typename T>
Setting& add_field(SettingTable& table, const char* key, Field<T> field, const char* help, Range range = {}) {
  using namespace setting_detail;
  using Value = typename Plain<T>::Type;
  return table.emplace_back(Setting{
      .key = key,
      .help = help,
      .type = type_of<Value>(),
      .optional = !std::is_same_v<T, Value>,
      .min = range.min,
      .max = range.max,
      .get = [field](const Document& document) { return to_value(read(field, document)); },
      .set = [field](Document& document, const SettingValue& value) { field(document) = from_value<T>(value); }});
}

/// For an enum, whose values are named in order.
template <typename Enum>
Setting& add_choice(SettingTable& table, const char* key, Field<Enum> field, const char* help,
                    std::initializer_list<const char*> choices) {
  const std::vector<std::string> names(choices.begin(), choices.end());
  return table.emplace_back(Setting{.key = key,
                                    .help = help,
                                    .type = SettingType::Choice,
                                    .choices = names,
                                    .get = [field, names](const Document& document) -> SettingValue {
                                      return names.at(static_cast<std::size_t>(setting_detail::read(field, document)));
                                    },
                                    .set =
                                        [field, names](Document& document, const SettingValue& value) {
                                          const auto chosen = std::ranges::find(names, std::get<std::string>(value));
                                          field(document) = static_cast<Enum>(chosen - names.begin());
                                        }});
}

}  // namespace gridwright
