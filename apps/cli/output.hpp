#pragma once

#include <span>

#include "cli/command.hpp"
#include "formats/format.hpp"
#include "web/script.hpp"

namespace gridwright::cli {

struct Output {
  std::string path;  // "-" for standard output
  const Format* format = nullptr;
  std::optional<web::Script> script;  // the user's own, which writes in the format's place
  std::map<std::string, std::string> variables;
};

/// -o, --to, --strict, --script and --var.
Options output_options();

/// --var, and the values that it gives to web scripts' variables.
Option variable_option();
std::map<std::string, std::string> given_variables(const Arguments& arguments);
/// Throws if --var or --set gives one that none of the scripts reads.
void check_variables_are_read(const Arguments& arguments, std::span<const web::Script> scripts);

/// Where the result goes: the text grid on standard output unless told otherwise. Call it before long work, so that
/// a bad name fails early.
std::vector<Output> choose_outputs(const Arguments& arguments);

/// What the formats had to say, each named by its output.
struct Changes {
  Diagnostics losses, notes;
};

/// Outputs that are made, but not yet written.
struct Prepared {
  std::vector<Bytes> contents;
  Changes changes;
};

/// For --strict: throws if there are any.
void refuse_losses(const Diagnostics& losses);

/// Throws if any output can't be made. With `strict`, a loss is an error.
Prepared prepare_outputs(const Document& document, const std::vector<Output>& outputs, bool strict);
/// For names made from a pattern, whose folders the user can't have made beforehand.
void make_folders(const std::vector<Output>& outputs);
void store_outputs(const Prepared& prepared, const std::vector<Output>& outputs);

/// Both steps, minding --strict, and returns all that is worth a warning. A grid that is only printed, with no
/// -o or --to, is a view of the result and not a conversion, so it gets none.
Diagnostics write_outputs(const Document& document, const std::vector<Output>& outputs, const Arguments& arguments);

}  // namespace gridwright::cli
