#pragma once

#include "cli/command.hpp"
#include "formats/format.hpp"

namespace gridwright::cli {

/// The options of every command that reads a puzzle: --set and its short forms, --encoding and --key.
Options input_options();

/// Reads the puzzle at `path` and applies those options. The caller shows its warnings.
Loaded load_input(const std::string& path, const Arguments& arguments);

}  // namespace gridwright::cli
