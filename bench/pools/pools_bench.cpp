#include <benchmark/benchmark.h>

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTableView>
#include <QTextEdit>
#include <QThread>
#include <ctime>

#include "../words/large_pool.hpp"
#include "studio/core/workbench.hpp"
#include "studio/core/worker.hpp"
#include "studio/shell/studio.hpp"
#include "support/files.hpp"

// The real windows, offscreen, with a pool of a million clues. The CPU time is that of all threads, until the window
// has nothing left to do. `pause_ms` is the most that the window's own thread spent on one event and the painting after
// it.
namespace gridwright::studio {
namespace {

double thread_ms() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

const std::string& large_pool() {
  static const testing::ScratchFolder folder;
  static const std::string path = [] {
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR"}) {
      qputenv(name, folder.path().c_str());
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    static int count = 1;
    static char name[] = "pools_bench";
    static char* arguments[] = {name, nullptr};
    new QApplication(count, arguments);
    import_pool(clue_table(), folder.path("large.gwc"));
    return folder.path("large.gwc");
  }();
  return path;
}

template <typename Widget>
Widget* named(const QString& name) {
  for (QWidget* widget : QApplication::allWidgets()) {
    if (widget->accessibleName() == name && qobject_cast<Widget*>(widget)) return static_cast<Widget*>(widget);
  }
  throw std::runtime_error("there is no control named " + name.toStdString());
}

QTableView* table() { return named<QTableView>("Clues in the pool"); }

void press(QWidget* widget, int key, const QString& text = {}) {
  QKeyEvent event(QEvent::KeyPress, key, {}, text);
  QApplication::sendEvent(widget, &event);
}

/// Does it, and handles events until the work that it started is over. Returns the longest pause.
double finish(const std::function<void()>& action) {
  double longest = 0;
  const auto timed = [&](const std::function<void()>& step) {
    const double start = thread_ms();
    step();
    QApplication::processEvents();
    longest = std::max(longest, thread_ms() - start);
  };
  timed(action);
  std::vector<std::function<bool()>> busy;
  for (const QWidget* window : QApplication::topLevelWidgets()) {
    for (QObject* object : window->findChildren<QObject*>()) {
      if (auto* worker = dynamic_cast<Worker*>(object)) busy.emplace_back([worker] { return worker->is_busy(); });
      if (auto* refresh = dynamic_cast<Refresh*>(object)) busy.emplace_back([refresh] { return refresh->is_due(); });
    }
  }
  for (int calm = 0; calm < 3; timed([] {})) {
    calm = std::ranges::any_of(busy, [](const auto& is_busy) { return is_busy(); }) ? 0 : calm + 1;
    if (calm == 0) QThread::msleep(2);
  }
  return longest;
}

/// `prepare` is not timed.
void measure(benchmark::State& state, const std::function<void()>& prepare, const std::function<void()>& action) {
  double pauses = 0;
  for ([[maybe_unused]] auto round : state) {
    state.PauseTiming();
    finish(prepare);
    state.ResumeTiming();
    pauses += finish(action);
  }
  state.counters["pause_ms"] = pauses / static_cast<double>(state.iterations());
}

void open_window(benchmark::State& state) {
  const std::string& path = large_pool();
  std::optional<Studio> studio;
  measure(state, [&] { studio.emplace(); }, [&] { studio->open(path); });
  state.counters["rows"] = table()->model()->rowCount();
}

void in_window(benchmark::State& state, void (*prepare)(), void (*action)()) {
  const std::string& path = large_pool();
  Studio studio;
  finish([&] { studio.open(path); });
  measure(state, prepare, action);
  state.counters["rows"] = table()->model()->rowCount();
}

void search(benchmark::State& state, const char* name, const char* text) {
  const std::string& path = large_pool();
  Studio studio;
  finish([&] { studio.open(path); });
  auto* field = named<QLineEdit>(name);
  measure(state, [&] { field->setText("zzzz"); }, [&] { field->setText(text); });
  state.counters["rows"] = table()->model()->rowCount();
}

void go_to_top() { table()->selectRow(0); }
void go_to_end() { table()->selectRow(table()->model()->rowCount() - 1); }
void select_all() { table()->selectAll(); }
void change_clue() { press(named<QTextEdit>("Clue"), Qt::Key_X, "x"); }
void save_clue() { press(named<QTextEdit>("Clue"), Qt::Key_Return); }

/// In a puzzle that takes its suggestions from the pool.
void write_clues(benchmark::State& state, int key, const char* text) {
  const std::string& path = large_pool();
  Studio studio;
  finish([&] { studio.open(testing::project_path("examples/american.gw.json")); });
  auto* field = named<QTextEdit>("Clue");
  finish([&] {
    dynamic_cast<Workbench&>(*field->window()).session().edit("Link", [&](Document& document) {
      document.settings.links.clue_pool = path;
    });
  });
  measure(state, [&] { field->setFocus(); }, [&] { press(field, key, text); });
}

void usual(benchmark::internal::Benchmark* run) {
  run->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime()->Iterations(5);
}

BENCHMARK(open_window)->Apply(usual);
BENCHMARK_CAPTURE(search, letter, "Find an answer", "s")->Apply(usual);
BENCHMARK_CAPTURE(search, answer, "Find an answer", "house")->Apply(usual);
BENCHMARK_CAPTURE(search, pattern, "Find an answer", "*ing")->Apply(usual);
BENCHMARK_CAPTURE(search, common_word, "Find words in a clue", "the")->Apply(usual);
BENCHMARK_CAPTURE(search, rare_word, "Find words in a clue", "river")->Apply(usual);
BENCHMARK_CAPTURE(in_window, go_to_end, go_to_top, go_to_end)->Apply(usual);
BENCHMARK_CAPTURE(in_window, select_all, go_to_top, select_all)->Apply(usual);
BENCHMARK_CAPTURE(in_window, save_clue, [] { go_to_end(), change_clue(); }, save_clue)->Apply(usual);
BENCHMARK_CAPTURE(write_clues, letter, Qt::Key_X, "x")->Apply(usual)->Iterations(40);
BENCHMARK_CAPTURE(write_clues, next, Qt::Key_Return, "")->Apply(usual)->Iterations(40);

}  // namespace
}  // namespace gridwright::studio
