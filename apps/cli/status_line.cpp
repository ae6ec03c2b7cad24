#include "cli/status_line.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <utility>

#include "base/terminal.hpp"

namespace gridwright::cli {

StatusLine::StatusLine() : on_terminal_(is_terminal(StandardStream::Error)) {}

void StatusLine::show(std::string_view text) {
  if (!on_terminal_) return;
  std::fputs(fmt::format("\r{:5.1f} s  {}\033[K", seconds(), text).c_str(), stderr);
  showing_ = true;
}

void StatusLine::clear() {
  if (std::exchange(showing_, false)) std::fputs("\r\033[K", stderr);
}

void StatusLine::print(const std::string& lines) {
  clear();
  std::fputs(lines.c_str(), stderr);
}

std::string progress_bar(int done, int total) {
  constexpr int kWidth = 20;
  return fmt::format("[{:<{}}]", std::string(static_cast<std::size_t>(kWidth * done / std::max(total, 1)), '='),
                     kWidth);
}

}  // namespace gridwright::cli
