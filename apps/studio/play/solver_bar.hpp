#pragma once

#include <QElapsedTimer>
#include <QFrame>
#include <chrono>

#include "formats/gw/check.hpp"
#include "studio/core/workbench.hpp"

class QLabel;
class QToolButton;

namespace gridwright::studio {

class Refresh;

/// The strip over the grid in test mode: the current clue and the one that crosses it, the timer, and the news that
/// the puzzle is solved. The clock runs while it is on the screen, unless the puzzle is paused or solved.
class SolverBar : public QFrame {
 public:
  explicit SolverBar(Workbench& bench);

  /// Back to no time at all.
  void reset_clock();
  /// Tells the current clue, or the crossing one, in the status bar and so to a screen reader.
  void say_clue(bool crossing);

 protected:
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;

 private:
  void judge();
  void present();
  void run_clock(bool seen);
  std::chrono::milliseconds total() const;
  void tick(bool record);

  Session& session_;
  QLabel *clue_, *crossing_, *time_;
  QToolButton *previous_, *next_, *pause_;
  Refresh* later_;
  Verdict verdict_ = Verdict::Unknown;
  std::optional<std::size_t> judged_;  // the revision
  std::chrono::milliseconds banked_;
  QElapsedTimer running_;
  bool seen_ = false;
};

}  // namespace gridwright::studio
