#pragma once

#include "cli/command.hpp"
#include "formats/format.hpp"

namespace gridwright::cli {

struct Output {
  std::string path;  // "-" for standard output
  const Format* format = nullptr;
};

/// -o, --to and --strict.
Options output_options();

/// Where the result goes: the text grid on standard output unless told otherwise. Call it before long work, so that
/// a bad name fails early.
std::vector<Output> choose_outputs(const Arguments& arguments);

/// Writes every output, or none if one can't be made. Returns what they could not hold; --strict throws instead.
Diagnostics write_outputs(const Document& document, const std::vector<Output>& outputs, const Arguments& arguments);

}  // namespace gridwright::cli
