#pragma once

#include "cli/json_report.hpp"
#include "model/puzzle.hpp"

namespace gridwright::cli {

/// The figures that constructors quote, for `info`. Both are empty for a sudoku.
struct StatisticsReport {
  std::string text;
  Report::Object json;
};

StatisticsReport report_statistics(const Puzzle& puzzle, bool locked);

}  // namespace gridwright::cli
