#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace gridwright::cli {

/// A line of progress on standard error that is rewritten in place, and only on a terminal.
class StatusLine {
 public:
  StatusLine();
  StatusLine(const StatusLine&) = delete;
  StatusLine& operator=(const StatusLine&) = delete;
  ~StatusLine() { clear(); }

  bool on_terminal() const { return on_terminal_; }
  double seconds() const { return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count(); }

  /// Shows the time so far and the text.
  void show(std::string_view text);
  void clear();
  /// Prints lines that stay, on a terminal or not.
  void print(const std::string& lines);

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  bool on_terminal_, showing_ = false;
};

/// "[=====     ]".
std::string progress_bar(int done, int total);

}  // namespace gridwright::cli
