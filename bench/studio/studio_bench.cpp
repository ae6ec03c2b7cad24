// Times the real windows, from a key's being pressed until its effect is painted. They are drawn offscreen unless
// QT_QPA_PLATFORM names a display. Each line's own time is the mean; its counters give the median and the worst.
#include <benchmark/benchmark.h>

#include <QApplication>
#include <QProcess>
#include <QSettings>
#include <QTableView>
#include <QTest>
#include <algorithm>
#include <filesystem>
#include <thread>

#include "base/random.hpp"
#include "studio/core/text.hpp"
#include "studio/core/worker.hpp"
#include "studio/shell/studio.hpp"
#include "support/files.hpp"
#include "support/program.hpp"
#include "words/builtin.hpp"
#include "words/list_text.hpp"
#include "words/search.hpp"

namespace gridwright::studio {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::duration<double, std::milli>;

constexpr auto kPatience = 60s;

class Timings {
 public:
  explicit Timings(benchmark::State& state) : state_(state) {}
  ~Timings() {
    if (times_.empty()) return;
    std::ranges::sort(times_);
    state_.counters["median_ms"] = times_[times_.size() / 2];
    if (times_.size() >= 100) state_.counters["p95_ms"] = times_[times_.size() * 95 / 100];
    state_.counters["worst_ms"] = times_.back();
  }
  void add(Milliseconds time) {
    times_.push_back(time.count());
    state_.SetIterationTime(time.count() / 1000);
  }

 private:
  benchmark::State& state_;
  std::vector<double> times_;
};

/// Sees when a paint has reached the screen, and how long any one event keeps keys waiting.
class Watcher : public QApplication {
 public:
  using QApplication::QApplication;

  bool notify(QObject* receiver, QEvent* event) override {
    if (std::this_thread::get_id() != ui_thread_) return QApplication::notify(receiver, event);
    painting_ |= event->type() == QEvent::Paint && receiver == awaited;
    const Clock::time_point start = Clock::now();
    ++depth_;
    const bool handled = QApplication::notify(receiver, event);
    if (--depth_ > 0) return handled;
    longest_event = std::max<Milliseconds>(longest_event, Clock::now() - start);
    if (std::exchange(painting_, false)) {
      painted = Clock::now();
      awaited = nullptr;
    }
    return handled;
  }

  /// Becomes null once it has been painted.
  QWidget* awaited = nullptr;
  Clock::time_point painted;
  Milliseconds longest_event{};

 private:
  const std::thread::id ui_thread_ = std::this_thread::get_id();
  int depth_ = 0;
  bool painting_ = false;
};

/// It stands in for the home folder too, so that the user's own settings play no part.
const testing::ScratchFolder& folder() {
  static const testing::ScratchFolder scratch;
  return scratch;
}

Watcher& application() {
  static Watcher* const watcher = [] {
    for (const char* kind : {"CONFIG", "DATA", "STATE"})
      qputenv(("XDG_" + std::string(kind) + "_HOME").c_str(), folder().path(kind).c_str());
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
      const std::string screen = folder().write("screen.json", R"({"screens": [{"name": "desk", "x": 0, "y": 0,
          "width": 1920, "height": 1080, "logicalDpi": 96, "logicalBaseDpi": 96, "dpr": 1}]})");
      qputenv("QT_QPA_PLATFORM", ("offscreen:configfile=" + screen).c_str());
      qputenv("XDG_RUNTIME_DIR", folder().path().c_str());
      qputenv("QT_LOGGING_RULES", "qt.qpa.*=false");
    }
    static int count = 1;
    static char name[] = "studio_bench";
    static char* arguments[] = {name, nullptr};
    return new Watcher(count, arguments);
  }();
  return *watcher;
}

void run_until(const std::function<bool()>& holds) {
  const Clock::time_point limit = Clock::now() + kPatience;
  for (;; std::this_thread::sleep_for(100us)) {
    QApplication::processEvents();
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    if (holds()) return;
    if (Clock::now() > limit) throw std::runtime_error("the window never answered");
  }
}

/// Returns the moment that was aimed at. If the window is busy then, a key pressed at that moment waits for it.
Clock::time_point run_for(Clock::duration time) {
  const Clock::time_point end = Clock::now() + time;
  run_until([&] { return Clock::now() >= end; });
  return end;
}

void settle(const QWidget* window) {
  std::vector<const Worker*> workers;
  for (const QObject* child : window->findChildren<QObject*>()) {
    if (const auto* worker = dynamic_cast<const Worker*>(child)) workers.push_back(worker);
  }
  // A job's result may start another, and is painted a turn later.
  int quiet = 0;
  run_until([&] { return (quiet = std::ranges::any_of(workers, &Worker::is_busy) ? 0 : quiet + 1) > 3; });
}

