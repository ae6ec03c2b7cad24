#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <filesystem>
#include <thread>
#include <utility>

#include "base/codes.hpp"
#include "base/file_guards.hpp"
#include "base/interruption.hpp"

namespace gridwright {

bool is_same_file(const std::string& a, const std::string& b) {
  std::error_code absent;
  return a != "-" && b != "-" && std::filesystem::equivalent(a, b, absent);
}

FileLock::FileLock(const std::string& path, const std::function<void()>& on_wait) {
  using namespace std::chrono_literals;
  const auto start = std::chrono::steady_clock::now();
  for (bool told = false;; std::this_thread::sleep_for(3ms)) {
    struct stat named{}, held{};
    if (::stat(path.c_str(), &named) != 0 || !S_ISREG(named.st_mode)) return;
    if ((handle_ = ::open(path.c_str(), O_RDONLY | O_CLOEXEC)) < 0) return;
    const bool locked = ::flock(handle_, LOCK_EX | LOCK_NB) == 0;
    if (!locked && errno != EWOULDBLOCK) return;
    // The last holder may have renamed a new file into place since this one was opened.
    if (locked && ::fstat(handle_, &held) == 0 && ::stat(path.c_str(), &named) == 0 && held.st_ino == named.st_ino) {
      return;
    }
    ::close(std::exchange(handle_, -1));
    interruption_point();
    const auto waited = std::chrono::steady_clock::now() - start;
    if (waited > 60s) throw Error({path}, "another program is still changing this file; try again", Code::Changed);
    if (waited > 3s && on_wait && !std::exchange(told, true)) on_wait();
  }
}

FileLock::~FileLock() {
  if (handle_ >= 0) ::close(handle_);
}

}  // namespace gridwright
