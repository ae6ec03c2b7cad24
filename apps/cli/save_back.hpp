#pragma once

#include "cli/output.hpp"

namespace gridwright::cli {

/// Whether -o, --to or --script says what to write.
bool asks_for_output(const Arguments& arguments);
/// Whether the command has been given nowhere to write but the file IN.
bool saves_back(const Arguments& arguments);

/// Writes `document` to the outputs asked for, or else back to IN, as it was packed, if it differs from `opened`.
/// Only a .gw is written back, since any other format might not hold the change.
void save_result(const Document& document, const Loaded& opened, const Arguments& arguments);

}  // namespace gridwright::cli
