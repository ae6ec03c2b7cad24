#include "base/shared_lock.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <map>
#include <mutex>
#include <utility>

namespace gridwright {
namespace {

void set_lock(int descriptor, short type, std::int64_t start, std::int64_t length) {
  struct flock range{};
  range.l_type = type;
  range.l_whence = SEEK_SET;
  range.l_start = start;
  range.l_len = length;
  ::fcntl(descriptor, F_OFD_SETLK, &range);
}

}  // namespace

struct SharedLock::File {
  explicit File(const std::string& path) : descriptor(::open(path.c_str(), O_RDONLY | O_CLOEXEC)) {}
  ~File() {
    if (descriptor >= 0) ::close(descriptor);
  }

  const int descriptor;
  std::mutex mutex;
  int holders = 0;
};

SharedLock::SharedLock(const std::string& path) {
  static std::mutex mutex;
  static std::map<std::pair<dev_t, ino_t>, std::weak_ptr<File>> files;
  struct stat status{};
  if (::stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return;
  const std::scoped_lock guard(mutex);
  std::erase_if(files, [](const auto& known) { return known.second.expired(); });
  std::weak_ptr<File>& known = files[{status.st_dev, status.st_ino}];
  if (!(file_ = known.lock())) known = file_ = std::make_shared<File>(path);
}

SharedLock::~SharedLock() { unlock(); }

void SharedLock::lock(std::int64_t start, std::int64_t length) {
  if (!file_) return;
  const std::scoped_lock guard(file_->mutex);
  if (!std::exchange(locked_, true)) ++file_->holders;
  set_lock(file_->descriptor, F_RDLCK, start, length);
}

void SharedLock::unlock() {
  if (!std::exchange(locked_, false)) return;
  const std::scoped_lock guard(file_->mutex);
  if (--file_->holders == 0) set_lock(file_->descriptor, F_UNLCK, 0, 0);
}

}  // namespace gridwright
