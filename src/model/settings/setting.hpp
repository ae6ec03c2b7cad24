#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "model/document.hpp"

namespace gridwright {

enum class SettingType { Flag, Integer, Number, Text, Color, Choice, List };

/// Text, Color ("#RRGGBB") and Choice are strings. monostate is an optional setting that is unset.
using SettingValue = std::variant<std::monostate, bool, std::int64_t, double, std::string, std::vector<std::string>>;

enum class Saving {
  UnlessDefault,
  Always,  // its default may change between versions
  Never,   // it only stands for other settings, or the file holds it elsewhere
};

/// One row of the table that drives saving, --set and help. Its default is its value in a new Document.
struct Setting {
  std::string key;  // "print.paper"
  std::string help;
  SettingType type = SettingType::Text;
  bool optional = false;
  double min = 0, max = 0;           // of an Integer or a Number
  std::vector<std::string> choices;  // of a Choice, or of a List's items if they are limited
  std::function<SettingValue(const Document&)> get;
  /// Takes a value of the right type and range; may still throw Error.
  std::function<void(Document&, const SettingValue&)> set;
  Saving saving = Saving::UnlessDefault;
};

/// Every setting. Applying saved values in this order restores a document.
std::span<const Setting> all_settings();
const Setting* find_setting(std::string_view key);

/// Throws, naming the key and what it takes, unless the value has the setting's type and range.
void check_value(const Setting& setting, const SettingValue& value);
/// Checks the value, then sets it.
void set_setting(Document& document, const Setting& setting, const SettingValue& value);
/// Reads a value as typed: "yes", "1.5", "navy", "a,b" for a list (with "\," for a comma), "" to unset.
/// Throws if it is of the wrong type.
SettingValue parse_setting(const Setting& setting, std::string_view text);
/// Applies "KEY=VALUE", or "KEY+=VALUE" to add to a list. An unknown key throws, with the nearest known one.
void apply_assignment(Document& document, std::string_view assignment);

/// A value as parse_setting reads it.
std::string to_string(const SettingValue& value);
/// "a number from 0.1 to 4", "one of left, right".
std::string describe_values(const Setting& setting);

}  // namespace gridwright
