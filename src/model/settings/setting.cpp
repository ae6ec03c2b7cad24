#include "model/settings/setting.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "model/settings/table.hpp"
#include "model/variables.hpp"

namespace gridwright {
namespace {

using Strings = std::vector<std::string>;

[[noreturn]] void refuse(const Setting& setting, std::string_view value) {
  throw Error(fmt::format("{} takes {}, not \"{}\"", setting.key, describe_values(setting), value));
}

bool fits(const Setting& setting, const SettingValue& value) {
  if (std::holds_alternative<std::monostate>(value)) return setting.optional;
  const auto in_range = [&](auto* number) {
    return number && static_cast<double>(*number) >= setting.min && static_cast<double>(*number) <= setting.max;
  };
  const auto allowed = [&](const std::string& item) {
    return is_valid_utf8(item) && (setting.choices.empty() || std::ranges::count(setting.choices, item) > 0);
  };
  const auto* text = std::get_if<std::string>(&value);
  switch (setting.type) {
    case SettingType::Flag:
      return std::holds_alternative<bool>(value);
    case SettingType::Integer:
      return in_range(std::get_if<std::int64_t>(&value));
    case SettingType::Number:
      return in_range(std::get_if<double>(&value));
    case SettingType::Text:
    case SettingType::Choice:
      return text && allowed(*text);
    case SettingType::Color:
      return text && parse_color(*text);
    case SettingType::List:
      return std::holds_alternative<Strings>(value) && std::ranges::all_of(std::get<Strings>(value), allowed);
  }
  return false;
}

Strings parse_list(std::string_view text) {
  Strings items;
  std::string item;
  for (const std::string_view piece : split(text, ',')) {
    item += piece;
    if (item.ends_with('\\') && piece.end() != text.end()) {
      item.back() = ',';
      continue;
    }
    if (!trim(item).empty()) items.emplace_back(trim(item));
    item.clear();
  }
  return items;
}

std::string list_as_text(Strings items) {
  for (std::string& item : items) item = replace_all(item, ",", "\\,");
  return join(items, ",");
}

const std::string& nearest_key(std::string_view key) {
  const auto distance = [&](const Setting& setting) {
    const std::string_view last_part = std::string_view(setting.key).substr(setting.key.rfind('.') + 1);
    return std::min(edit_distance(key, setting.key), edit_distance(key, last_part));
  };
  const std::span<const Setting> settings = all_settings();
  return std::ranges::min_element(settings, {}, distance)->key;
}

}  // namespace

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t best = std::min({row[j] + 1, row[j - 1] + 1, diagonal + (letter != b[j - 1])});
      diagonal = std::exchange(row[j], best);
    }
  }
  return row.back();
}

std::span<const Setting> all_settings() {
  static const SettingTable table = [] {
    SettingTable rows;
    add_puzzle_settings(rows);
    add_language_settings(rows);
    add_theme_settings(rows);
    add_print_settings(rows);
    add_fill_settings(rows);
    add_workspace_settings(rows);
    return rows;
  }();
  return table;
}

const Setting* find_setting(std::string_view key) {
  const std::span<const Setting> settings = all_settings();
  const auto found = std::ranges::find(settings, key, &Setting::key);
  return found == settings.end() ? nullptr : &*found;
}

void check_value(const Setting& setting, const SettingValue& value) {
  if (!fits(setting, value)) refuse(setting, to_string(value));
}

void set_setting(Document& document, const Setting& setting, const SettingValue& value) {
  check_value(setting, value);
  setting.set(document, value);
  // The user's choice replaces a later version's value that was being kept for this setting.
  std::erase_if(document.unknown.fields, [&](const Extra& kept) { return kept.name == "/settings/" + setting.key; });
}

SettingValue parse_setting(const Setting& setting, std::string_view text) {
  std::string word = ascii_lower(trim(text));
  if (setting.optional && word.empty()) return {};
  switch (setting.type) {
    case SettingType::Flag:
      if (const auto flag = yes_or_no(word)) return *flag;
      break;
    case SettingType::Integer:
      if (const auto number = parse_integer(word)) return *number;
      break;
    case SettingType::Number:
      if (const auto number = parse_number(word)) return *number;
      break;
    case SettingType::Text:
      return std::string(text);
    case SettingType::Color:
      if (const auto color = parse_color(word)) return to_hex(*color);
      break;
    case SettingType::Choice:
      return word;
    case SettingType::List:
      return parse_list(setting.choices.empty() ? text : word);
  }
  refuse(setting, text);
}

void apply_assignment(Document& document, std::string_view assignment) {
  const std::size_t equals = assignment.find('=');
  if (equals == std::string_view::npos) throw Error(fmt::format("\"{}\" should look like KEY=VALUE", assignment));
  std::string_view key = trim(assignment.substr(0, equals));
  const bool adds = key.ends_with('+');
  if (adds) key.remove_suffix(1);
  const Setting* setting = find_setting(key);
  if (!setting) {
    throw Error(fmt::format("there is no setting \"{}\"; did you mean {}? `gridwright help settings` lists them all",
                            key, nearest_key(key)));
  }
  SettingValue value = parse_setting(*setting, assignment.substr(equals + 1));
  if (adds) {
    auto* added = std::get_if<Strings>(&value);
    if (!added) throw Error(fmt::format("{} is not a list, so += can't add to it", key));
    const SettingValue present = setting->get(document);
    if (const auto* items = std::get_if<Strings>(&present)) added->insert(added->begin(), items->begin(), items->end());
  }
  set_setting(document, *setting, value);
}

std::string to_string(const SettingValue& value) {
  if (const auto* flag = std::get_if<bool>(&value)) return *flag ? "yes" : "no";
  if (const auto* integer = std::get_if<std::int64_t>(&value)) return std::to_string(*integer);
  if (const auto* number = std::get_if<double>(&value)) return fmt::format("{}", *number);
  if (const auto* text = std::get_if<std::string>(&value)) return *text;
  if (const auto* items = std::get_if<Strings>(&value)) return list_as_text(*items);
  return {};
}

std::string describe_values(const Setting& setting) {
  switch (setting.type) {
    case SettingType::Flag:
      return "yes or no";
    case SettingType::Integer:
      return fmt::format("a whole number from {:.0f} to {:.0f}", setting.min, setting.max);
    case SettingType::Number:
      return fmt::format("a number from {} to {}", setting.min, setting.max);
    case SettingType::Color:
      return "a colour, by name or as #RRGGBB";
    case SettingType::Choice:
      return "one of " + join(setting.choices, ", ");
    case SettingType::List:
      return setting.choices.empty() ? "a list, parted by commas" : "any of " + join(setting.choices, ", ");
    case SettingType::Text:
      break;
  }
  return "text in UTF-8";
}

}  // namespace gridwright
