#pragma once

#include "base/json.hpp"
#include "model/puzzle.hpp"

namespace gridwright::jobs {

/// The figures that constructors quote, for `info`. Both are empty for a sudoku.
struct StatisticsReport {
  std::string text;
  Json::Object json;
};

StatisticsReport report_statistics(const Puzzle& puzzle, bool locked);

}  // namespace gridwright::jobs
