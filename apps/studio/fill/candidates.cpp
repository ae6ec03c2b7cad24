#include "studio/fill/candidates.hpp"

#include <QBoxLayout>
#include <QCheckBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>
#include <QSettings>
#include <QTableView>
#include <QTimer>
#include <algorithm>
#include <bit>

#include "base/interruption.hpp"
#include "model/clue_index.hpp"
#include "studio/core/text.hpp"
#include "studio/core/theme.hpp"

namespace gridwright::studio {
namespace {

using fill::Outcome;

constexpr const char* kHideDeadEnds = "autofill/hide_dead_ends";
/// A few screenfuls. Only those are proved, so that a window left alone keeps no core busy.
constexpr std::size_t kProofsAhead = 60;
/// Each attempt at those that stay undecided is four times as long as the last.
constexpr std::chrono::milliseconds kFirstAttempt(500), kLastAttempt(32'000);
constexpr double kInConflict = 0.9;

Tightness tightness_of(const Puzzle& puzzle, const Grid<LetterSet>& left) {
  constexpr double kByLettersLeft[] = {kDead, 0.8, 0.55, 0.35, 0.2};
  const int all = Alphabet(puzzle.language).size();
  Tightness tightness;
  for (const Pos pos : left.positions()) {
    const int count = std::popcount(left[pos]);
    if (is_empty_square(puzzle, pos) && count < std::ssize(kByLettersLeft) && 2 * count < all)
      tightness.emplace_hint(tightness.end(), pos, kByLettersLeft[count]);
  }
  return tightness;
}

}  // namespace

struct Candidates::Advice {
  std::shared_ptr<const Document> document;
  std::shared_ptr<const LoadedLists> lists;
  std::optional<Suggester> suggester;

