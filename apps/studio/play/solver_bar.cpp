#include <QElapsedTimer>
#include <QLabel>
#include <QTextDocumentFragment>
#include <QToolButton>
#include <algorithm>

#include "base/strings.hpp"
#include "edit/clue_edits.hpp"
#include "formats/gw/marking.hpp"
#include "formats/support/html.hpp"
#include "model/clue_index.hpp"
#include "model/kinds.hpp"
#include "model/numbering.hpp"
#include "session/moves.hpp"
#include "studio/core/icons.hpp"
#include "studio/core/parts.hpp"
#include "studio/core/theme.hpp"
#include "studio/core/widgets.hpp"
#include "studio/grid/look.hpp"

namespace gridwright::studio {
namespace {

using std::chrono::milliseconds;
using std::chrono::seconds;

QString clock_text(seconds time) {
  const qlonglong total = time.count();
  const auto two = [](qlonglong number) { return QString("%1").arg(number, 2, 10, QChar('0')); };
  return (total >= 3600 ? QString::number(total / 3600) + ":" + two(total / 60 % 60) : QString::number(total / 60)) +
         ":" + two(total % 60);
}

/// Empty where the entry has no clue to show.
QString clue_html(const Puzzle& puzzle, const Entry* entry) {
  const Clue* clue = entry ? clue_of(puzzle, entry->id) : nullptr;
  if (!clue || clue->text.empty()) return {};
  const ClueIndex index(puzzle);
  const Entry* first = index.entry(clue->entries[0]);
  const std::optional<Axis> axis = first ? axis_of(first->cells) : std::nullopt;
  const std::string way = !axis ? "" : axis == Axis::Across ? puzzle.language.across : puzzle.language.down;
  const bool numbered = std::ranges::none_of(puzzle.clue_lists, [&](const ClueList& list) {
    return (list.hide_numbers || list.role == ListRole::InCells) &&
           std::ranges::count(list.clues, clue->id, &Clue::id) > 0;
  });
  const QString name = qs(numbered ? index.label(*clue) + " " + way : way).trimmed().toHtmlEscaped();
  const std::string lengths = index.shown_enumeration(*clue);
  return "<b>" + name + "</b>&nbsp;&nbsp; " + qs(formats::to_html(clue->text)) +
         (lengths.empty() ? "" : " (" + qs(lengths).toHtmlEscaped() + ")");
}

std::size_t words_to_find(const Puzzle& puzzle, bool locked) {
  if (!locked) {
    return static_cast<std::size_t>(std::ranges::count_if(
        puzzle.entries, [&](const Entry& word) { return !word.hidden || clue_of(puzzle, word.id); }));
  }
  std::size_t listed = 0;
  for (const ClueList& list : puzzle.clue_lists) listed += list.clues.size();
  return listed;
}

/// What stands in the bar when there is no clue: a heading, and a line of advice.
std::pair<QString, QString> guidance(const Session& session) {
  const Puzzle& puzzle = session.puzzle();
  if (traits(puzzle.rules).finds_words) {
    return {QString("%1 of %2 found")
                .arg(session.document().progress.found.size())
                .arg(qs(counted(words_to_find(puzzle, is_distributable(session.document())), "word"))),
            "Drag along a word, or press Space at each of its ends."};
  }
  if (!traits(puzzle.rules).has_words)
    return {"Fill each row, column and box without a repeat", "With the pencil on, typing leaves small marks."};
  if (traits(puzzle.rules).hides_pattern)
    return {"Find the blocks as well as the letters", "A full stop puts in a block, and Space turns the cursor."};
  if (traits(puzzle.rules).has_key) {
    const std::string code = cell_labels(puzzle)[session.cursor().pos];
    return {code.empty() ? "Each number stands for a letter" : "Which letter is " + qs(code) + "?",
            "A letter goes into every square with its number."};
  }
  const Entry* entry = session.entry();
  return {entry ? entry_name(puzzle, *entry) : QString(), entry ? "This entry has no clue." : QString()};
}

/// The strip over the grid in test mode: the current clue and the one that crosses it, the timer, and the news that
/// the puzzle is solved. The clock runs while it is on the screen, unless the puzzle is paused or solved.
class SolverBar : public QFrame {
 public:
  explicit SolverBar(Workbench& bench);

 protected:
  void showEvent(QShowEvent*) override { run_clock(true); }
  void hideEvent(QHideEvent*) override { run_clock(false); }

 private:
  milliseconds total() const { return banked_ + milliseconds(running_.isValid() ? running_.elapsed() : 0); }
  void tick(bool record);
  void run_clock(bool seen);
  void judge();
  void present();
  /// In the status bar, and so to a screen reader.
  void say_clue(const Entry* entry);

