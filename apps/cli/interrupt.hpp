#pragma once

#include <stop_token>
#include <thread>

namespace gridwright::cli {

/// While it lives, Ctrl-C or SIGTERM asks the work to stop and keep what it has. A second one ends the program.
/// Make it before starting other threads.
class InterruptWatch {
 public:
  InterruptWatch();
  ~InterruptWatch();

  std::stop_token token() const { return interrupted_.get_token(); }

 private:
  std::stop_source interrupted_;
  std::jthread watcher_;
};

}  // namespace gridwright::cli
