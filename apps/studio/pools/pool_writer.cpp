#include "studio/pools/pool_writer.hpp"

#include "base/interruption.hpp"

namespace gridwright::studio {

PoolWriter::PoolWriter(Pool pool, QObject* parent)
    : QObject(parent), history_(std::make_shared<PoolHistory>(std::move(pool))), worker_(new Worker(this)) {}

PoolWriter::~PoolWriter() { stop(); }

void PoolWriter::queue(Task task) {
  tasks_.push_back(std::move(task));
  if (tasks_.size() == 1) start_next();
}

void PoolWriter::change(std::function<void(PoolHistory&)> work) {
  queue({[work = std::move(work)](PoolHistory& history, const Report&) {
    work(history);
    return Outcome();
  }});
}

void PoolWriter::start_next() {
  struct Result {
    Outcome outcome;
    std::optional<Error> fault;
    QString undo_name, redo_name;
  };
  // The worker's own token would also silence the result, which is wanted whether or not the stop came in time.
  stop_ = {};
  const auto work = [this, history = history_, task = tasks_.front().work, stop = stop_.get_token()] {
    Result result;
    try {
      const Interruptible scope(stop);
      result.outcome = task(
          *history, [&](const QString& text) { QMetaObject::invokeMethod(this, [this, text] { progressed(text); }); });
    } catch (const Interrupted&) {
      result.outcome.said = "Stopped; nothing was changed.";
    } catch (const Error& error) {
      result.fault = error.location().file == history->pool().name() ? Error(error.message()) : error;
    } catch (const std::exception& error) {
      result.fault = Error(error.what());
    }
    result.undo_name = qs(history->undo_name());
    result.redo_name = qs(history->redo_name());
    return result;
  };
  const auto done = [this](const Result& result) {
    const Runner::Failed refused = tasks_.front().failed ? tasks_.front().failed : failed;
    tasks_.pop_front();
    undo_name_ = result.undo_name;
    redo_name_ = result.redo_name;
    if (!tasks_.empty()) start_next();
    if (result.fault) refused(*result.fault);
    finished(result.outcome);
  };
  worker_->run(work, done, failed);
}

}  // namespace gridwright::studio
