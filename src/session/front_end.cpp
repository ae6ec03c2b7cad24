#include "session/front_end.hpp"

#include "base/interruption.hpp"

namespace gridwright::session {

void Runner::start(std::function<void(const Task&)> work, Failed failed) {
  cancel();
  latest_ = {};
  const std::stop_token stop = latest_.get_token();
  const auto post = [this, stop](Action action) {
    deliver([stop, action = std::move(action)] {
      if (!stop.stop_requested()) action();
    });
  };
  submit([task = Task{stop, post}, work = std::move(work), failed = std::move(failed)] {
    if (task.stop.stop_requested()) return;
    try {
      const Interruptible scope(task.stop);
      work(task);
    } catch (const std::exception& thrown) {
      const auto* error = dynamic_cast<const Error*>(&thrown);
      if (failed) task.post([failed, why = error ? *error : Error(thrown.what())] { failed(why); });
    }
  });
}

void Timer::start(int milliseconds) {
  pending_ = std::make_shared<bool>();
  front_end_.call_after(std::chrono::milliseconds(milliseconds), [this, pending = std::weak_ptr(pending_)] {
    if (pending.expired()) return;
    stop();
    action_();
  });
}

}  // namespace gridwright::session
