#include <fmt/core.h>

#include <algorithm>

#include "base/signals.hpp"
#include "base/strings.hpp"
#include "cli/fill/modes.hpp"
#include "cli/fill/reports.hpp"
#include "cli/status_line.hpp"
#include "formats/text_grid.hpp"

namespace gridwright::cli {
namespace {

using fill::Outcome;

AutofillOptions read_options(const Job& job, const std::vector<Output>& outputs, const Arguments& arguments) {
  constexpr int kMostFills = 1000;
  AutofillOptions options{.first = arguments.has("--first"),
                          .improve_for = arguments.seconds("--time"),
                          .fills = static_cast<int>(arguments.integer("--fills", 1, kMostFills).value_or(1)),
                          .checkpointing = checkpointing(arguments)};
  for (const Output& output : outputs) {
    if (options.fills > 1 &&
        (output.path == "-" ? output.format->name != "text" : output.path.find("{n}") == std::string::npos)) {
      throw Error({output.path == "-" ? "standard output" : output.path},
                  "several fills need files with {n} in their names");
    }
  }
  if (options.first && job.request().preferred) {
    warn({{{}, "--first takes the preferred words only as more words; leave it out to have them packed in"}});
  }
  return options;
}

void show_progress(AutofillOptions& options, const Job& job, StatusLine& status) {
  options.on_step = [&](const Puzzle& partial) { status.print(grid_as_text(partial) + "\n"); };
  if (status.on_terminal()) {
    options.on_progress = [&](SearchProgress progress) {
      status.show(fmt::format("{} {} of {} entries", progress_bar(progress.entries_filled, progress.entries),
                              progress.entries_filled, progress.entries));
    };
    options.on_improvement = [&](const FilledPuzzle& fill) { status.show(describe(*fill.quality, job.request())); };
  } else if (options.improve_for) {
    options.on_improvement = [&](const FilledPuzzle& fill) {
      status.print(fmt::format("{:.2f} s: {}\n", status.seconds(), describe(*fill.quality, job.request())));
    };
  }
}

void write_fills(const AutofillResult& result, const Job& job, const std::vector<Output>& outputs,
                 const Arguments& arguments) {
  Document document = job.document();
  document.settings.fill.watch &= !arguments.has("--watch");
  for (std::size_t index = 0; index < result.fills.size(); ++index) {
    std::vector<Output> numbered;
    for (const Output& output : outputs) {
      if (output.path == "-" && arguments.has("--json")) continue;
      if (output.path == "-" && index > 0) write_standard_output("\n");
      numbered.push_back(output);
      numbered.back().path = replace_all(output.path, "{n}", std::to_string(index + 1));
    }
    document.puzzle = result.fills[index].puzzle;
    warn(write_outputs(document, numbered, arguments));
  }
}

/// Says how the fills fall short of what was asked.
ExitStatus judge_fills(const AutofillResult& result, const AutofillOptions& options, const Job& job) {
  ExitStatus status = ExitStatus::Done;
  for (const FilledPuzzle& fill : result.fills) {
    if (!fill.quality) continue;
    if (!fill.quality->distinct_stems)
      job.warn_of({{{}, "no fill was found in which every entry has a stem of its own"}});
    if (fill.quality->missing_letters.empty()) continue;
    tell(job, "no pangram was found; the fill lacks " + join(fill.quality->missing_letters, " "));
    status = ExitStatus::No;
  }
  if (std::ssize(result.fills) < options.fills) {
    job.warn_of({{{}, fmt::format("found only {} of {} really different fills", result.fills.size(), options.fills)}});
  }
  return status;
}

Report::Object explain_impossible(const AutofillResult& result, const Job& job, StatusLine& status,
                                  const Arguments& arguments) {
  tell(job, result.reason.empty() ? "no fill exists" : "no fill exists: " + result.reason);
  if (arguments.has("--no-reasons")) return {};
  status.show("looking for the reason");
  const Diagnosis diagnosis = diagnose(job.puzzle(), job.request());
  status.print(describe(diagnosis, job));
  return diagnosis_report(diagnosis, job);
}

}  // namespace

ExitStatus run_autofill(Job& job, const std::vector<Output>& outputs, const Arguments& arguments) {
  AutofillOptions options = read_options(job, outputs, arguments);
  StatusLine status;
  show_progress(options, job, status);
  const InterruptWatch interrupt;
  job.request().limits.stop = interrupt.token();
  const AutofillResult result = autofill(job.puzzle(), job.request(), options);
  status.clear();
  job.warn_of(result.warnings);

  Report::Object report;
  ExitStatus exit = ExitStatus::OutOfTime;
  if (result.outcome == Outcome::Filled) {
    write_fills(result, job, outputs, arguments);
    exit = judge_fills(result, options, job);
    Report::Array fills;
    for (const FilledPuzzle& fill : result.fills) {
      if (status.on_terminal() && fill.quality) status.print(describe(*fill.quality, job.request()) + "\n");
      if (arguments.has("--json")) fills.push_back(fill_report(fill.puzzle, job));
    }
    report = {{"status", "filled"}, {"fills", fills}};
  } else if (result.outcome == Outcome::Impossible) {
    exit = ExitStatus::No;
    report = explain_impossible(result, job, status, arguments);
    report.insert(report.begin(), {"status", "impossible"});
  } else {
    tell(job, (result.too_deep ? "fill.max_depth ended the search" : why_stopped(job)) +
                  " before a fill was found; one may still exist");
    report = {{"status", "unknown"}};
  }
  if (arguments.has("--json")) print_json(report);
  return exit;
}

}  // namespace gridwright::cli
