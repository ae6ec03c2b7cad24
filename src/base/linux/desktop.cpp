#include "base/desktop.hpp"

#include <spawn.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "base/error.hpp"

namespace gridwright {

void open_on_desktop(const std::string& path) {
  std::string opener = "xdg-open", file = path;
  char* const words[] = {opener.data(), file.data(), nullptr};
  pid_t child = 0;
  if (const int code = ::posix_spawnp(&child, opener.c_str(), nullptr, nullptr, words, environ); code != 0) {
    throw Error({path},
                "cannot open it with xdg-open, from the package xdg-utils: " + std::generic_category().message(code));
  }
  int status = 0;
  while (::waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  if (status != 0) throw Error({path}, "the desktop has no program that opened it");
}

std::optional<int> terminal_width() {
  winsize size{};
  if (::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return std::nullopt;
  return size.ws_col;
}

}  // namespace gridwright
