#include "jobs/parameter.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/codes.hpp"
#include "base/strings.hpp"

namespace gridwright::jobs {

Parameters operator+(Parameters first, const Parameters& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

std::vector<std::string> alternatives(std::string_view words) {
  if (words.empty()) return {};
  const std::vector<std::string_view> pieces = split(words, '|');
  return {pieces.begin(), pieces.end()};
}

bool applies_to(const Parameter& parameter, std::string_view kind) {
  return parameter.kinds.empty() || std::ranges::count(split(parameter.kinds, '|'), kind) > 0;
}

std::vector<std::string> spellings(const Parameter& parameter) {
  if (parameter.is_positional) return {std::string(parameter.value_name)};
  const std::string name = fmt::format("--{}", parameter.key);
  return parameter.letter ? std::vector{fmt::format("-{}", parameter.letter), name} : std::vector{name};
}

std::string full_help(const Parameter& parameter) {
  std::string help(parameter.help);
  if (!parameter.usual.empty()) help += fmt::format(" (default: {})", parameter.usual);
  return parameter.kinds.empty() ? help : fmt::format("{} [{}]", help, replace_all(parameter.kinds, "|", ", "));
}

Suggestions suggestions(const Parameter& parameter, std::string_view typed) {
  if (parameter.lookup) return parameter.lookup(typed);
  Suggestions all;
  for (std::string& word : alternatives(parameter.words)) all.push_back({std::move(word)});
  return all;
}

void refuse_value(std::string_view key, std::string_view what, std::string_view value) {
  throw Error({}, fmt::format("takes {}, not \"{}\"", what, value), Code::BadValue, std::string(key));
}

std::string checked_value(const Parameter& parameter, const std::string& value) {
  const auto require = [&](auto number, std::string_view what) {
    if (number && static_cast<double>(*number) >= parameter.min && static_cast<double>(*number) <= parameter.max)
      return;
    const std::string range = parameter.max < 0x1p63 ? fmt::format(" from {} to {}", parameter.min, parameter.max) : "";
    refuse_value(parameter.key, fmt::format("{}{}", what, range), value);
  };
  if (parameter.type == Parameter::Type::Integer) require(parse_integer(value), "a whole number");
  if (parameter.type == Parameter::Type::Number) require(parse_number(value), "a number");
  if (parameter.type != Parameter::Type::Choice) return value;
  std::vector<std::string> choices = alternatives(parameter.words);
  if (std::ranges::count(choices, ascii_lower(value)) > 0) return ascii_lower(value);
  const std::string last = choices.back();
  choices.pop_back();
  refuse_value(parameter.key, join(choices, ", ") + " or " + last, value);
}

}  // namespace gridwright::jobs
