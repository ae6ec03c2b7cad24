#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gridwright {

enum class UserFolder {
  Data,   // what the user made or added
  State,  // what the program keeps between runs
};

/// Gridwright's own folder of that kind, which may not exist yet. Empty if the user has no home.
std::string user_folder(UserFolder kind);

/// Where spelling dictionaries may be, with those of $DICPATH first.
std::vector<std::string> dictionary_folders();
/// $WNSEARCHDIR, or else where the system keeps WordNet.
std::string wordnet_folder();
/// A constant, since the drawing module links none of our libraries.
inline constexpr const char* kHyphenationFolder = "/usr/share/hyphen";

bool can_write_in(const std::string& folder);
/// Whether it names something such as /dev/stdout, and so no kind of file.
bool is_device_name(std::string_view path);

/// While it lives, whoever else locks the same folder waits. A folder that can't be opened is not locked.
class FolderLock {
 public:
  explicit FolderLock(const std::string& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  int handle_;
};

}  // namespace gridwright
