#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"

namespace gridwright::cli {

enum class ExitStatus { Done = 0, No = 1, BadInput = 2, OutOfTime = 3 };

struct Option {
  /// "--words", "-o,--output", or "GRID" for a positional argument. Arguments knows it by the last name.
  std::string names;
  /// What help calls its value; empty for a flag or a positional argument.
  std::string value_name;
  std::string help;
  bool repeatable = false;
  bool required = false;
  std::vector<std::string> excludes;  // earlier options that it can't go with
};
using Options = std::vector<Option>;

Options operator+(Options first, const Options& second);

/// What the user typed for one command.
class Arguments {
 public:
  void add(const std::string& name, std::vector<std::string> values) { values_[name] = std::move(values); }

  bool has(const std::string& name) const { return values_.contains(name); }
  std::vector<std::string> all(const std::string& name) const;
  std::optional<std::string> text(const std::string& name) const;
  /// These throw, naming the option, unless the value is a number in range.
  std::optional<std::int64_t> integer(const std::string& name, std::int64_t min, std::int64_t max) const;
  std::optional<double> number(const std::string& name, double min, double max) const;
  std::optional<std::chrono::nanoseconds> seconds(const std::string& name) const;

 private:
  std::map<std::string, std::vector<std::string>> values_;
};

struct Command {
  std::string name;
  std::string summary;
  Options options;
  /// May throw Error, which becomes a message and ExitStatus::BadInput.
  ExitStatus (*run)(const Arguments& arguments) = nullptr;
};

/// A command's file defines one of these, and nothing else needs to know of it.
struct Registration {
  explicit Registration(Command (*describe)());
};
/// In alphabetical order.
std::vector<Command> all_commands();

/// Prints each on standard error.
void warn(const Diagnostics& warnings);
void report_error(const std::exception& error);

/// --threads, and its value: all cores unless given.
Option threads_option();
int thread_count(const Arguments& arguments);

}  // namespace gridwright::cli
