#pragma once

#include <stop_token>
#include <thread>

namespace gridwright {

/// Makes a write past a file size limit fail, to be cleaned up after, instead of killing the program.
void survive_file_size_limit();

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

}  // namespace gridwright
