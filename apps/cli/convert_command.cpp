#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <deque>
#include <filesystem>
#include <future>
#include <mutex>

#include "base/strings.hpp"
#include "cli/conversion_plan.hpp"
#include "cli/input.hpp"
#include "cli/json_report.hpp"
#include "fill/search/limits.hpp"

namespace gridwright::cli {
namespace {

/// For each thread. A file spends longer waiting for the disk than being converted, and syncs that overlap are served
/// as one.
constexpr std::size_t kFilesBeingSaved = 24;

struct Result {
  bool finished = false;
  Diagnostics warnings;
  Changes changes;
  std::optional<Error> error;
};

/// Runs one step of a conversion, unless an earlier one has failed.
void attempt(const Conversion& conversion, Result& result, const auto& step) {
  const std::string name = display_name(conversion.input);
  try {
    if (!result.error) step();
  } catch (const Error& error) {
    result.error = error.location().file == name ? error : Error({name}, error.what());
  } catch (const std::exception& error) {
    result.error = Error({name}, dynamic_cast<const std::bad_alloc*>(&error) ? "out of memory" : error.what());
  }
}

Prepared prepare(const Conversion& conversion, const Arguments& arguments, Result& result) {
  result.warnings = conversion.warnings;
  Prepared prepared;
  attempt(conversion, result, [&] {
    if (!conversion.obstacle.empty()) throw Error({display_name(conversion.input)}, conversion.obstacle);
    const Loaded loaded = load_input(conversion.input, arguments);
    result.warnings.insert(result.warnings.end(), loaded.warnings.begin(), loaded.warnings.end());
    prepared = prepare_outputs(loaded.document, conversion.outputs, arguments.has("--strict"));
  });
  return prepared;
}

void show(const Result& result) {
  for (const Diagnostics* messages : {&result.warnings, &result.changes.losses, &result.changes.notes}) warn(*messages);
  if (result.error) report_error(*result.error);
}

/// Messages appear as the work goes on, in the order of the inputs.
std::vector<Result> run_all(const std::vector<Conversion>& conversions, const Arguments& arguments) {
  const bool makes_folders = std::ranges::any_of(
      arguments.all("--output"), [](const std::string& path) { return path.find("{name}") != std::string::npos; });
  std::vector<Result> results(conversions.size());
  std::atomic<std::size_t> next = 0;
  std::mutex showing;
  std::size_t shown = 0;
  const auto save = [&](std::size_t i, Prepared prepared) {
    attempt(conversions[i], results[i], [&] {
      if (makes_folders) make_folders(conversions[i].outputs);
      store_outputs(prepared, conversions[i].outputs);
      results[i].changes = std::move(prepared.changes);
    });
    const std::scoped_lock lock(showing);
    results[i].finished = true;
    while (shown < results.size() && results[shown].finished) show(results[shown++]);
  };
  const std::size_t threads = std::min(static_cast<std::size_t>(thread_count(arguments)), conversions.size());
  fill::run_workers(static_cast<int>(threads), {}, [&](int, const fill::Limits&, std::stop_source&) {
    std::deque<std::future<void>> savers;
    for (std::size_t i = 0; (i = next++) < conversions.size();) {
      const auto prepared = std::make_shared<Prepared>(prepare(conversions[i], arguments, results[i]));
      // If the system allows no more threads, the file is saved when its turn comes below.
      savers.push_back(std::async(std::launch::async | std::launch::deferred,
                                  [&save, i, prepared] { save(i, std::move(*prepared)); }));
      if (savers.size() <= kFilesBeingSaved) continue;
      savers.front().get();
      savers.pop_front();
    }
    for (std::future<void>& saver : savers) saver.get();
  });
  return results;
}

Report messages(const Diagnostics& diagnostics) {
  Report::Array texts;
  for (const Diagnostic& diagnostic : diagnostics) texts.emplace_back(to_string(diagnostic));
  return texts;
}

Report report_on(const Conversion& conversion, const Result& result) {
  Report::Array outputs;
  for (const Output& output : conversion.outputs) {
    if (!result.error) outputs.emplace_back(output.path);
  }
  return Report::Object{{"input", conversion.input},
                        {"outputs", outputs},
                        {"error", result.error ? Report(result.error->what()) : Report()},
                        {"warnings", messages(result.warnings)},
                        {"losses", messages(result.changes.losses)},
                        {"notes", messages(result.changes.notes)}};
}

ExitStatus convert(const Arguments& arguments) {
  const std::vector<std::string> inputs = arguments.all("IN");
  const std::vector<Output> patterns = choose_outputs(arguments);
  if (arguments.has("--json") && std::ranges::count(patterns, "-", &Output::path) > 0) {
    throw Error("--json prints its report on standard output, so the puzzle needs -o FILE");
  }
  const std::vector<Conversion> conversions = plan_conversions(inputs, patterns);
  const std::vector<Result> results = run_all(conversions, arguments);

  std::vector<std::string> failed;
  Report::Array files;
  for (std::size_t i = 0; i < results.size(); ++i) {
    if (results[i].error) failed.push_back(conversions[i].input);
    if (arguments.has("--json")) files.push_back(report_on(conversions[i], results[i]));
  }
  if (arguments.has("--json")) {
    print_json(Report::Object{
        {"converted", results.size() - failed.size()}, {"failed", failed.size()}, {"files", std::move(files)}});
  }
  if (!failed.empty() && is_batch(inputs)) {
    throw Error(fmt::format("converted {} of {}; these failed:\n  {}", results.size() - failed.size(),
                            counted(results.size(), "file"), join(failed, "\n  ")));
  }
  return failed.empty() ? ExitStatus::Done : ExitStatus::BadInput;
}

const Registration registration([] {
  const Options own{
      {"IN", "", "Puzzles, or folders of them; {name} in an output stands for each one's name", true, true},
      {"--json", "", "Print what became of each file, for programs"},
      threads_option()};
  return Command{"convert", "Read puzzles and write them in other formats", own + output_options() + input_options(),
                 convert};
});

}  // namespace
}  // namespace gridwright::cli
