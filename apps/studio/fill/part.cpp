#include "studio/fill/part.hpp"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QTabWidget>
#include <QToolButton>

#include "studio/core/buttons.hpp"
#include "studio/core/dialogs.hpp"
#include "studio/core/text.hpp"
#include "studio/core/theme.hpp"
#include "studio/fill/candidates.hpp"
#include "studio/fill/dialogs.hpp"
#include "studio/fill/views.hpp"
#include "studio/words/list_chooser.hpp"
#include "studio/words/tables.hpp"

namespace gridwright::studio {
namespace {

using Stage = Filler::Stage;

constexpr const char* kShading = "autofill/shade_tight_squares";

class FillPanel : public QWidget {
 public:
  explicit FillPanel(Workbench& bench)
      : bench_(bench),
        session_(bench.session()),
        inputs_(session_, bench.frame(), this),
        filler_(session_, inputs_, this),
        marker_(session_, inputs_, bench.frame(), this),
        candidates_(new Candidates(bench, inputs_, filler_, marker_)),
        grid_words_(new GridWords(session_, inputs_, filler_, marker_)),
        remedies_(make_remedies(bench, filler_)),
        bar_(make_fill_bar(bench, filler_)),
        tabs_(new QTabWidget) {
    set_help_topic(this, "studio-fill");
    tabs_->setAccessibleName("Words");
    tabs_->addTab(candidates_, "Candidates");
    tabs_->addTab(grid_words_, "In the grid");
    tabs_->addTab(remedies_, "Why not");
    tabs_->setTabVisible(tabs_->indexOf(remedies_), false);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 10, 10, 8);
    layout->addWidget(bar_);
    layout->addWidget(tabs_, 1);
    layout->addLayout(make_footer());
    add_fill_commands();
    add_word_commands();
    inputs_.on_change([this] { update_commands(); });
    filler_.on_change([this] {
      update_commands();
      follow_failure();
    });
    update_commands();
  }

  // They use the members, so they must go first.
  ~FillPanel() override {
    delete tabs_;
    delete bar_;
  }

 private:
  QLayout* make_footer() {
    auto* score = new QSpinBox;
    score->setAccessibleName("Lowest score to use");
    score->setRange(-kMaxScore, kMaxScore);
    score->setSingleStep(5);
    score->setKeyboardTracking(false);
    score->setFixedWidth(score->fontMetrics().horizontalAdvance("00000") + 26);
    connect(score, &QSpinBox::valueChanged, this, [this](int value) {
      session_.edit(
          "Change lowest score", [&](Document& document) { document.settings.fill.min_score = value; },
          "fill.min_score");
    });
    auto* lists = new QPushButton("Lists…");
    lists->setAccessibleName("Word lists");
    connect(lists, &QPushButton::clicked, this, [this] { choose_lists(bench_); });
    QToolButton* settings = make_icon_button("Fill settings", Icon::Settings, [this] { edit_fill_settings(bench_); });
    const auto update = [this, score, lists] {
      const QSignalBlocker quiet(score);
      const int wanted = session_.document().settings.fill.min_score;
      if (score->value() != wanted) score->setValue(wanted);
      if (!inputs_.lists()) return;
      QStringList names{count_of(inputs_.lists()->words.size(), "word") + " from:"};
      for (const ListFile& layer : inputs_.lists()->stack.layers()) names.insert(1, list_name(layer.name()));
      lists->setToolTip(as_tooltip(names.join('\n')));
    };
    inputs_.on_change(update);
    inputs_.on_change([this, told = Diagnostics()]() mutable {
      if (!inputs_.lists() || told == inputs_.lists()->warnings) return;
      told = inputs_.lists()->warnings;
      if (!told.empty())
        session_.say("Some lines of a word list were skipped; Fill ▸ Word Lists says which.", Tone::Warning);
    });
    update();
    auto* footer = new QHBoxLayout;
    footer->addWidget(new QLabel("Lowest score"));
    footer->addWidget(score);
    footer->addStretch();
    footer->addWidget(lists);
    footer->addWidget(settings);
    return footer;
  }

  QAction* add(Command command, const std::function<void()>& run, const std::function<bool()>& enabled = nullptr) {
    command.menu = Menu::Fill;
    command.when = When::Creating;
    QAction* action = bench_.add_command(command, run);
    commands_.emplace_back(action, enabled);
    return action;
  }

