#pragma once

#include "jobs/outputs.hpp"

namespace gridwright::jobs {

/// One input of `convert`, and where it goes.
struct Conversion {
  std::string input;
  Outputs outputs;
  Diagnostics warnings;
  /// Why it must not be done; empty if it may.
  std::string obstacle;
};

/// Whether the inputs are more than one file, or may be.
bool is_batch(const std::vector<std::string>& inputs);

/// A conversion for each file, and for each one in or below a folder, with {name} filled in. No two write the same
/// file, and none writes another's input. Throws if the outputs can't tell several inputs apart.
std::vector<Conversion> plan_conversions(const std::vector<std::string>& inputs, const Outputs& patterns);

}  // namespace gridwright::jobs
