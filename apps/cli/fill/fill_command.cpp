#include <filesystem>

#include "base/files.hpp"
#include "cli/fill/modes.hpp"
#include "cli/input.hpp"

namespace gridwright::cli {
namespace {

ExitStatus fill_grid(const Arguments& arguments) {
  const bool exhaustive = arguments.has("--count") || arguments.has("--all");
  if (arguments.has("--shard") && !exhaustive) throw Error("--shard splits --count or --all; give one of them");
  const std::vector<Output> outputs = choose_outputs(arguments);
  Job job(arguments);
  try {
    return exhaustive ? run_exhaustive(job, outputs, arguments) : run_autofill(job, outputs, arguments);
  } catch (const Error& error) {
    throw error.in_file(job.name());
  }
}

Options mode_options() {
  return {
      {"GRID", "", "The puzzle to fill, in any format; - for standard input", false, true},
      {"--first", "", "Stop at the first fill instead of improving it"},
      {.names = "--time", .value_name = "SECONDS", .help = "Improve the fill for this long", .excludes = {"--first"}},
      {.names = "--pangram", .help = "Use every letter of the alphabet", .excludes = {"--first"}},
      {"--fills", "N", "Offer this many really different fills; put {n} in the output's name"},
      {"--watch", "", "Show the grid after each step of the search"},
      {"--no-reasons", "", "When no fill exists, don't look for the conflict and for remedies"},
      {.names = "--all",
       .help = "Print every fill, with an empty line between",
       .excludes = {"--first", "--time", "--pangram", "--fills"}},
      {.names = "--count",
       .help = "Print the number of fills",
       .excludes = {"--first", "--time", "--pangram", "--fills", "--all"}},
      {"--shard", "K/N", "Do part K, from 1, of N disjoint parts of --count or --all"},
      {"--checkpoint", "FILE", "Save the search's place here, and carry on from it if it exists"},
      {"--checkpoint-every", "SECONDS", "How often to save it (default 5)"},
      {"--json", "", "Print a report for programs"},
  };
}

const Registration registration([] {
  return Command{"fill", "Fill a grid from a word list",
                 mode_options() + job_options() + output_options() + input_options(), fill_grid};
});

}  // namespace

std::optional<fill::Checkpointing> checkpointing(const Arguments& arguments) {
  const std::optional<std::string> path = arguments.text("--checkpoint");
  if (!path) return std::nullopt;
  std::error_code ignored;
  fill::Checkpointing result{.saved = std::filesystem::exists(*path, ignored) ? read_file(*path) : "",
                             .name = *path,
                             .save = [path](const std::string& text) { replace_file(*path, text); }};
  result.interval = arguments.seconds("--checkpoint-every").value_or(result.interval);
  return result;
}

void tell(const Job& job, const std::string& message) { report_error(Error({job.name()}, message)); }

std::string why_stopped(const Job& job) {
  return job.request().limits.stop.stop_requested() ? "interrupted" : "out of time";
}

}  // namespace gridwright::cli