  void add_fill_commands() {
    const auto has_fill = [this] { return filler_.fill() != nullptr; };
    add({.group = 10, .text = "Fill Grid", .keys = Qt::Key_F5, .icon = Icon::Fill, .toolbar = "Fill"},
        [this] { start({}); });
    add({.group = 10, .text = "Fill Selection", .keys = Qt::SHIFT | Qt::Key_F5, .in_grid_menu = true}, [this] {
      const Entry* entry = current_entry(session_.document(), session_.cursor());
      start(session_.selection().empty() && entry ? entry->cells : session_.chosen_squares());
    });
    add(
        {.group = 20, .text = "Accept Fill", .keys = Qt::CTRL | Qt::Key_Return, .icon = Icon::Accept},
        [this] { filler_.accept(); }, has_fill);
    add(
        {.group = 20, .text = "Try Another Fill", .keys = Qt::CTRL | Qt::Key_F5, .icon = Icon::Again},
        [this] { filler_.try_another(); }, has_fill);
    add(
        {.group = 20, .text = "Stop Filling", .keys = Qt::Key_F6, .icon = Icon::Stop}, [this] { filler_.stop(); },
        [this] { return filler_.is_running(); });
    add(
        {.group = 20, .text = "Reject Fill", .keys = Qt::SHIFT | Qt::Key_F6, .icon = Icon::Reject},
        [this] { filler_.reject(); }, [this] { return filler_.stage() != Stage::Idle; });
    add({.group = 30, .text = "Choose a Candidate", .keys = Qt::Key_F4}, [this] {
      bench_.show_panel(this);
      tabs_->setCurrentWidget(candidates_);
      candidates_->setFocus(Qt::ShortcutFocusReason);
    });
    add({.group = 30, .text = "Go to the Tightest Entry", .keys = Qt::SHIFT | Qt::Key_F4},
        [this] { candidates_->go_to_tightest(); });
    QAction* shading = add({.group = 30, .text = "Shade Tight Squares"}, [] {});
    shading->setCheckable(true);
    shading->setChecked(QSettings().value(kShading, true).toBool());
    candidates_->set_shading(shading->isChecked());
    connect(shading, &QAction::toggled, this, [this](bool on) {
      QSettings().setValue(kShading, on);
      candidates_->set_shading(on);
    });
    add({.group = 50, .text = "Word Lists…"}, [this] { choose_lists(bench_); });
    add({.group = 50, .text = "Fill Settings…", .icon = Icon::Settings}, [this] { edit_fill_settings(bench_); });
  }

  void add_word_commands() {
    const auto add_marking = [this](const QString& text, const QKeySequence& keys,
                                    void (WordMarker::*mark)(const std::string&)) {
      add({.group = 40, .text = text, .keys = keys, .in_grid_menu = true}, [this, mark] {
        if (const std::optional<std::string> word = word_in_hand()) return (marker_.*mark)(*word);
        session_.say("Put the cursor on a finished word, or choose a candidate.", Tone::Warning);
      });
    };
    add_marking("Rescore Word…", Qt::CTRL | Qt::Key_R, &WordMarker::ask_score);
    add_marking("Ban Word from This Puzzle", Qt::Key_F8, &WordMarker::ban_here);
    add_marking("Ban Word from Every Puzzle", Qt::SHIFT | Qt::Key_F8, &WordMarker::ban);
    add({.group = 40, .text = "Take Back the Last Score or Ban"}, [this] { marker_.take_back(); });
  }

  /// That of the row with the focus, or else the cursor's, grey or not.
  std::optional<std::string> word_in_hand() const {
    if (auto word = candidates_->focused_word()) return word;
    if (auto word = grid_words_->focused_word()) return word;
    const Entry* entry = current_entry(session_.document(), session_.cursor());
    return entry ? whole_answer(session_.puzzle(), *entry, session_.proposal()) : std::nullopt;
  }

  void start(const std::vector<Pos>& area) {
    bench_.show_panel(this);
    bench_.focus_grid();
    filler_.start(area);
  }

  void update_commands() {
    const bool can_fill = inputs_.can_fill();
    bar_->setEnabled(can_fill);
    for (const auto& [action, enabled] : commands_) action->setEnabled(can_fill && (!enabled || enabled()));
  }

  void follow_failure() {
    const int tab = tabs_->indexOf(remedies_);
    const bool failed = filler_.stage() == Stage::Failed || filler_.stage() == Stage::Diagnosing;
    if (failed != tabs_->isTabVisible(tab)) {
      if (!failed) wants_remedies_ = tabs_->currentIndex() == tab;
      if (!failed && wants_remedies_) tabs_->setCurrentWidget(candidates_);
      tabs_->setTabVisible(tab, failed);
      if (failed && wants_remedies_) tabs_->setCurrentIndex(tab);
    }
    wants_remedies_ |= filler_.stage() == Stage::Idle;
  }

  Workbench& bench_;
  Session& session_;
  FillInputs inputs_;
  Filler filler_;
  WordMarker marker_;
  Candidates* candidates_;
  GridWords* grid_words_;
  QWidget *remedies_, *bar_;
  QTabWidget* tabs_;
  /// Each edit of a stuck grid fails anew, and must not drag back a user who has turned to the candidates.
  bool wants_remedies_ = true;
  std::vector<std::pair<QAction*, std::function<bool()>>> commands_;
};

}  // namespace

void settle_fill(Workbench& bench, const std::function<void()>& then) {
  if (bench.session().offered_fill().empty()) return then();
  Dialog* dialog =
      make_question(bench.frame(), "Accept the grey fill first?", "It is no part of the puzzle until you do.");
  const auto go_on = [&bench, then] { later(bench.frame(), then); };
  const auto accept = [&bench, go_on] {
    bench.session().accept_fill();
    go_on();
  };
  dialog->add_accept("Accept Fill", accept)->setFocus();
  dialog->add_choice("Go On Without It", go_on);
  dialog->add_reject();
  dialog->open();
}

void add_fill(Workbench& bench) { bench.add_panel("Fill", new FillPanel(bench)); }

}  // namespace gridwright::studio