  Session& session_;
  QLabel *clue_ = make_label({}), *crossing_ = make_line_label({}), *time_ = make_line_label({}, Look::Heading);
  QToolButton *previous_, *next_, *pause_;
  Verdict verdict_ = Verdict::Unknown;
  std::optional<std::size_t> judged_;  // the revision
  milliseconds banked_;
  QElapsedTimer running_;
  bool seen_ = false;
};

SolverBar::SolverBar(Workbench& bench) : session_(bench.session()), banked_(session_.elapsed()) {
  set_look(this, Look::Banner);
  set_help_topic(this, "studio-solving");
  const auto stepping = [this](auto step) {
    return
        [this, step] { session_.move_cursor(step(session_.document(), session_.cursor(), cursor_options(session_))); };
  };
  previous_ = make_icon_button("Previous clue", Icon::Previous, stepping(previous_entry));
  next_ = make_icon_button("Next clue", Icon::Next, stepping(next_entry));
  pause_ = make_icon_button("Pause or go on", Icon::Pause, [&bench] { bench.action("solve.pause")->trigger(); });
  clue_->setObjectName("Current clue");
  time_->setObjectName("Time");
  QFont larger = font();
  larger.setPointSizeF(larger.pointSizeF() * 1.15);
  clue_->setFont(larger);
  for (QLabel* label : {clue_, crossing_}) {
    label->setTextFormat(Qt::RichText);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  }
  boxed(hbox({previous_, next_, gap(6), grow(vbox({grow(), clue_, crossing_, grow()}, 0)), time_, pause_}),
        {10, 2, 10, 2}, this);
  // The grid must not change size from one clue to the next.
  setFixedHeight(2 * QFontMetrics(larger).lineSpacing() + fontMetrics().lineSpacing() + 8);

  auto* ticks = new QTimer(this);
  connect(ticks, &QTimer::timeout, this, [this] {
    // Looking at a puzzle that has just been saved is no reason to be asked to save it again.
    if (running_.isValid()) tick(session_.is_modified());
  });
  ticks->start(500);
  follow(session_, kDocument, this, [this] { tick(true); });
  follow(session_, kClockReset, this, [this] {
    banked_ = {};
    if (running_.isValid()) running_.start();
    tick(true);
  });
  (new Refresh(this, [this] { present(); }, 0))->after(session_, kDocument | kCursor | kHandling);
  bench.handle("solve.say_clue", [this] { say_clue(session_.entry()); });
  bench.handle("solve.say_crossing", [this] { say_clue(session_.crossing_entry()); });
}

void SolverBar::tick(bool record) {
  const auto time = std::chrono::duration_cast<seconds>(total());
  if (record) session_.set_elapsed(time);
  time_->setText(clock_text(time));
}

void SolverBar::run_clock(bool seen) {
  seen_ = seen;
  const bool runs = seen && !session_.handling().paused && verdict_ != Verdict::Right;
  if (runs == running_.isValid()) return;
  banked_ = total();
  runs ? running_.start() : running_.invalidate();
}

void SolverBar::judge() {
  if (judged_ == session_.revision()) return;
  const Verdict before = std::exchange(verdict_, check_grid(session_.document()));
  const bool is_news = std::exchange(judged_, session_.revision()) && verdict_ != before;
  if (is_news && verdict_ == Verdict::Right) say(session_, "Solved. Well done!");
  if (is_news && verdict_ == Verdict::Wrong)
    say(session_, "Everything is filled in, but something is not right yet", Tone::Warning);
}

void SolverBar::present() {
  judge();
  run_clock(seen_);
  const Puzzle& puzzle = session_.puzzle();
  const bool paused = session_.handling().paused, solved = verdict_ == Verdict::Right,
             timed = session_.preference(Preference::ShowTimer);
  if (paused || solved) tick(session_.is_modified());
  const Entry* entry = session_.entry();
  QString first = clue_html(puzzle, entry), second = clue_html(puzzle, session_.crossing_entry());
  if (paused) {
    first = second = {};
  } else if (solved) {
    second = first;
    first = timed ? "<b>Solved in " + clock_text(session_.elapsed()) + "</b>" : "<b>Solved</b>";
  } else if (first.isEmpty()) {
    const auto [heading, advice] = guidance(session_);
    first = "<b>" + heading.toHtmlEscaped() + "</b>";
    second = advice.toHtmlEscaped();
  }
  const QString paragraph = is_right_to_left(puzzle) && entry && !solved ? "<div dir=rtl>%1</div>" : "<div>%1</div>";
  clue_->setText(paragraph.arg(first));
  clue_->setToolTip(clue_->text());
  set_look(clue_, solved ? Look::Good : Look::Plain);
  crossing_->setText(paragraph.arg(second));
  // A long clue takes the crossing one's line too.
  crossing_->setVisible(!second.isEmpty() &&
                        clue_->heightForWidth(clue_->width()) + crossing_->sizeHint().height() <= height());
  for (QToolButton* button : {previous_, next_})
    button->setVisible(traits(puzzle.rules).has_words && !traits(puzzle.rules).hides_entries());
  tick(false);
  time_->setVisible(timed && !solved);
  pause_->setVisible(timed && !solved);
  pause_->setIcon(icon(paused ? Icon::Play : Icon::Pause));
}

void SolverBar::say_clue(const Entry* entry) {
  const QString html = clue_html(session_.puzzle(), entry);
  say(session_,
      html.isEmpty() ? "There is no clue that way" : QTextDocumentFragment::fromHtml(html).toPlainText().simplified());
}

}  // namespace

void add_solver_bar(Workbench& bench) {
  auto* bar = new SolverBar(bench);
  bench.add_banner(bar);
  keep_current(bench.session(), kDocument, bar, [bar, &bench] { bar->setVisible(bench.session().is_solving()); });
}

}  // namespace gridwright::studio