  Suggester& suggester_for(const std::shared_ptr<const Document>& now,
                           const std::shared_ptr<const LoadedLists>& words) {
    if (suggester && now == document && words == lists) return *suggester;
    suggester.reset();
    document = now;
    lists = words;
    return suggester.emplace(document->puzzle,
                             FillRequest{.words = &lists->words, .settings = document->settings.fill});
  }
};

Candidates::Candidates(Workbench& bench, FillInputs& inputs, Filler& filler, WordMarker& marker)
    : bench_(bench),
      session_(bench.session()),
      inputs_(inputs),
      filler_(filler),
      model_(new CandidateModel(this)),
      heading_(make_label({}, Look::Heading)),
      summary_(make_label({}, Look::Muted)),
      filter_(new QLineEdit),
      hide_dead_ends_(new QCheckBox("Hide dead ends")),
      table_(make_word_table(model_, "Candidates")),
      refresh_(new Refresh(bench.frame(), [this] { refresh(); })),
      verdicts_(new QTimer(this)),
      proofs_(new QTimer(this)),
      entry_(cursor_entry()),
      advice_(std::make_shared<Advice>()) {
  worker_.setObjectName("candidates");
  refresh_->setParent(this);
  heading_->setWordWrap(false);
  heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  summary_->setAccessibleName("Candidate count");
  filter_->setAccessibleName("Filter candidates");
  filter_->setPlaceholderText("Filter: ING, S*, ?@??");
  filter_->setToolTip("Letters that the word holds, or a pattern: ? any letter, * any run, @ a vowel, # a consonant");
  filter_->setClearButtonEnabled(true);
  hide_dead_ends_->setChecked(QSettings().value(kHideDeadEnds, true).toBool());
  table_->setContextMenuPolicy(Qt::CustomContextMenu);
  setFocusProxy(table_);
  auto* choices = new QHBoxLayout;
  choices->addWidget(filter_, 1);
  choices->addWidget(hide_dead_ends_);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(0, 8, 0, 0);
  layout->addWidget(heading_);
  layout->addLayout(choices);
  layout->addWidget(table_, 1);
  layout->addWidget(summary_);

  proofs_->setSingleShot(true);
  proofs_->setInterval(100);
  connect(proofs_, &QTimer::timeout, this, &Candidates::prove);
  connect(table_->verticalScrollBar(), &QScrollBar::valueChanged, this, [this] {
    attempt_ = kFirstAttempt;
    proofs_->start();
  });
  verdicts_->setSingleShot(true);
  verdicts_->setInterval(120);
  connect(verdicts_, &QTimer::timeout, this, [this] { update_rows(false); });
  connect(filter_, &QLineEdit::textChanged, refresh_, &Refresh::request);
  connect(filter_, &QLineEdit::returnPressed, this, [this] { table_->setFocus(Qt::TabFocusReason); });
  connect(hide_dead_ends_, &QCheckBox::toggled, this, [this](bool hide) {
    QSettings().setValue(kHideDeadEnds, hide);
    update_rows(true);
  });
  connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &Candidates::preview);
  connect(table_, &QTableView::pressed, this, &Candidates::preview);
  // Not `activated`, which some desktops send on a single click.
  connect(table_, &QTableView::doubleClicked, this, &Candidates::accept);
  connect(table_, &QWidget::customContextMenuRequested, this, [this, &marker](const QPoint& at) {
    const QModelIndex index = table_->currentIndex();
    if (index.isValid()) marker.offer(model_->answer(index.row()), table_->viewport()->mapToGlobal(at));
  });
  table_->installEventFilter(this);
  filter_->installEventFilter(this);
  connect(&session_, &Session::cursor_changed, this, &Candidates::follow_cursor);
  inputs.on_change([this] {
    follow_cursor();
    invalidate();
  });
  filler.on_change([this] { follow_filler(); });
}

std::optional<std::string> Candidates::focused_word() const {
  const QModelIndex index = table_->currentIndex();
  if (window()->focusWidget() != table_ || !index.isValid()) return std::nullopt;
  return model_->answer(index.row());
}

void Candidates::set_shading(bool shading) {
  shading_ = shading;
  shade();
}

void Candidates::go_to_tightest() {
  if (!find_entry(session_.puzzle(), tightest_)) return session_.say("No entry is waiting to be filled.");
  session_.move_cursor(select_entry(session_.document(), tightest_));
}

EntryId Candidates::cursor_entry() const {
  const Entry* entry = current_entry(session_.document(), session_.cursor());
  return entry ? entry->id : EntryId{};
}

void Candidates::follow_cursor() {
  if (std::exchange(entry_, cursor_entry()) == cursor_entry()) return;
  filter_->clear();
  filler_.preview({});
  table_->selectionModel()->clear();
  table_->verticalScrollBar()->setValue(0);
  invalidate();
}

void Candidates::follow_filler() {
  shade();
  // Proofs wait for a fill, which needs the cores more.
  if (std::exchange(paused_, filler_.is_running()) != filler_.is_running()) prove();
}

void Candidates::invalidate() {
  worker_.cancel();
  current_ = false;
  refresh_->request();
}

void Candidates::refresh() {
  const Puzzle& puzzle = inputs_.document()->puzzle;
  const Entry* entry = inputs_.can_fill() && isVisible() ? find_entry(puzzle, entry_) : nullptr;
  heading_->setText(
      entry ? as_sentence(qs(ClueIndex(puzzle).name(*entry) + "   " + solution_of(puzzle, entry->cells, "·")))
            : "No entry");
  if (!inputs_.can_fill()) return show_problem("Only crosswords and codewords are filled from word lists.");
  if (!inputs_.problem().isEmpty()) return show_problem(inputs_.problem());
  if (!inputs_.lists()) return summary_->setText("Reading the word lists…");
  proofs_->stop();
  listing_due_ = true;
  worker_.start(
      [this, advice = advice_, document = inputs_.document(), lists = inputs_.lists(), id = entry ? entry_ : EntryId{},
       filter = filter_->text().trimmed().toStdString()](const Job& job) {
        const Interruptible scope(job.stop);
        const Puzzle& grid = document->puzzle;
        Suggester& suggester = advice->suggester_for(document, lists);
        job.post(
            [this, tightness = tightness_of(grid, suggester.letters_left()), tightest = suggester.tightest_entry()] {
              tightness_ = tightness;
              tightest_ = tightest;
              shade();
            });
        const Suggestions& all = suggester.suggest(id);
        const std::vector<std::uint32_t> wanted = filter_candidates(all.candidates, filter, Alphabet(grid.language));
        job.post(
            [this, listing = std::make_shared<CandidateListing>(all, wanted)] { take_listing(std::move(*listing)); });
      },
      [this](const QString& message) { show_problem(as_sentence(message)); });
}

void Candidates::take_listing(CandidateListing listing) {
  const QModelIndex old = table_->currentIndex();
  const std::string chosen = old.isValid() ? model_->answer(old.row()) : "";
  const int scrolled = table_->verticalScrollBar()->value();
  model_->show(std::move(listing), inputs_.document()->puzzle.language, inputs_.lists());
  current_ = true;
  listing_due_ = false;
  attempt_ = kFirstAttempt;
  prove();
  update_rows(true);
  table_->doItemsLayout();
  table_->verticalScrollBar()->setValue(scrolled);
  if (!table_->hasFocus()) return;
  // If that word has just been banned, the next takes its place.
  const int row = model_->row_of(chosen);
  table_->setCurrentIndex(model_->index(row >= 0 ? row : std::max(0, std::min(old.row(), model_->rowCount() - 1)), 0));
}

void Candidates::prove() {
  if (!current_ || listing_due_) return;
  worker_.cancel();
  proofs_->stop();
  const CandidateListing& listing = model_->listing();
  const std::vector<std::uint32_t> places = model_->unproved(table_->rowAt(0), kProofsAhead);
  proving_ =
      !places.empty() && !paused_ && isVisible() && listing.vacancy.suits == Suits::Grid && attempt_ <= kLastAttempt;
  if (!verdicts_->isActive()) verdicts_->start();
  if (!proving_) return;
  std::vector<std::uint32_t> wanted;
  wanted.reserve(places.size());
  for (const std::uint32_t place : places) wanted.push_back(listing.rows[place].index);
  worker_.start(
      [this, advice = advice_, places, wanted, time = attempt_](const Job& job) {
        std::size_t decided = 0;
        advice->suggester->prove(wanted, {job.stop, fill::Clock::now() + time}, [&](std::size_t at, Outcome verdict) {
          ++decided;
          job.post([this, place = places[at], verdict] {
            model_->set_verdict(place, verdict);
            if (!verdicts_->isActive()) verdicts_->start();
          });
        });
        job.post([this, all = decided == places.size()] {
          if (all) return prove();
          attempt_ *= 4;
          proofs_->start();
        });
      },
      [this](const QString& message) { show_problem(as_sentence(message)); });
}

void Candidates::show_problem(const QString& problem) {
  worker_.cancel();
  verdicts_->stop();
  current_ = false;
  model_->show({}, session_.puzzle().language, nullptr);
  summary_->setText(problem);
  tightness_.clear();
  shade();
}

void Candidates::update_rows(bool at_once) {
  if (!current_) return;
  // Rows must not move while one is being chosen.
  const int scrolled = table_->verticalScrollBar()->value();
  model_->update(at_once || !(table_->hasFocus() || table_->underMouse()), hide_dead_ends_->isChecked());
  table_->verticalScrollBar()->setValue(scrolled);
  summary_->setText(summary());
}

QString Candidates::summary() const {
  const CandidateListing& listing = model_->listing();
  const Vacancy& vacancy = listing.vacancy;
  if (vacancy.squares.empty()) {
    return vacancy.replacing ? "Every letter here belongs to a finished crossing entry. Clear some to see other words."
                             : "Put the cursor in an entry to see the words that fit.";
  }
  if (listing.total == 0) return "No word in your lists fits here with a high enough score.";
  if (listing.rows.empty()) return "None of the " + count_of(listing.total, "word") + " passes the filter.";
  const QString words = count_of(listing.rows.size(), "word");
  if (vacancy.suits == Suits::Entry) return words + " for these letters, but the crossing entries rule out each.";
  if (vacancy.suits == Suits::Crossings) return words + " for these crossings. The grid as it stands has no fill.";
  QString text = words + " · " + count_of(listing.proved, "proved", "proved");
  if (listing.dead_ends > 0) text += " · " + count_of(listing.dead_ends, "dead end");
  return proving_ ? text + "…" : text;
}

void Candidates::shade() {
  Tightness shown = shading_ && inputs_.can_fill() ? tightness_ : Tightness{};
  const Puzzle& puzzle = session_.puzzle();
  if (filler_.diagnosis()) {
    std::erase_if(shown, [](const auto& square) { return square.second < kDead; });
    for (const EntryId id : filler_.diagnosis()->entries) {
      if (const Entry* entry = find_entry(puzzle, id)) {
        for (const Pos pos : entry->cells) shown.try_emplace(pos, kInConflict);
      }
    }
  } else if (filler_.stage() == Filler::Stage::Improving || filler_.stage() == Filler::Stage::Proposed) {
    std::erase_if(shown,
                  [&](const auto& square) { return filler_.fill() && filler_.fill()->letters.contains(square.first); });
  }
  std::erase_if(shown, [&](const auto& square) { return !is_empty_square(puzzle, square.first); });
  session_.shade(std::move(shown));
}

void Candidates::preview(const QModelIndex& index) {
  if (current_ && index.isValid()) filler_.preview(model_->letters(index.row()));
}

void Candidates::accept(const QModelIndex& index) {
  if (!current_ || !index.isValid()) return;
  const Lettering letters = model_->letters(index.row());
  session_.edit("Enter " + model_->answer(index.row()), [&](Document& document) {
    for (const auto& [pos, letter] : letters) document.puzzle.grid[pos].solution = letter;
  });
  bench_.focus_grid();
}

void Candidates::showEvent(QShowEvent*) { refresh_->request(); }

bool Candidates::eventFilter(QObject* watched, QEvent* event) {
  const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
  if (watched == filter_) {
    if (key == Qt::Key_Down) table_->setFocus(Qt::TabFocusReason);
    return key == Qt::Key_Down;
  }
  if (key == Qt::Key_Return || key == Qt::Key_Enter) {
    accept(table_->currentIndex());
    return true;
  }
  if (event->type() == QEvent::FocusIn && static_cast<QFocusEvent*>(event)->reason() != Qt::MouseFocusReason) {
    table_->setCurrentIndex(model_->index(std::max(0, table_->currentIndex().row()), 0));
    preview(table_->currentIndex());
  }
  if (event->type() == QEvent::FocusOut && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason)
    filler_.preview({});
  if (event->type() == QEvent::FocusOut || event->type() == QEvent::Leave) verdicts_->start();
  return false;
}

}  // namespace gridwright::studio
