#include <fmt/core.h>

#include <utility>

#include "base/strings.hpp"
#include "fill/all_fills.hpp"
#include "formats/text_grid.hpp"
#include "jobs/fill/modes.hpp"
#include "jobs/fill/reports.hpp"

namespace gridwright::jobs {
namespace {

Shard read_shard(const Call& call) {
  constexpr int kMostShards = 100'000;
  const std::string text = call.text("shard").value_or("1/1");
  const std::vector<std::string_view> parts = split(text, '/');
  const std::optional<std::int64_t> part = parse_integer(parts.front()), count = parse_integer(parts.back());
  if (parts.size() != 2 || !part || !count || *part < 1 || *part > *count || *count > kMostShards) {
    refuse_value("shard", fmt::format("K/N, with K from 1 to N and N at most {}", kMostShards), text);
  }
  return {static_cast<int>(*part - 1), static_cast<int>(*count)};
}

/// Text on its way to the outputs. Standard output gets it as it comes; files get it whole, at the end.
class TextSink {
 public:
  TextSink(const Call& call, const Outputs& outputs) : call_(call) {
    for (const Output& output : outputs) {
      if (output.format->name != "text")
        throw Error({output.path}, "a count or a listing is only text; use a .txt file, or ask for several fills", {},
                    "fills");
      if (output.path == "-") {
        streams_ = true;
      } else {
        check_destination(call, {output.path});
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
    call_.print(waiting_);
    waiting_.clear();
  }

  void close() {
    flush();
    for (const std::string& path : whole_.empty() ? std::vector<std::string>{} : files_) save(call_, {path}, whole_);
  }

 private:
  const Call& call_;
  bool streams_ = false;
  std::vector<std::string> files_;
  std::string whole_, waiting_;
};

Status conclude(const AllFillsResult& result, const FillTask& task, Shard shard, const Call& call) {
  call.warn(result.warnings, task.name());
  if (!result.complete) {
    call.fail({task.name()},
              fmt::format("{} after {}; there may be more", task.why_stopped(), counted(result.count, "fill")),
              Code::OutOfTime);
    return Status::OutOfTime;
  }
  // An empty shard says nothing about the grid, and job runners take any other status for a failure.
  if (result.count > 0 || (shard.count > 1 && result.reason.empty())) return Status::Done;
  task.tell_impossible(result.reason);
  return Status::No;
}

}  // namespace

Status run_exhaustive(FillTask& task, const Outputs& outputs, const Call& call) {
  const bool listing = call.has("all"), json = call.wants_report();
  AllFillsOptions options{.shard = read_shard(call), .checkpointing = checkpointing(call)};
  TextSink sink(call, outputs);
  const bool json_lists = json && listing && !sink.has_files();
  if (listing && options.checkpointing && (sink.has_files() || json)) {
    throw Error({}, "lets a listing go only to standard output; add each run's fills to a file with >>", Code::BadValue,
                "checkpoint");
  }
  Json::Array grids;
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
    sink.flush();
    call.progress({counted(fills, "fill") + " so far"});
  };
  if (options.checkpointing) {
    options.checkpointing->save = [&, save = options.checkpointing->save](const std::string& text) {
      sink.flush();
      save(text);
    };
  }
  task.start_search();
  const AllFillsResult result = find_all_fills(task.puzzle(), task.request(), options);

  if (!listing && result.complete && (!json || sink.has_files())) sink.add(fmt::format("{}\n", result.count));
  sink.close();
  if (json) {
    Json::Object report{
        {"status", !result.complete ? "unknown" : "complete"}, {"count", result.count}, {"nodes", result.nodes}};
    if (json_lists) report.emplace_back("grids", std::move(grids));
    call.answer(report);
  }
  return conclude(result, task, options.shard, call);
}

}  // namespace gridwright::jobs
