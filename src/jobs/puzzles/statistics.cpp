#include "jobs/puzzles/statistics.hpp"

#include <fmt/core.h>

#include <cmath>

#include "base/strings.hpp"
#include "check/rule_set.hpp"
#include "check/statistics.hpp"
#include "jobs/text.hpp"
#include "model/kinds.hpp"
#include "words/builtin.hpp"

namespace gridwright::jobs {
namespace {

Json rounded(std::optional<double> value) { return value ? Json(std::round(*value * 100) / 100) : Json(); }

std::string share(std::size_t part, std::size_t whole, std::string_view what) {
  return fmt::format("{} {} ({:.1f}%)", part, what,
                     whole == 0 ? 0 : 100.0 * static_cast<double>(part) / static_cast<double>(whole));
}

void add_grid(const Puzzle& puzzle, StatisticsReport& report) {
  const GridStatistics grid = grid_statistics(puzzle);
  std::vector<std::string> lengths;
  Json::Object lengths_report;
  for (const auto& [length, count] : grid.lengths) {
    lengths.push_back(fmt::format("{}×{}", count, length));
    lengths_report.emplace_back(std::to_string(length), count);
  }
  report.json = {{"across", grid.across},
                 {"down", grid.down},
                 {"mean_length", rounded(grid.mean_length)},
                 {"lengths", lengths_report},
                 {"symmetry", symmetry_name(grid.symmetry)},
                 {"unchecked", grid.unchecked},
                 {"cheaters", grid.cheaters},
                 {"open", grid.open}};
  if (!lengths.empty())
    report.text = info_line("Lengths", fmt::format("mean {:.2f}; {}", grid.mean_length, join(lengths, ", ")));
  if (traits(puzzle.rules).finds_words) return;
  report.text += info_line("Symmetry", symmetry_name(grid.symmetry));
  report.text += info_line(
      "Pattern", fmt::format("{}, {}, {}, {}", share(grid.blocks, grid.blocks + grid.letters, "blocked"),
                             counted(grid.cheaters, "cheater"), share(grid.unchecked, grid.letters, "unchecked"),
                             counted(grid.open, "open square")));
}

void add_fill(const Puzzle& puzzle, StatisticsReport& report) {
  const ListStack builtin = builtin_stack(spelling_language(puzzle));
  const FillStatistics fill = fill_statistics(
      puzzle, has_builtin_list(puzzle.language) && puzzle.language.letters == builtin.info().language.letters
                  ? &builtin
                  : nullptr);
  if (fill.unused_letters.size() == fill.letter_counts.size()) return;
  const Json::Object more{{"letter_counts", Json::Object(fill.letter_counts.begin(), fill.letter_counts.end())},
                          {"unused_letters", array_of(fill.unused_letters)},
                          {"pangram", fill.unused_letters.empty()},
                          {"scrabble_mean", rounded(fill.scrabble_mean)},
                          {"mean_score", rounded(fill.mean_score)},
                          {"lowest_score", fill.weakest ? Json(fill.weakest->marks.score) : Json()},
                          {"unlisted", fill.unlisted}};
  report.json.insert(report.json.end(), more.begin(), more.end());
  report.text +=
      info_line("Letters", (fill.unused_letters.empty() ? "a pangram" : "all but " + join(fill.unused_letters, " ")) +
                               (fill.scrabble_mean ? fmt::format("; Scrabble mean {:.2f}", *fill.scrabble_mean) : ""));
  if (!fill.weakest || !fill.mean_score) return;
  report.text +=
      info_line("Scores", fmt::format("mean {:.1f}, lowest {} ({}); {} not in the built-in list", *fill.mean_score,
                                      fill.weakest->marks.score, fill.weakest->answer, fill.unlisted));
}

}  // namespace

StatisticsReport report_statistics(const Puzzle& puzzle, bool locked) {
  StatisticsReport report;
  if (!traits(puzzle.rules).has_words) return report;
  add_grid(puzzle, report);
  if (!locked) add_fill(puzzle, report);
  return report;
}

}  // namespace gridwright::jobs
