#pragma once

#include "studio/fill/fill_job.hpp"
#include "studio/fill/inputs.hpp"

namespace gridwright::studio {

/// A window's autofill, from its start until it is accepted or rejected. Meanwhile it follows the user's edits: what
/// was found for the old grid is dropped at once, and the grid is filled again. It draws all the grey letters.
class Filler : public QObject {
 public:
  enum class Stage {
    Idle,
    Waiting,  // for the word lists, or for a pause in typing
    Searching,
    Improving,
    Proposed,
    Diagnosing,
    Failed,
  };

  Filler(Session& session, FillInputs& inputs, QObject* parent);

  Stage stage() const { return stage_; }
  bool is_running() const { return stage_ != Stage::Idle && stage_ != Stage::Proposed && stage_ != Stage::Failed; }
  /// The fill on show, if it suits the grid as it is now.
  const FoundFill* fill() const { return shown_ && !preview_ ? &*shown_ : nullptr; }
  /// The fill's letters, or none.
  Lettering letters() const { return shown_ ? shown_->letters : Lettering{}; }
  /// Which of those found for this grid is on show, from 1, and how many there are.
  std::pair<int, int> place() const { return {static_cast<int>(place_) + 1, static_cast<int>(fills_.size())}; }
  SearchProgress progress() const { return progress_; }
  bool is_watched() const;
  bool is_held() const { return held_; }
  /// Whether only a selection is filled, in a way that the rest of the grid has a say in.
  bool minds_the_rest() const { return !area_.empty() && preferences_.keep_rest_fillable; }
  const QString& failure() const { return failure_; }
  const std::optional<Diagnosis>& diagnosis() const { return diagnosis_; }
  void on_change(const std::function<void()>& changed) { listeners_.push_back(changed); }

  /// Of the whole grid, if `area` is empty.
  void start(const std::vector<Pos>& area);
  void try_another();
  void ignore_the_rest();
  /// Keeps the best so far, if there is one.
  void stop();
  void accept();
  void reject();
  /// To an earlier or a later fill.
  void turn(int by);
  void hold(bool held);
  void step();
  void apply(std::size_t remedy);

  /// A candidate's letters, shown in place of the fill until they are withdrawn.
  void preview(std::optional<Lettering> letters);

 private:
  void follow_inputs();
  void launch();
  void take_better(const FoundFill& fill);
  void take_end(fill::Outcome outcome, const std::optional<FoundFill>& fill, const std::string& reason);
  void show_best();
  void keep(const std::optional<FoundFill>& fill);
  void forget_results();
  void enter(Stage stage);
  void draw();

  Session& session_;
  FillInputs& inputs_;
  Stage stage_ = Stage::Idle;
  std::set<Pos> area_;
  FillPreferences preferences_{};
  std::uint64_t seed_ = 0;
  std::vector<FoundFill> fills_;
  std::size_t place_ = 0;
  std::optional<FoundFill> shown_, unshown_;
  /// Grey letters that can't be accepted: a step of the search, or a fill that an edit has overtaken.
  Lettering sketch_;
  /// The last finished fill, which the next one keeps close to.
  Lettering earlier_;
  std::optional<Lettering> preview_;
  SearchProgress progress_;
  QString failure_;
  std::optional<Diagnosis> diagnosis_;
  std::shared_ptr<StepPacer> pacer_;
  bool held_ = false;
  QTimer *relaunch_, *throttle_;
  std::vector<std::function<void()>> listeners_;
  Worker worker_{this};
};

}  // namespace gridwright::studio
