#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace gridwright::jobs {

struct Suggestion {
  std::string word, meaning;
};
using Suggestions = std::vector<Suggestion>;

/// One value that a job takes. Flags, forms, completions and the command reference are made from these, and a
/// request is checked against them before its job starts.
struct Parameter {
  enum class Type { Flag, Text, Integer, Number, Choice, Input, Output, Folder };

  /// "min-score": its name in a request, and in a flag.
  std::string_view key;
  Type type = Type::Text;
  /// What help calls its value.
  std::string_view value_name;
  std::string_view help;
  /// The value that it has unless one is given. Empty where there is none, or it depends on other things.
  std::string_view usual;
  double min = 0, max = 0;
  /// All that a Choice takes, or the usual values of anything else: "dmy|mdy".
  std::string_view words;
  /// The same, where they come from another table. `typed` is the start of the value.
  Suggestions (*lookup)(std::string_view typed) = nullptr;
  /// Keys of the parameters that it can't go with, parted by bars.
  std::string_view excluded;
  /// The only kinds of puzzle that take it, parted by bars.
  std::string_view kinds;
  /// How many values it takes.
  std::size_t most = 1;
  char letter = 0;
  bool is_positional = false, is_required = false;

  constexpr Parameter with(auto member, auto value) const {
    Parameter changed = *this;
    changed.*member = value;
    return changed;
  }
  constexpr Parameter by_default(std::string_view value) const { return with(&Parameter::usual, value); }
  constexpr Parameter such_as(std::string_view values) const { return with(&Parameter::words, values); }
  constexpr Parameter such_as(decltype(lookup) values) const { return with(&Parameter::lookup, values); }
  constexpr Parameter not_with(std::string_view keys) const { return with(&Parameter::excluded, keys); }
  constexpr Parameter only_for(std::string_view names) const { return with(&Parameter::kinds, names); }
  constexpr Parameter repeatable(std::size_t limit = ~std::size_t{}) const { return with(&Parameter::most, limit); }
  constexpr Parameter or_letter(char name) const { return with(&Parameter::letter, name); }
  constexpr Parameter required() const { return with(&Parameter::is_required, true); }
  /// A command line gives it by its place, and needs it unless it is optional.
  constexpr Parameter positional() const { return optional_positional().required(); }
  constexpr Parameter optional_positional() const { return with(&Parameter::is_positional, true); }
};
using Parameters = std::vector<Parameter>;

Parameters operator+(Parameters first, const Parameters& second);

constexpr Parameter flag(std::string_view key, std::string_view help) { return {key, Parameter::Type::Flag, {}, help}; }
constexpr Parameter text(std::string_view key, std::string_view value_name, std::string_view help) {
  return {key, Parameter::Type::Text, value_name, help};
}
constexpr Parameter integer(std::string_view key, double min, double max, std::string_view help) {
  return {key, Parameter::Type::Integer, "N", help, {}, min, max};
}
constexpr Parameter number(std::string_view key, double min, double max, std::string_view help) {
  return {key, Parameter::Type::Number, "X", help, {}, min, max};
}
constexpr Parameter seconds(std::string_view key, std::string_view help) {
  constexpr double kTenYears = 315'360'000;
  return {key, Parameter::Type::Number, "SECONDS", help, {}, 0, kTenYears};
}
constexpr Parameter choice(std::string_view key, std::string_view choices, std::string_view help) {
  return {.key = key, .type = Parameter::Type::Choice, .value_name = choices, .help = help, .words = choices};
}
/// A file that is read, which no output may then replace with less.
constexpr Parameter input(std::string_view key, std::string_view value_name, std::string_view help) {
  return {key, Parameter::Type::Input, value_name, help};
}
constexpr Parameter output(std::string_view key, std::string_view value_name, std::string_view help) {
  return {key, Parameter::Type::Output, value_name, help};
}
constexpr Parameter seed(std::string_view help) { return integer("seed", -0x1p63, 0x1p63, help); }

inline constexpr double kMostInteger = 0x7FFFFFFF;
inline constexpr Parameter kJson = flag("json", "Print a report for programs");
inline constexpr Parameter kThreads = integer("threads", 1, 1024, "How many threads to use (default: all cores)");
inline constexpr Parameter kForce = flag("force", "Replace an input, or a Gridwright file of another kind");

/// The pieces of "a|b|c".
std::vector<std::string> alternatives(std::string_view words);
bool applies_to(const Parameter& parameter, std::string_view kind);
/// How a command line writes it: "-o" and "--output", or "GRID".
std::vector<std::string> spellings(const Parameter& parameter);
/// Its help, with its default and its kinds.
std::string full_help(const Parameter& parameter);
/// Values to offer for it.
Suggestions suggestions(const Parameter& parameter, std::string_view typed = {});

/// The value as jobs read it. Throws, with Code::BadValue, unless the parameter takes it.
std::string checked_value(const Parameter& parameter, const std::string& value);
/// Throws "takes `what`, not `value`".
[[noreturn]] void refuse_value(std::string_view key, std::string_view what, std::string_view value);

}  // namespace gridwright::jobs
