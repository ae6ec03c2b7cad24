#pragma once

#include "jobs/call.hpp"

// The commands that only a command line has. All the others are the library's jobs.
namespace gridwright::cli {

jobs::Job completions_command();
jobs::Job manpage_command();

}  // namespace gridwright::cli
