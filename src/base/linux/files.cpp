#include "base/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <linux/limits.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <filesystem>
#include <system_error>
#include <utility>

#include "base/error.hpp"
#include "base/file_guards.hpp"
#include "base/supplied.hpp"

namespace gridwright {
namespace {

namespace fs = std::filesystem;

class Descriptor {
 public:
  explicit Descriptor(int fd) : fd_(fd) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    if (fd_ >= 0) ::close(fd_);
  }
  int get() const { return fd_; }
  bool close() { return ::close(std::exchange(fd_, -1)) == 0; }

 private:
  int fd_;
};

[[noreturn]] void fail(const std::string& name, std::string_view action, int code = errno) {
  throw Error({name}, fmt::format("cannot {}: {}", action, std::generic_category().message(code)));
}

bool write_all(int fd, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(fd, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  return true;
}

/// A new file in a folder. Where the file system allows, it has no name until it is whole, so that being killed while
/// writing it leaves nothing behind.
class Draft {
 public:
  explicit Draft(fs::path folder) : folder_(std::move(folder)), file_(create()) {}
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    if (!name_.empty()) ::unlink(name_.c_str());
  }

  int fd() const { return file_.get(); }

  bool replace(const fs::path& target) {
    const std::string self = fmt::format("{}/{}", kOpenFiles, fd());
    const auto link = [&](const char* name) {
      return ::linkat(AT_FDCWD, self.c_str(), AT_FDCWD, name, AT_SYMLINK_FOLLOW);
    };
    if (::fsync(fd()) != 0 || (name_.empty() && take_name(link) < 0)) return false;
    if (!file_.close() || ::rename(name_.c_str(), target.c_str()) != 0) return false;
    name_.clear();
    return true;
  }

 private:
  static constexpr const char* kOpenFiles = "/proc/self/fd";

  int take_name(const auto& make) {
    static std::atomic<unsigned> counter = 0;
    for (;;) {
      fs::path name = folder_ / fmt::format(".gridwright-{}-{}.tmp", ::getpid(), counter++);
      const int result = make(name.c_str());
      if (result >= 0) name_ = std::move(name);
      if (result >= 0 || errno != EEXIST) return result;
    }
  }

  int create() {
    const int unnamed =
        ::access(kOpenFiles, F_OK) == 0 ? ::open(folder_.c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666) : -1;
    if (unnamed >= 0) return unnamed;
    return take_name([](const char* name) { return ::open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666); });
  }

  fs::path folder_, name_;
  Descriptor file_;
};

void copy_access_list(int fd, const std::string& original) {
  constexpr const char* kAttribute = "system.posix_acl_access";
  std::string list(XATTR_SIZE_MAX, '\0');
  const ssize_t size = ::getxattr(original.c_str(), kAttribute, list.data(), list.size());
  // Without one of its own, the file must not gain the folder's default.
  size < 0 ? ::fremovexattr(fd, kAttribute)
           : ::fsetxattr(fd, kAttribute, list.data(), static_cast<std::size_t>(size), 0);
}

bool copy_permissions(int fd, const struct stat& original) {
  // Only root may give a file away; anyone else can still keep its group.
  if (::fchown(fd, original.st_uid, original.st_gid) != 0) {
    [[maybe_unused]] const int best_effort = ::fchown(fd, static_cast<uid_t>(-1), original.st_gid);
  }
  // Some file systems, such as FAT, have no permissions to keep.
  return ::fchmod(fd, original.st_mode & 07777) == 0 || errno == EPERM || errno == ENOTSUP;
}

}  // namespace

std::string display_name(const std::string& path) { return path == "-" ? "standard input" : path; }

Bytes read_file(const std::string& path, std::size_t limit) {
  const std::string name = display_name(path);
  const auto check_size = [&](std::size_t size) {
    if (size > limit) throw Error({name}, fmt::format("the file is larger than the limit of {} MB", limit >> 20));
  };
  if (const Bytes* supplied = supplied_file(path)) {
    check_size(supplied->size());
    return *supplied;
  }
  const Descriptor file(path == "-" ? ::dup(STDIN_FILENO) : ::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat status{};
  if (file.get() < 0 || ::fstat(file.get(), &status) != 0) fail(name, "read");
  const std::size_t expected = S_ISREG(status.st_mode) ? static_cast<std::size_t>(status.st_size) : 0;
  check_size(expected);

  Bytes bytes;
  bytes.reserve(expected);
  for (char chunk[1 << 16];;) {
    const ssize_t got = ::read(file.get(), chunk, sizeof chunk);
    if (got == 0) return bytes;
    if (got < 0 && errno == EINTR) continue;
    if (got < 0) fail(name, "read");
    check_size(bytes.size() + static_cast<std::size_t>(got));
    bytes.append(chunk, static_cast<std::size_t>(got));
  }
}

std::string follow_links(const std::string& path) {
  constexpr int kMaxLinks = 40;
  fs::path target = path;
  for (int links = 0; links < kMaxLinks; ++links) {
    std::error_code not_a_link;
    const fs::path next = fs::read_symlink(target, not_a_link);
    if (not_a_link) return target.string();
    target = target.parent_path() / next;
  }
  fail(path, "write", ELOOP);
}

void check_writable(const std::string& path, bool makes_folders) {
  struct stat existing{};
  if (::stat(path.c_str(), &existing) == 0) {
    if (S_ISDIR(existing.st_mode)) fail(path, "write", EISDIR);
    if (::access(path.c_str(), W_OK) != 0) fail(path, "write");
    if (!S_ISREG(existing.st_mode)) return;
  } else if (errno != ENOENT) {
    fail(path, "write");
  }
  fs::path folder = fs::path(follow_links(path)).parent_path();
  while (makes_folders && !folder.empty() && ::access(folder.c_str(), F_OK) != 0) folder = folder.parent_path();
  if (const Draft trial(folder.empty() ? "." : folder); trial.fd() < 0) fail(path, "write");
}

void replace_file(const std::string& path, std::string_view bytes) {
  struct stat existing{};
  const bool exists = ::stat(path.c_str(), &existing) == 0;
  if (exists && !S_ISREG(existing.st_mode)) {
    const Descriptor device(::open(path.c_str(), O_WRONLY | O_CLOEXEC));
    if (device.get() < 0 || !write_all(device.get(), bytes)) fail(path, "write");
    return;
  }
  // Renaming would get round a file's being read-only.
  if (exists && ::access(path.c_str(), W_OK) != 0) fail(path, "write");

  const fs::path target = follow_links(path);
  const fs::path folder = target.has_parent_path() ? target.parent_path() : fs::path(".");
  Draft draft(folder);
  if (draft.fd() < 0) fail(path, "write");
  if (exists) copy_access_list(draft.fd(), path);
  if ((exists && !copy_permissions(draft.fd(), existing)) || !write_all(draft.fd(), bytes) || !draft.replace(target)) {
    fail(path, "write");
  }
  // The new name is only durable once its folder is.
  const Descriptor directory(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (directory.get() >= 0) ::fsync(directory.get());
}

void write_standard_output(std::string_view bytes) {
  if (!write_all(STDOUT_FILENO, bytes)) fail("standard output", "write");
}

}  // namespace gridwright
