#include "jobs/terminal.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <utility>

#include "base/desktop.hpp"
#include "base/embedded.hpp"
#include "base/files.hpp"
#include "base/signals.hpp"
#include "base/terminal.hpp"
#include "base/version.hpp"
#include "jobs/text.hpp"

namespace gridwright {
std::span<const EmbeddedFile> completion_files();
}

namespace gridwright::jobs {

struct Terminal::State {
  void clear() {
    if (std::exchange(showing, false)) std::fputs("\r\033[K", stderr);
  }
  void say(const std::string& lines) {
    clear();
    std::fputs(without_controls(lines).c_str(), stderr);
  }
  void show(const Progress& progress) {
    constexpr int kWidth = 20;
    const auto full = static_cast<std::size_t>(std::int64_t{kWidth} * progress.done / std::max(progress.total, 1));
    const std::string bar = progress.total > 0 ? fmt::format("[{:<{}}] ", std::string(full, '='), kWidth) : "";
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
    std::fputs(fmt::format("\r{:5.1f} s  {}{}\033[K", time.count(), bar, without_controls(progress.text)).c_str(),
               stderr);
    showing = true;
  }

  std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
  bool showing = false;
  std::stop_source stop;
  std::optional<InterruptWatch> watch;
  std::optional<std::stop_callback<std::function<void()>>> on_interrupt;
};

Terminal::Terminal(std::function<std::string(const Diagnostic&)> wording) : state_(std::make_unique<State>()) {
  survive_file_size_limit();
  constexpr int kUsualWidth = 100, kWidest = 120;
  host_.text_width = static_cast<std::size_t>(std::min(terminal_width().value_or(kUsualWidth), kWidest));
  State& state = *state_;
  host_.prints_for_people = is_terminal(StandardStream::Output);
  host_.print = [&state, shown = host_.prints_for_people](std::string_view bytes) {
    if (shown) state.clear();
    shown ? write_standard_output(without_controls(bytes)) : write_standard_output(bytes);
  };
  host_.tell = [&state, wording = std::move(wording)](const Diagnostic& found) { state.say(wording(found) + "\n"); };
  host_.log = [&state](const std::string& lines) { state.say(lines); };
  if (is_terminal(StandardStream::Error)) host_.progress = [&state](const Progress& now) { state.show(now); };
  host_.ask_password = read_hidden_line;
  // Until a search starts there is nothing to keep, so Ctrl-C simply ends the program.
  host_.stop = state.stop.get_token();
  host_.searching = [&state] {
    if (!state.watch)
      state.on_interrupt.emplace(state.watch.emplace().token(), [&state] { state.stop.request_stop(); });
  };
}

Terminal::~Terminal() { state_->clear(); }

std::string_view Terminal::version() { return program_version(); }

std::string_view Terminal::completion_script(const std::string& shell) {
  return std::ranges::find(completion_files(), "gridwright." + shell, &EmbeddedFile::name)->bytes;
}

std::string Terminal::read_input(std::size_t limit) { return read_file("-", limit); }

}  // namespace gridwright::jobs
