#include "cli/command.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>

#include "base/process.hpp"
#include "base/strings.hpp"

namespace gridwright::cli {
namespace {

std::vector<Command (*)()>& registered() {
  static std::vector<Command (*)()> descriptions;
  return descriptions;
}

// Messages quote users' files, whose control characters must not drive the terminal.
void print_message(std::string text) {
  std::ranges::replace_if(text, [](unsigned char c) { return (c < ' ' && c != '\n' && c != '\t') || c == 0x7F; }, '?');
  std::fputs(("gridwright: " + text + "\n").c_str(), stderr);
}

}  // namespace

Options operator+(Options first, const Options& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

std::vector<std::string> Arguments::all(const std::string& name) const {
  const auto found = values_.find(name);
  return found == values_.end() ? std::vector<std::string>{} : found->second;
}

std::optional<std::string> Arguments::text(const std::string& name) const {
  const std::vector<std::string> values = all(name);
  return values.empty() ? std::nullopt : std::optional(values.back());
}

std::optional<std::int64_t> Arguments::integer(const std::string& name, std::int64_t min, std::int64_t max) const {
  const std::optional<std::string> typed = text(name);
  if (!typed) return std::nullopt;
  const std::optional<std::int64_t> value = parse_integer(*typed);
  if (value && *value >= min && *value <= max) return value;
  throw Error(fmt::format("{} takes a whole number from {} to {}, not \"{}\"", name, min, max, *typed));
}

std::optional<double> Arguments::number(const std::string& name, double min, double max) const {
  const std::optional<std::string> typed = text(name);
  if (!typed) return std::nullopt;
  const std::optional<double> value = parse_number(*typed);
  if (value && *value >= min && *value <= max) return value;
  throw Error(fmt::format("{} takes a number from {} to {}, not \"{}\"", name, min, max, *typed));
}

std::optional<std::chrono::nanoseconds> Arguments::seconds(const std::string& name) const {
  constexpr double kTenYears = 315'360'000;
  const std::optional<double> value = number(name, 0, kTenYears);
  if (!value) return std::nullopt;
  return std::chrono::duration_cast<std::chrono::nanoseconds>(std::chrono::duration<double>(*value));
}

Registration::Registration(Command (*describe)()) { registered().push_back(describe); }

std::vector<Command> all_commands() {
  std::vector<Command> commands;
  for (const auto describe : registered()) commands.push_back(describe());
  std::ranges::sort(commands, {}, &Command::name);
  return commands;
}

void warn(const Diagnostics& warnings) {
  for (const Diagnostic& warning : warnings)
    print_message(to_string({warning.location, "warning: " + warning.message}));
}

void report_error(const std::exception& error) {
  print_message(dynamic_cast<const std::bad_alloc*>(&error) ? "out of memory" : error.what());
}

Option threads_option() { return {"--threads", "N", "How many threads to use (default: all cores)"}; }

int thread_count(const Arguments& arguments) {
  constexpr int kMaxThreads = 1024;
  if (const auto asked = arguments.integer("--threads", 1, kMaxThreads)) return static_cast<int>(*asked);
  return usable_cores();
}

}  // namespace gridwright::cli
