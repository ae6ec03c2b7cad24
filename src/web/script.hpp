#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "web/value.hpp"

namespace gridwright::web {

/// A Mustache template.
struct Script {
  std::string name;  // for messages
  std::string source;
  Target target = Target::Html;
};

/// The user's own, from a file. Its name decides its target; failing that, the output's name does.
Script load_script(const std::string& path, std::string_view output_path);

/// The built-in scripts, and the parts that they share. Any script can include one as a partial.
std::vector<std::string> builtin_script_names();
std::optional<Script> builtin_script(std::string_view name);

/// The name in each tag of the script and of its partials.
std::set<std::string> names_in(const Script& script);

/// Throws, naming the line, if the script is broken or uses a name that `data` lacks. Only a name under `vars` may be
/// missing, and only where a section tests for it.
/// Given `unknown`, it lists there the variables that have no value, tested or not, and takes them for empty.
std::string run_script(const Script& script, const Value& data, std::vector<std::string>* unknown = nullptr);

}  // namespace gridwright::web
