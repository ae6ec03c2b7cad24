#pragma once

#include "clues/pool.hpp"
#include "jobs/call.hpp"

namespace gridwright::jobs {

Json clue_report(const PoolClue& clue);
/// Its id, answer, text, categories and last use, parted by tabs.
std::string clue_line(const PoolClue& clue);
/// What `clues info` and `info` print.
Status describe_pool(const std::string& path, const Call& call);

/// "date", as YYYY-MM-DD. Throws if it is no date.
std::optional<std::string> read_date(const Call& call);

}  // namespace gridwright::jobs
