#include <fmt/core.h>

#include <utility>

#include "base/signals.hpp"
#include "base/strings.hpp"
#include "cli/fill/modes.hpp"
#include "cli/fill/reports.hpp"
#include "cli/status_line.hpp"
#include "fill/all_fills.hpp"
#include "formats/text_grid.hpp"

namespace gridwright::cli {
namespace {

Shard read_shard(const Arguments& arguments) {
  constexpr int kMostShards = 100'000;
  const std::string text = arguments.text("--shard").value_or("1/1");
  const std::vector<std::string_view> parts = split(text, '/');
  const std::optional<std::int64_t> part = parse_integer(parts.front()), count = parse_integer(parts.back());
  if (parts.size() != 2 || !part || !count || *part < 1 || *part > *count || *count > kMostShards) {
    throw Error(fmt::format("--shard takes K/N, with K from 1 to N and N at most {}, not \"{}\"", kMostShards, text));
  }
  return {static_cast<int>(*part - 1), static_cast<int>(*count)};
}

/// Text on its way to the outputs. Standard output gets it as it comes; files get it whole, at the end.
class TextSink {
 public:
  explicit TextSink(const std::vector<Output>& outputs) {
    for (const Output& output : outputs) {
      if (output.format->name != "text")
        throw Error({output.path}, "--count and --all write only text; use a .txt file, or --fills N");
      if (output.path == "-") {
        streams_ = true;
      } else {
        files_.push_back(output.path);
      }
    }
  }

  bool has_files() const { return !files_.empty(); }

  void add(const std::string& text) {
    constexpr std::size_t kBuffer = 1 << 14;
    if (has_files()) whole_ += text;
    if (whole_.size() > kMaxFileBytes) {
      throw Error({files_[0]}, fmt::format("the fills take more than {} MB; send them to standard output instead",
                                           kMaxFileBytes >> 20));
    }
    if (streams_) waiting_ += text;
    if (waiting_.size() >= kBuffer) flush();
  }

  void flush() {
    write_standard_output(waiting_);
    waiting_.clear();
  }

  void close() {
    flush();
    for (const std::string& path : whole_.empty() ? std::vector<std::string>{} : files_) replace_file(path, whole_);
  }

 private:
  bool streams_ = false;
  std::vector<std::string> files_;
  std::string whole_, waiting_;
};

ExitStatus conclude(const AllFillsResult& result, const Job& job, Shard shard) {
  job.warn_of(result.warnings);
  if (!result.complete) {
    tell(job, fmt::format("{} after {}; there may be more", why_stopped(job), counted(result.count, "fill")));
    return ExitStatus::OutOfTime;
  }
  // An empty shard says nothing about the grid, and job runners take any other status for a failure.
  if (result.count > 0 || (shard.count > 1 && result.reason.empty())) return ExitStatus::Done;
  tell(job, result.reason.empty() ? "no fill exists" : "no fill exists: " + result.reason);
  return ExitStatus::No;
}

}  // namespace

ExitStatus run_exhaustive(Job& job, const std::vector<Output>& outputs, const Arguments& arguments) {
  const bool listing = arguments.has("--all"), json = arguments.has("--json");
  AllFillsOptions options{.shard = read_shard(arguments), .checkpointing = checkpointing(arguments)};
  TextSink sink(outputs);
  const bool json_lists = json && listing && !sink.has_files();
  if (listing && options.checkpointing && (sink.has_files() || json)) {
    throw Error("--all with --checkpoint prints only to standard output; add each run's fills to a file with >>");
  }
  StatusLine status;
  Report::Array grids;
  // Parts and resumed runs end each fill with the empty line, so that their outputs can simply be joined.
  const bool joinable = options.shard.count > 1 || options.checkpointing;
  bool first = true;
  if (listing) {
    options.on_fill = [&](const Puzzle& filled) {
      if (json_lists) return grids.push_back(grid_report(filled));
      sink.add(joinable ? grid_as_text(filled) + "\n"
                        : (std::exchange(first, false) ? "" : "\n") + grid_as_text(filled));
    };
  }
  options.on_progress = [&](std::uint64_t fills) {
    status.clear();
    sink.flush();
    status.show(counted(fills, "fill") + " so far");
  };
  if (options.checkpointing) {
    options.checkpointing->save = [&, save = options.checkpointing->save](const std::string& text) {
      sink.flush();
      save(text);
    };
  }
  const InterruptWatch interrupt;
  job.request().limits.stop = interrupt.token();
  const AllFillsResult result = find_all_fills(job.puzzle(), job.request(), options);
  status.clear();

  if (!listing && result.complete && (!json || sink.has_files())) sink.add(fmt::format("{}\n", result.count));
  sink.close();
  if (json) {
    Report::Object report{
        {"status", !result.complete ? "unknown" : "complete"}, {"count", result.count}, {"nodes", result.nodes}};
    if (json_lists) report.emplace_back("grids", std::move(grids));
    print_json(report);
  }
  return conclude(result, job, options.shard);
}

}  // namespace gridwright::cli
