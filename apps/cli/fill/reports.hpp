#pragma once

#include "cli/fill/job.hpp"
#include "cli/json_report.hpp"
#include "fill/autofill.hpp"
#include "fill/diagnosis.hpp"

// What `fill` tells people, as text, and programs, as JSON.
namespace gridwright::cli {

/// "lowest 50, mean 57.31".
std::string describe(const FillQuality& quality, const FillRequest& request);
/// Indented lines that name the conflict and the remedies.
std::string describe(const Diagnosis& diagnosis, const Job& job);

Report grid_report(const Puzzle& puzzle);
/// The rows, and each entry that was filled with its score.
Report fill_report(const Puzzle& filled, const Job& job);
Report::Object diagnosis_report(const Diagnosis& diagnosis, const Job& job);

}  // namespace gridwright::cli
