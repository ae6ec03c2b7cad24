#include <fmt/core.h>

#include <bit>

#include "base/files.hpp"
#include "base/signals.hpp"
#include "cli/fill/job.hpp"
#include "cli/input.hpp"
#include "cli/json_report.hpp"
#include "fill/advisor.hpp"
#include "model/names.hpp"

namespace gridwright::cli {
namespace {

using fill::Outcome;

constexpr auto kDefaultPatience = std::chrono::seconds(5);

std::string_view name_of(Outcome verdict) {
  return verdict == Outcome::Filled ? "fills" : verdict == Outcome::Impossible ? "dead-end" : "unproved";
}

ExitStatus show_letters_left(const Advisor& advisor, const Puzzle& puzzle, bool json) {
  const Grid<LetterSet> left = advisor.letters_left();
  std::string text;
  Report::Array rows(static_cast<std::size_t>(left.height()), Report::Array{});
  bool dead = false;
  for (const Pos pos : left.positions()) {
    const Cell& cell = puzzle.grid[pos];
    const bool open = cell.kind == CellKind::Letter && cell.solution.empty();
    const int count = std::popcount(left[pos]);
    dead |= open && count == 0;
    const std::string shown = open                            ? std::to_string(count)
                              : cell.kind == CellKind::Letter ? cell.solution
                              : cell.kind == CellKind::Void   ? "_"
                                                              : "#";
    text += fmt::format("{:>2}{}", shown, pos.col + 1 == left.width() ? '\n' : ' ');
    std::get<Report::Array>(rows[static_cast<std::size_t>(pos.row)].value).push_back(open ? Report(count) : Report());
  }
  json ? print_json(Report::Object{{"letters_left", rows}}) : write_standard_output(text);
  return dead ? ExitStatus::No : ExitStatus::Done;
}

ExitStatus show_candidates(Advisor& advisor, const Job& job, const Arguments& arguments) {
  const EntryId entry = parse_entry(job.puzzle(), *arguments.text("ENTRY")).id;
  const auto top = static_cast<std::size_t>(arguments.integer("--top", 1, INT32_MAX).value_or(20));
  const InterruptWatch interrupt;
  const fill::Limits limits{interrupt.token(),
                            job.request().limits.deadline.value_or(fill::Clock::now() + kDefaultPatience)};
  std::vector<Candidate> candidates = advisor.candidates(entry);
  const std::size_t total = candidates.size();
  candidates.resize(std::min(total, top));
  advisor.prove(entry, candidates, limits);

  std::string text;
  Report::Array items;
  for (const Candidate& candidate : candidates) {
    text += fmt::format("{}\t{}\t{:.0f}\t{}\n", candidate.answer, candidate.score, candidate.room,
                        name_of(candidate.verdict));
    items.emplace_back(Report::Object{{"answer", candidate.answer},
                                      {"score", candidate.score},
                                      {"room", candidate.room},
                                      {"verdict", name_of(candidate.verdict)}});
  }
  arguments.has("--json") ? print_json(Report::Object{{"total", total}, {"candidates", items}})
                          : write_standard_output(text);
  if (total == 0)
    report_error(Error({job.name()}, "that entry is already whole, or no word fits it and the rest of the grid"));
  return total == 0 ? ExitStatus::No : ExitStatus::Done;
}

ExitStatus candidates(const Arguments& arguments) {
  const Job job(arguments);
  try {
    Advisor advisor(job.puzzle(), job.request());
    return arguments.has("ENTRY") ? show_candidates(advisor, job, arguments)
                                  : show_letters_left(advisor, job.puzzle(), arguments.has("--json"));
  } catch (const Error& error) {
    throw error.in_file(job.name());
  }
}

const Registration registration([] {
  const Options own{{"GRID", "", "The puzzle, in any format", false, true},
                    {"ENTRY", "", "As 17A; without it, show how many letters each square has left"},
                    {"--top", "N", "How many to list and prove (default 20)"},
                    {"--json", "", "Print a report for programs"}};
  return Command{"candidates", "List the words that fit an entry, each proved to lead to a fill or struck out",
                 own + job_options() + input_options(), candidates};
});

}  // namespace
}  // namespace gridwright::cli
