#include "fill/search/limits.hpp"

#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace gridwright::fill {

void run_workers(int count, const Limits& limits,
                 const std::function<void(int worker, const Limits& limits, std::stop_source& finish)>& job) {
  std::stop_source finish;
  const std::stop_callback pass_on(limits.stop, [&] { finish.request_stop(); });
  const Limits shared{finish.get_token(), limits.deadline};
  std::exception_ptr failure;
  std::once_flag failed;
  const auto work = [&](int worker) {
    try {
      job(worker, shared, finish);
    } catch (...) {
      std::call_once(failed, [&] { failure = std::current_exception(); });
      finish.request_stop();
    }
  };
  {
    std::vector<std::jthread> threads;
    try {
      for (int worker = 1; worker < count; ++worker) threads.emplace_back(work, worker);
    } catch (const std::system_error&) {
      // The system allows no more threads; those that started can do the whole job.
    }
    work(0);
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace gridwright::fill
