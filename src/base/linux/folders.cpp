#include "base/folders.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>

#include "base/strings.hpp"

namespace gridwright {
namespace {

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value ? value : "";
}

}  // namespace

std::string user_folder(UserFolder kind) {
  const bool data = kind == UserFolder::Data;
  // The XDG Base Directory Specification has a relative path ignored.
  const std::string chosen = variable(data ? "XDG_DATA_HOME" : "XDG_STATE_HOME");
  if (chosen.starts_with('/')) return chosen + "/gridwright";
  const std::string home = variable("HOME");
  return home.empty() ? "" : home + (data ? "/.local/share" : "/.local/state") + "/gridwright";
}

std::vector<std::string> dictionary_folders() {
  const std::string list = variable("DICPATH") + ":/usr/share/hunspell:/usr/share/myspell:/usr/share/dict";
  std::vector<std::string> folders;
  for (const std::string_view folder : split(list, ':')) {
    if (!folder.empty()) folders.emplace_back(folder);
  }
  return folders;
}

std::string wordnet_folder() {
  const std::string own = variable("WNSEARCHDIR");
  return own.empty() ? "/usr/share/wordnet" : own;
}

bool can_write_in(const std::string& folder) { return ::access(folder.c_str(), W_OK) == 0; }

bool is_device_name(std::string_view path) { return path.starts_with("/dev/"); }

FolderLock::FolderLock(const std::string& folder) : handle_(::open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
  while (handle_ >= 0 && ::flock(handle_, LOCK_EX) != 0 && errno == EINTR) {
  }
}

FolderLock::~FolderLock() {
  if (handle_ >= 0) ::close(handle_);
}

}  // namespace gridwright
