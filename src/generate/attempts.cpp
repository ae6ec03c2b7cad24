#include "generate/attempts.hpp"

namespace gridwright::generate {

void for_each_part(const MakeRun& run, std::int64_t count, const std::function<bool(std::int64_t part)>& job) {
  const auto is_cut_off = [&](std::int64_t part) { return part >= count || (part > 0 && run.limits.reached()); };
  const auto threads = static_cast<int>(std::min<std::int64_t>(run.threads, count));
  if (threads <= 1) {
    for (std::int64_t part = 0; !is_cut_off(part) && job(part);) ++part;
    return;
  }
  std::atomic<std::int64_t> next = 0;
  fill::run_workers(threads, {}, [&](int, const fill::Limits&, std::stop_source& finish) {
    while (!finish.stop_requested()) {
      const std::int64_t part = next++;
      if (is_cut_off(part) || !job(part)) finish.request_stop();
    }
  });
}

}  // namespace gridwright::generate
