#pragma once

#include "fill/checkpoint.hpp"
#include "jobs/fill/task.hpp"

namespace gridwright::jobs {

/// `fill` for the first or best fills.
Status run_autofill(FillTask& task, const Outputs& outputs, const Call& call);
/// For counting or listing them all.
Status run_exhaustive(FillTask& task, const Outputs& outputs, const Call& call);

/// What "checkpoint" asks for, with the file read if it exists.
std::optional<fill::Checkpointing> checkpointing(const Call& call);

}  // namespace gridwright::jobs
