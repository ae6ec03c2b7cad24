#pragma once

#include <condition_variable>
#include <mutex>

#include "fill/proposals.hpp"
#include "studio/core/worker.hpp"
#include "studio/fill/lists.hpp"
#include "studio/fill/preferences.hpp"

// One run of the filler, on a worker's thread.
namespace gridwright::studio {

/// Holds a watched search after each step.
class StepPacer {
 public:
  /// Returns after `pause`, unless held; and at once when stepped or stopped.
  void wait(const std::stop_token& stop, std::chrono::milliseconds pause);
  void hold(bool held);
  void step();

 private:
  std::mutex mutex_;
  std::condition_variable_any changed_;
  bool held_ = false, stepped_ = false;
};

struct FillOrder {
  std::shared_ptr<const Document> document;
  std::shared_ptr<const LoadedLists> lists;
  FillPreferences preferences;
  /// Empty for the whole grid.
  std::set<Pos> area;
  std::vector<std::string> preferred;
  std::uint64_t seed = 1;
  /// A fill to keep as much of as possible.
  Lettering earlier;
  /// Fills that the user has seen, and wants another than.
  std::vector<Lettering> seen;
  std::shared_ptr<StepPacer> pacer;
};

struct FoundFill {
  Lettering letters;
  FillQuality quality;
};

/// Each is called on the UI thread.
struct FillNews {
  std::function<void(SearchProgress)> progress;
  std::function<void(const Lettering&)> step;
  std::function<void(const FoundFill&)> better;
  /// The search is over. A diagnosis follows if it has proved that there is no fill.
  std::function<void(fill::Outcome, const std::optional<FoundFill>&, const std::string& reason)> ended;
  std::function<void(const Diagnosis&)> diagnosed;
};

void run_fill(const FillOrder& order, const FillNews& news, const Job& job);

}  // namespace gridwright::studio