/// Offscreen, there is no window manager to hand the focus back once a dialog has gone.
bool has_focus() {
  if (QApplication::focusWindow() && QApplication::focusWindow()->isVisible()) return true;
  for (QWidget* window : QApplication::topLevelWidgets()) {
    if (window->isVisible() && window->inherits("QMainWindow")) window->activateWindow();
  }
  return false;
}

void press(const QString& keys) {
  for (const QString& chord : keys.split(' ', Qt::SkipEmptyParts)) {
    run_until(has_focus);
    const QKeyCombination key = QKeySequence(chord)[0];
    QTest::keyClick(QApplication::focusWindow(), key.key(), key.keyboardModifiers());
  }
}

QWidget* open_window(Studio& studio, const std::string& path) {
  studio.open(path);
  run_until([] { return QApplication::activeWindow(); });
  QWidget* window = QApplication::activeWindow();
  settle(window);
  return window;
}

std::string sunday_grid() { return testing::project_path("bench/fill/grids/sunday.txt"); }

/// A 21x21 whose fills go on improving until they are stopped.
struct FillingWindow {
  explicit FillingWindow(int threads) {
    QSettings().setValue("autofill/improve_seconds", 3600);
    QSettings().setValue("autofill/threads", threads);
    run_for(300ms);
    settle(window);
  }

  Watcher& watcher = application();
  Studio studio;
  QWidget* window = open_window(studio, sunday_grid());
  const Worker* filler = static_cast<Worker*>(window->findChild<QObject*>("autofill"));
};

void keystroke_while_filling(benchmark::State& state) {
  FillingWindow open(static_cast<int>(state.range()));
  press("F5");
  QWidget* grid = QApplication::focusWidget();
  const QStringList keys = {"R", "E", "Backspace", "Backspace", "Tab"};
  Random random(1);
  Timings timings(state);
  int pressed = 0, while_filling = 0, late = 0;
  for ([[maybe_unused]] auto round : state) {
    const Clock::time_point start = run_for(1ms * random.between(80, 250));
    while_filling += open.filler->is_busy();
    open.watcher.awaited = grid;
    press(keys[pressed++ % keys.size()]);
    run_until([&] { return !open.watcher.awaited; });
    timings.add(open.watcher.painted - start);
    late += open.watcher.painted - start > 16ms;
  }
  state.counters["over_16_ms"] = late;
  state.counters["while_filling"] = while_filling;
}

/// Until the filler's threads have ended, at moments from its setting up to its improving.
void cancelling_a_fill(benchmark::State& state) {
  FillingWindow open(static_cast<int>(state.range()));
  Timings timings(state);
  int stopped = 0, while_filling = 0;
  for ([[maybe_unused]] auto round : state) {
    press("F5");
    const Clock::time_point start = run_for(1ms * (2 << stopped++ % 10));
    while_filling += open.filler->is_busy();
    press("F6");
    run_until([&] { return !open.filler->is_busy(); });
    timings.add(Clock::now() - start);
    press("Shift+F6");
    run_for(100ms);
  }
  state.counters["while_filling"] = while_filling;
}

