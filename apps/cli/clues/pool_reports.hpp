#pragma once

#include "cli/command.hpp"
#include "cli/json_report.hpp"
#include "clues/pool.hpp"

namespace gridwright::cli {

Report clue_report(const PoolClue& clue);
/// Its id, answer, text, categories and last use, parted by tabs.
std::string clue_line(const PoolClue& clue);
/// What `clues info` and `info` print.
ExitStatus describe_pool(const std::string& path, const Arguments& arguments);

/// --date, as YYYY-MM-DD. Throws if it is no date.
std::optional<std::string> read_date(const Arguments& arguments);

}  // namespace gridwright::cli
