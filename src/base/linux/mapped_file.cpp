#include "base/mapped_file.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

#include "base/files.hpp"
#include "base/supplied.hpp"

namespace gridwright {
namespace {

/// -1 unless it is an ordinary file. Merely opening a named pipe would use up its writer.
int open_ordinary(const std::string& path, std::size_t& size) {
  struct stat status{};
  if (path == "-" || supplied_file(path) || ::stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return -1;
  const int fd = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  size = fd >= 0 && ::fstat(fd, &status) == 0 ? static_cast<std::size_t>(status.st_size) : 0;
  return fd;
}

}  // namespace

MappedFile map_file(const std::string& path) {
  std::size_t size = 0;
  if (const int fd = open_ordinary(path, size); fd >= 0) {
    void* start = size > 0 && size <= kMaxFileBytes ? ::mmap(nullptr, size, PROT_READ, MAP_PRIVATE, fd, 0) : MAP_FAILED;
    ::close(fd);
    if (start != MAP_FAILED) {
      return {{static_cast<const char*>(start), size},
              std::shared_ptr<void>(start, [size](void* mapped) { ::munmap(mapped, size); })};
    }
  }
  const auto bytes = std::make_shared<const Bytes>(read_file(path));
  return {*bytes, bytes};
}

std::string file_head(const std::string& path) {
  constexpr std::size_t kHeadBytes = 128;
  if (const Bytes* supplied = supplied_file(path)) return supplied->substr(0, kHeadBytes);
  std::size_t size = 0;
  const int fd = open_ordinary(path, size);
  if (fd < 0) return {};
  std::string head(kHeadBytes, '\0');
  head.resize(static_cast<std::size_t>(std::max<ssize_t>(0, ::read(fd, head.data(), head.size()))));
  ::close(fd);
  return head;
}

}  // namespace gridwright
