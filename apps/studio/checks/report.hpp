#pragma once

#include <vector>

#include "check/check.hpp"
#include "studio/clues/line_list.hpp"

namespace gridwright::studio {

/// Lines, each with the cells that it is about.
struct Remarks {
  std::vector<Line> lines;
  std::vector<std::vector<Pos>> cells;
  void add(Line line, std::vector<Pos> about = {});
};

Remarks describe(const Findings& findings, bool with_notes);
/// "2 errors, 1 warning".
QString count_findings(const Findings& findings);
/// `words` may be null. Any thread may call it.
Remarks statistics_of(const Puzzle& puzzle, const ListStack* words, bool answers_known);
/// "78 words, 38 blocks", or whatever counts in that kind of puzzle.
QString headline_counts(const Puzzle& puzzle);

}  // namespace gridwright::studio
