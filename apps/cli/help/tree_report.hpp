#pragma once

#include "cli/command.hpp"

namespace gridwright::cli {

/// What `info` prints for a help tree.
ExitStatus describe_tree(const std::string& path, const Arguments& arguments);

}  // namespace gridwright::cli
