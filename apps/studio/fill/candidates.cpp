#include "session/candidates.hpp"

#include <QScrollBar>

#include "base/unicode.hpp"
#include "studio/fill/views.hpp"

namespace gridwright::studio {
namespace {

class CandidateModel : public TableModel {
 public:
  explicit CandidateModel(Session& session)
      : TableModel({{"Word"},
                    {"Score", "Score", true},
                    {"Room", "Room", true, "About how many words it leaves to each crossing entry"},
                    {"Fills", "Fills", false, "Whether the whole grid can be filled with it"}}),
        session_(session) {}

 protected:
  std::size_t size() const override { return session_.candidates().size(); }

  QVariant cell(std::size_t row, int column, int role) const override {
    enum { Word, Score, Room, Proof };
    const Candidates::Row& known = session_.candidates().row(row);
    const bool dead = known.verdict == fill::Outcome::Impossible, fills = known.verdict == fill::Outcome::Filled;
    if (role == Qt::ForegroundRole)
      return column == Proof && fills ? hue(Hue::Good) : dead || column >= Room ? hue(Hue::Muted) : QVariant();
    if (role == Qt::FontRole && dead && column == Word) {
      QFont struck;
      struck.setStrikeOut(true);
      return struck;
    }
    if (role != Qt::DisplayRole && (role != Qt::ToolTipRole || column != Word)) return {};
    if (column == Score) return QString::number(known.score);
    if (column == Room)
      return known.room < 1000 ? QString::number(qRound(known.room)) : QString::number(qRound(known.room / 1000)) + "k";
    if (column == Proof) return dead ? "No" : fills ? "Yes" : "";
    const std::string spelling = session_.candidates().spelling(row);
    return role == Qt::DisplayRole ? qs(to_upper(spelling, session_.puzzle().language.tag)) : as_tooltip(qs(spelling));
  }

 private:
  Session& session_;
};

class CandidatesView : public WordsView {
 public:
  CandidatesView(Workbench& bench, WordMarker& marker)
      : WordsView("Candidates", new CandidateModel(bench.session()), marker),
        bench_(bench),
        candidates_(bench.session().candidates()) {
    Session& session = bench.session();
    summary_->setAccessibleName("Candidate count");
    filter_->setToolTip("Letters that the word holds, or a pattern: ? any letter, * any run, @ a vowel, # a consonant");
    filter_->setClearButtonEnabled(true);
    auto* hide = new QCheckBox("Hide dead ends");
    hide->setChecked(session.preference(Preference::HideDeadEnds));
    boxed(vbox({heading_, hbox({grow(filter_), hide}), grow(table_), summary_}), {0, 8, 0, 0}, this);

    connect(hide, &QCheckBox::toggled, this,
            [&session](bool on) { session.set_preference(Preference::HideDeadEnds, on); });
    connect(table_->verticalScrollBar(), &QScrollBar::valueChanged, this,
            [this] { candidates_.set_top_row(std::max(0, table_->rowAt(0))); });
    connect(filter_, &QLineEdit::textChanged, this,
            [this](const QString& text) { candidates_.set_filter(text.toStdString()); });
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &CandidatesView::preview);
    connect(table_, &QTableView::pressed, this, &CandidatesView::preview);
    // Not `activated`, which some desktops send on a single click.
    connect(table_, &QTableView::doubleClicked, this, &CandidatesView::accept);
    table_->installEventFilter(this);
    filter_->installEventFilter(this);
    follow(session, kCandidateRows, this, [this] { show_rows(); });
    follow(session, kCandidates, this, [this] { show_state(); });
  }

 protected:
  std::string word_at(int row) const override { return candidates_.answer(row); }
  void showEvent(QShowEvent*) override { candidates_.set_visible(true); }
  void hideEvent(QHideEvent*) override { candidates_.set_visible(false); }

  bool eventFilter(QObject* watched, QEvent* event) override {
    const int key = pressed_key(event);
    const QEvent::Type type = event->type();
    if (watched == filter_ && (key == Qt::Key_Down || is_enter(key))) table_->setFocus(Qt::TabFocusReason);
    if (watched == filter_) return key == Qt::Key_Down || is_enter(key);
    if (is_enter(key)) accept(table_->currentIndex());
    if (type == QEvent::FocusIn && static_cast<QFocusEvent*>(event)->reason() != Qt::MouseFocusReason) {
      table_->setCurrentIndex(model()->index(std::max(0, table_->currentIndex().row()), 0));
      preview(table_->currentIndex());
    }
    if (type == QEvent::FocusOut && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason)
      bench_.session().fill().preview({});
    if (type == QEvent::FocusIn || type == QEvent::FocusOut || type == QEvent::Enter || type == QEvent::Leave)
      candidates_.hold_rows(table_->hasFocus() || table_->underMouse());
    return is_enter(key);
  }

 private:
  TableModel* model() const { return static_cast<TableModel*>(table_->model()); }

  void show_state() {
    if (std::exchange(entry_, candidates_.entry()) != candidates_.entry()) {
      filter_->clear();
      table_->selectionModel()->clear();
      table_->verticalScrollBar()->setValue(0);
    }
    heading_->setText(qs(candidates_.heading()));
    show_text(summary_, qs(candidates_.summary()));
    model()->redraw();
  }

  void show_rows() {
    const int old = table_->currentIndex().row();
    reset_in_place(table_);
    if (!table_->hasFocus()) return;
    // If that word has just been banned, the next takes its place.
    const int next = std::max(0, std::min(old, model()->rowCount() - 1));
    table_->setCurrentIndex(
        model()->index(static_cast<int>(candidates_.row_of(old < 0 ? "" : chosen_).value_or(next)), 0));
  }

  void preview(const QModelIndex& index) {
    if (!index.isValid()) return;
    chosen_ = word_at(index.row());
    candidates_.preview(index.row());
  }

  void accept(const QModelIndex& index) {
    if (index.isValid() && candidates_.accept(index.row())) bench_.focus_grid();
  }

  Workbench& bench_;
  Candidates& candidates_;
  QLabel* heading_ = make_line_label({}, Look::Heading, true);
  QLineEdit* filter_ = make_line("Filter candidates", "Filter: ING, S*, ?@??");
  EntryId entry_{};
  std::string chosen_;
};

}  // namespace

WordsView* make_candidates(Workbench& bench, WordMarker& marker) { return new CandidatesView(bench, marker); }

}  // namespace gridwright::studio
