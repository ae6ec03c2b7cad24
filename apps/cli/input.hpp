#pragma once

#include "cli/command.hpp"
#include "formats/format.hpp"

namespace gridwright::cli {

/// The options of every command that reads a puzzle: --set and its short forms, --encoding and --key.
Options input_options();

/// Reads the puzzle at `path` and applies those options. A template gives a new puzzle. The caller shows the warnings.
Loaded load_input(const std::string& path, const Arguments& arguments);

// The steps of load_input, for commands that need the document as it was saved.
ReadOptions read_options(const Arguments& arguments);
Loaded open_input(const std::string& path, const Arguments& arguments);
void apply_settings(Document& document, const Arguments& arguments);
void warn_of_missing_links(Loaded& loaded, const std::string& path);

}  // namespace gridwright::cli
