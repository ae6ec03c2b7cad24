#pragma once

#include "cli/fill/job.hpp"
#include "cli/output.hpp"
#include "fill/checkpoint.hpp"

namespace gridwright::cli {

/// `fill` for the first or best fills.
ExitStatus run_autofill(Job& job, const std::vector<Output>& outputs, const Arguments& arguments);
/// `fill --count` and `fill --all`.
ExitStatus run_exhaustive(Job& job, const std::vector<Output>& outputs, const Arguments& arguments);

/// What --checkpoint asks for, with the file read if it exists.
std::optional<fill::Checkpointing> checkpointing(const Arguments& arguments);

/// Prints a message about the job's puzzle on standard error.
void tell(const Job& job, const std::string& message);
/// "interrupted" or "out of time".
std::string why_stopped(const Job& job);

}  // namespace gridwright::cli
