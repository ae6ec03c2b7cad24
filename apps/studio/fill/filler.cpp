#include "studio/fill/filler.hpp"

#include <QTimer>
#include <algorithm>

#include "studio/core/text.hpp"

namespace gridwright::studio {
namespace {

/// Long enough for a keystroke to be painted first.
constexpr int kRelaunchDelay = 40;

std::vector<std::string> pending_answers(const Puzzle& puzzle) {
  std::vector<std::string> answers;
  for (const ClueList& list : puzzle.clue_lists) {
    for (const Clue& clue : list.clues) {
      if (list.role == ListRole::Pending && clue.answer.find('?') == std::string::npos) answers.push_back(clue.answer);
    }
  }
  return answers;
}

bool has_work(const Puzzle& puzzle, const std::set<Pos>& area) {
  for (const Pos pos : puzzle.grid.positions()) {
    if (is_empty_square(puzzle, pos) && (area.empty() || area.contains(pos))) return true;
  }
  return false;
}

}  // namespace

Filler::Filler(Session& session, FillInputs& inputs, QObject* parent)
    : QObject(parent), session_(session), inputs_(inputs), relaunch_(new QTimer(this)), throttle_(new QTimer(this)) {
  worker_.setObjectName("autofill");
  relaunch_->setSingleShot(true);
  relaunch_->setInterval(kRelaunchDelay);
  throttle_->setSingleShot(true);
  connect(relaunch_, &QTimer::timeout, this, &Filler::launch);
  connect(throttle_, &QTimer::timeout, this, &Filler::show_best);
  inputs.on_change([this] { follow_inputs(); });
}

bool Filler::is_watched() const { return stage_ == Stage::Searching && inputs_.document()->settings.fill.watch; }

void Filler::start(const std::vector<Pos>& area) {
  if (!inputs_.can_fill()) return;
  const std::set<Pos> squares(area.begin(), area.end());
  if (!has_work(session_.puzzle(), squares)) {
    return session_.say(area.empty() ? "The grid has no empty squares." : "The selection has no empty squares.",
                        Tone::Warning);
  }
  reject();
  inputs_.check_lists();
  area_ = squares;
  preferences_ = fill_preferences();
  ++seed_;
  launch();
}

void Filler::try_another() {
  if (!shown_) return;
  stop();
  sketch_ = letters();
  shown_.reset();
  earlier_.clear();
  preferences_.improve_for = fill_preferences().improve_for;
  ++seed_;
  launch();
}

void Filler::ignore_the_rest() {
  if (stage_ == Stage::Idle) return;
  preferences_.keep_rest_fillable = false;
  forget_results();
  launch();
}

void Filler::follow_inputs() {
  preview_.reset();
  if (stage_ == Stage::Idle) return draw();
  if (!inputs_.can_fill() || !has_work(session_.puzzle(), area_)) return reject();
  if (shown_) sketch_ = letters();
  if (stage_ == Stage::Proposed) earlier_ = sketch_;
  std::erase_if(sketch_, [&](const auto& letter) { return !is_empty_square(session_.puzzle(), letter.first); });
  forget_results();
  relaunch_->start();
  enter(Stage::Waiting);
}

void Filler::launch() {
  relaunch_->stop();
  preview_.reset();
  if (!inputs_.lists()) {
    failure_ = inputs_.problem();
    return enter(failure_.isEmpty() ? Stage::Waiting : Stage::Failed);
  }
  pacer_ = std::make_shared<StepPacer>();
  pacer_->hold(held_);
  FillOrder order{inputs_.document(), inputs_.lists(), preferences_, area_, {}, seed_, earlier_, {}, pacer_};
  if (preferences_.use_pending) order.preferred = pending_answers(session_.puzzle());
  order.seen.reserve(fills_.size());
  for (const FoundFill& fill : fills_) order.seen.push_back(fill.letters);
  const FillNews news{.progress =
                          [this](SearchProgress progress) {
                            progress_ = progress;
                            if (!is_watched()) sketch_.clear();
                            enter(stage_);
                          },
                      .step =
                          [this](const Lettering& letters) {
                            sketch_ = letters;
                            draw();
                          },
                      .better = [this](const FoundFill& fill) { take_better(fill); },
                      .ended = [this](auto&&... result) { take_end(result...); },
                      .diagnosed =
                          [this](const Diagnosis& diagnosis) {
                            diagnosis_ = diagnosis;
                            enter(Stage::Failed);
                          }};
  worker_.start([order = std::move(order), news](const Job& job) { run_fill(order, news, job); },
                [this](const QString& message) {
                  forget_results();
                  failure_ = as_sentence(message);
                  enter(Stage::Failed);
                });
  progress_ = {};
  enter(Stage::Searching);
}

void Filler::take_better(const FoundFill& fill) {
  unshown_ = fill;
  if (!throttle_->isActive()) show_best();
}

void Filler::show_best() {
  if (!unshown_) return;
  shown_ = std::exchange(unshown_, std::nullopt);
  throttle_->start(std::max(inputs_.document()->settings.fill.update_interval, 16));
  enter(Stage::Improving);
}

void Filler::take_end(fill::Outcome outcome, const std::optional<FoundFill>& fill, const std::string& reason) {
  if (outcome == fill::Outcome::Impossible) {
    failure_ = as_sentence(qs(reason));
    return enter(Stage::Diagnosing);
  }
  if (fill || shown_) return keep(fill ? fill : unshown_ ? unshown_ : shown_);
  if (fills_.empty()) {
    failure_ = "The depth limit ended the search. A fill may still exist; raise the limit in the fill settings.";
    return enter(Stage::Failed);
  }
  session_.say("No other fill was found that is really different.");
  keep({});
}

void Filler::keep(const std::optional<FoundFill>& fill) {
  if (fill) {
    place_ = fills_.size();
    fills_.push_back(*fill);
  }
  throttle_->stop();
  unshown_.reset();
  shown_ = fills_[place_];
  enter(Stage::Proposed);
}

void Filler::stop() {
  if (!is_running()) return;
  worker_.cancel();
  if (!shown_ && fills_.empty()) return reject();
  keep(unshown_ ? unshown_ : shown_);
}

void Filler::accept() {
  if (!fill()) return;
  const FoundFill accepted = *fill();
  reject();
  session_.edit("Fill", [&](Document& document) {
    for (const auto& [pos, letter] : accepted.letters) document.puzzle.grid[pos].solution = letter;
  });
}

void Filler::reject() {
  forget_results();
  earlier_.clear();
  preview_.reset();
  held_ = false;
  enter(Stage::Idle);
}

void Filler::turn(int by) {
  const std::size_t next = place_ + static_cast<std::size_t>(by);
  if (stage_ != Stage::Proposed || next >= fills_.size()) return;
  place_ = next;
  preview_.reset();
  keep({});
}

void Filler::hold(bool held) {
  held_ = held;
  if (pacer_) pacer_->hold(held);
  enter(stage_);
}

void Filler::step() {
  if (!is_watched()) return;
  hold(true);
  pacer_->step();
}

void Filler::apply(std::size_t index) {
  if (!diagnosis_ || index >= diagnosis_->remedies.size()) return;
  const Remedy remedy = diagnosis_->remedies[index];
  earlier_.clear();
  session_.edit(as_sentence(qs(remedy.description)).toStdString(),
                [&](Document& document) { apply_remedy(document, remedy); });
}

void Filler::preview(std::optional<Lettering> letters) {
  if (letters == preview_) return;
  preview_ = std::move(letters);
  enter(stage_);
}

void Filler::forget_results() {
  worker_.cancel();
  relaunch_->stop();
  throttle_->stop();
  fills_.clear();
  place_ = 0;
  shown_.reset();
  unshown_.reset();
  diagnosis_.reset();
  failure_.clear();
}

void Filler::enter(Stage stage) {
  stage_ = stage;
  if (stage != Stage::Waiting && stage != Stage::Searching) sketch_.clear();
  draw();
  for (const auto& listener : listeners_) listener();
}

void Filler::draw() {
  session_.propose(preview_ ? *preview_ : shown_ ? shown_->letters : sketch_);
  session_.offer_fill(shown_ ? shown_->letters : fills_.empty() ? Lettering() : fills_[place_].letters);
}

}  // namespace gridwright::studio
