#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gridwright::testing {

struct Finished {
  int status = 0;  // 128 plus the signal, if one ended it
  std::string out, err;
};

/// Runs a program found on PATH, with no shell between.
Finished run_program(const std::vector<std::string>& command, std::string_view input = {});

std::string gridwright_path();
/// Runs the built command line.
Finished run_gridwright(std::vector<std::string> arguments, std::string_view input = {});

}  // namespace gridwright::testing
