#pragma once

#include "jobs/job.hpp"

namespace gridwright::jobs {

/// The host for a command line: the standard streams, a line of progress on a terminal, and Ctrl-C.
class Terminal {
 public:
  /// `wording` turns a diagnostic into its line.
  explicit Terminal(std::function<std::string(const Diagnostic&)> wording);
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal();

  Host& host() { return host_; }

  static std::string_view version();
  /// For "bash", "fish" or "zsh".
  static std::string_view completion_script(const std::string& shell);
  static std::string read_input(std::size_t limit);

 private:
  struct State;
  std::unique_ptr<State> state_;
  Host host_;
};

}  // namespace gridwright::jobs
