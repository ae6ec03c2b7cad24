#pragma once

#include <cstdint>
#include <memory>
#include <string>

namespace gridwright {

/// A read lock on part of a file that, unlike a POSIX record lock, outlasts the closing of other descriptors for the
/// file. Those of one process share a descriptor, which stays open until the last of them is destroyed. Where the file
/// can't be opened or locked, it does nothing.
class SharedLock {
 public:
  explicit SharedLock(const std::string& path);
  SharedLock(const SharedLock&) = delete;
  SharedLock& operator=(const SharedLock&) = delete;
  ~SharedLock();

  void lock(std::int64_t start, std::int64_t length);
  /// The bytes stay locked while another in this process has them.
  void unlock();

 private:
  struct File;
  std::shared_ptr<File> file_;
  bool locked_ = false;
};

}  // namespace gridwright
