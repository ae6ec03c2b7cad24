#include "base/signals.hpp"

#include <pthread.h>

#include <csignal>
#include <cstdlib>

namespace gridwright {
namespace {

sigset_t watched_signals() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGINT);
  sigaddset(&signals, SIGTERM);
  return signals;
}

}  // namespace

void survive_file_size_limit() { std::signal(SIGXFSZ, SIG_IGN); }

// A thread waits for the signals, since a handler may not touch a stop_source.
InterruptWatch::InterruptWatch() {
  const sigset_t signals = watched_signals();
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  watcher_ = std::jthread([this, signals](const std::stop_token& closing) {
    for (int signal = 0; sigwait(&signals, &signal) == 0 && !closing.stop_requested();) {
      if (!interrupted_.request_stop()) std::_Exit(128 + signal);
    }
  });
}

InterruptWatch::~InterruptWatch() {
  watcher_.request_stop();
  pthread_kill(watcher_.native_handle(), SIGINT);
  watcher_.join();
  const sigset_t signals = watched_signals();
  pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
}

}  // namespace gridwright
