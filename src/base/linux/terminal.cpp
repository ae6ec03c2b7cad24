#include "base/terminal.hpp"

#include <termios.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>

namespace gridwright {
namespace {

termios usual_terminal;

void restore_terminal() { ::tcsetattr(STDIN_FILENO, TCSANOW, &usual_terminal); }

// Ctrl-C at the prompt must not leave the terminal without its echo.
void restore_and_stop(int signal) {
  restore_terminal();
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

bool is_terminal(StandardStream stream) {
  constexpr int kDescriptors[] = {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO};
  return ::isatty(kDescriptors[static_cast<int>(stream)]) == 1;
}

std::optional<std::string> read_hidden_line(const char* prompt) {
  if (::tcgetattr(STDIN_FILENO, &usual_terminal) != 0) return std::nullopt;
  termios quiet = usual_terminal;
  quiet.c_lflag = (quiet.c_lflag & ~static_cast<tcflag_t>(ECHO)) | ECHONL;
  const auto usual_handler = std::signal(SIGINT, restore_and_stop);
  ::tcsetattr(STDIN_FILENO, TCSANOW, &quiet);
  std::fputs(prompt, stderr);
  std::string line;
  for (char typed = 0; ::read(STDIN_FILENO, &typed, 1) == 1 && typed != '\n';) line += typed;
  restore_terminal();
  std::signal(SIGINT, usual_handler);
  return line;
}

}  // namespace gridwright