/// Of the real program. Qt's log says when a window's pixels go to the screen, and writing it counts against us.
void start_to_first_paint(benchmark::State& state, bool with_puzzle) {
  application();
  QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
  environment.insert("QT_LOGGING_RULES", "qt.widgets.painting.info=true");
  environment.insert("QT_FORCE_STDERR_LOGGING", "1");
  Timings timings(state);
  for ([[maybe_unused]] auto round : state) {
    QProcess program;
    program.setProcessEnvironment(environment);
    program.setProcessChannelMode(QProcess::MergedChannels);
    const Clock::time_point start = Clock::now();
    program.start(qs(testing::gridwright_path() + "-studio"),
                  with_puzzle ? QStringList{qs(sunday_grid())} : QStringList{});
    QByteArray log;
    while (!log.contains("Flushing") && program.waitForReadyRead(10'000)) log += program.readAll();
    timings.add(Clock::now() - start);
    program.kill();
    program.waitForFinished();
    if (log.contains("Flushing")) continue;
    state.SkipWithError("the program painted no window");
    break;
  }
}

/// The built-in list, and copies of it with the alphabet shifted, up to a million words.
std::string million_words(const std::string& name) {
  constexpr std::size_t kWords = 1'000'000;
  if (folder().has(name)) return folder().path(name);
  ListStack stack;
  stack.push(builtin_list());
  std::vector<ListedWord> words = words_at(stack, search(stack, {}));
  ListBuilder list({});
  std::string text;
  for (std::size_t next = 0; list.size() < kWords; list.drop_repeats(Repeats::First)) {
    for (std::size_t lacking = kWords - list.size(); lacking > 0; --lacking) {
      ListedWord& word = words[next++ % words.size()];
      list.add(word.answer, word.marks);
      text.append(word.answer).append(";").append(std::to_string(word.marks.score)).append("\n");
      for (char& c : word.answer) c = c == 'Z' ? 'A' : c >= 'A' ? static_cast<char>(c + 1) : c;
    }
  }
  return folder().write(name, name.ends_with(".gwl") ? list.bytes() : text);
}

void list_open(benchmark::State& state, const char* name) {
  Watcher& watcher = application();
  const std::string path = million_words(name);
  Timings timings(state);
  watcher.longest_event = {};
  for ([[maybe_unused]] auto round : state) {
    Studio studio;
    const Clock::time_point start = Clock::now();
    const QWidget* window = open_window(studio, path);
    timings.add(Clock::now() - start);
    state.counters["rows"] = window->findChild<QTableView*>()->model()->rowCount();
  }
  state.counters["stall_ms"] = watcher.longest_event.count();
}

/// Only `timed` counts, until the rows are painted. The keys start in the first row's Word column.
void list_keys(benchmark::State& state, const char* before, const char* timed, const char* after) {
  Watcher& watcher = application();
  const std::string path = folder().path("edited.gwl");
  std::filesystem::copy_file(million_words("million.gwl"), path, std::filesystem::copy_options::overwrite_existing);
  Studio studio;
  const QWidget* window = open_window(studio, path);
  auto* table = window->findChild<QTableView*>();
  const auto press_slowly = [&](const QString& keys) {
    for (const QString& key : keys.split(' ')) {
      press(key);
      settle(window);
    }
  };
  Timings timings(state);
  Milliseconds stall{};
  for ([[maybe_unused]] auto round : state) {
    table->setFocus();
    press_slowly("Ctrl+Home");
    press_slowly(before);
    watcher.longest_event = {};
    const Clock::time_point start = Clock::now();
    press(timed);
    settle(window);
    timings.add(Clock::now() - start);
    stall = std::max(stall, watcher.longest_event);
    state.counters["rows"] = table->model()->rowCount();
    state.counters["modified"] = window->windowTitle().startsWith("•");
    press_slowly(after);
  }
  state.counters["stall_ms"] = stall.count();
}

template <int Rounds>
void rounds(benchmark::internal::Benchmark* run) {
  run->Iterations(Rounds)->UseManualTime()->Unit(benchmark::kMillisecond);
}

// 0 is the usual number, every core but one; the other leaves none for the window.
void both_thread_counts(benchmark::internal::Benchmark* run) {
  run->ArgName("threads")->Arg(0)->Arg(std::thread::hardware_concurrency());
}

BENCHMARK(keystroke_while_filling)->Apply(both_thread_counts)->Apply(rounds<150>);
BENCHMARK(cancelling_a_fill)->Apply(both_thread_counts)->Apply(rounds<20>);
BENCHMARK_CAPTURE(start_to_first_paint, start_window, false)->Apply(rounds<9>);
BENCHMARK_CAPTURE(start_to_first_paint, sunday_grid, true)->Apply(rounds<9>);
BENCHMARK_CAPTURE(list_open, list_file, "million.gwl")->Apply(rounds<5>);
BENCHMARK_CAPTURE(list_open, text, "million.dict")->Apply(rounds<3>);
BENCHMARK_CAPTURE(list_keys, filter_one_letter, "Ctrl+F", "E", "Backspace")->Apply(rounds<5>);
BENCHMARK_CAPTURE(list_keys, filter_three_letters, "Ctrl+F I N", "G", "Ctrl+F Backspace")->Apply(rounds<5>);
BENCHMARK_CAPTURE(list_keys, sort_by_score, "Alt+V", "S", "")->Apply(rounds<5>);
BENCHMARK_CAPTURE(list_keys, go_to_the_end, "", "Ctrl+End", "")->Apply(rounds<5>);
BENCHMARK_CAPTURE(list_keys, rescore_one, "Right Right 7 7", "Return", "Ctrl+Z")->Apply(rounds<5>);
BENCHMARK_CAPTURE(list_keys, add_one, "Ctrl+D Q Q Q Z Q", "Ctrl+Return", "Ctrl+Z")->Apply(rounds<5>);
BENCHMARK_CAPTURE(list_keys, delete_one, "Down", "Del", "Ctrl+Z")->Apply(rounds<5>);
BENCHMARK_CAPTURE(list_keys, select_all, "", "Ctrl+A", "")->Apply(rounds<5>);
BENCHMARK_CAPTURE(list_keys, rescore_all, "Ctrl+A Ctrl+R Down", "Ctrl+Return", "Ctrl+Z")->Apply(rounds<5>);
BENCHMARK_CAPTURE(list_keys, save, "Down Del", "Ctrl+S", "")->Apply(rounds<3>);

}  // namespace
}  // namespace gridwright::studio
