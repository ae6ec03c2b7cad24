#pragma once

#include <functional>
#include <string>

namespace gridwright {

/// Throws as replace_file would, without changing anything. With `makes_folders`, missing folders are no fault.
void check_writable(const std::string& path, bool makes_folders = false);

/// Whether both name one existing file, by whatever links.
bool is_same_file(const std::string& a, const std::string& b);

/// While it lives, whoever else locks the same file waits, even if the file is replaced meanwhile. What is not an
/// ordinary file, or is on a file system without locks, is not locked.
class FileLock {
 public:
  /// Calls `on_wait` if its turn is slow to come, and throws after a minute.
  explicit FileLock(const std::string& path, const std::function<void()>& on_wait = {});
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

 private:
  int handle_ = -1;
};

}  // namespace gridwright
