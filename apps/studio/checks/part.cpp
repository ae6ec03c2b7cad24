#include "studio/checks/part.hpp"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QSettings>
#include <QTabWidget>
#include <QToolButton>

#include "base/interruption.hpp"
#include "formats/summary.hpp"
#include "model/entries.hpp"
#include "studio/checks/report.hpp"
#include "studio/core/buttons.hpp"
#include "studio/core/dialogs.hpp"
#include "studio/core/setting_controls.hpp"
#include "studio/core/text.hpp"
#include "studio/core/theme.hpp"
#include "studio/core/workbench.hpp"
#include "studio/core/worker.hpp"
#include "studio/fill/lists.hpp"

namespace gridwright::studio {
namespace {

constexpr const char* kRulesByPuzzle = "checks/rules";

struct Verdict {
  std::string suitable, description;
  Findings findings;
  Remarks statistics;
};

Verdict judge(const Document& document, const std::string& rules_name, const ListChoice& choice) {
  const Puzzle& puzzle = document.puzzle;
  const std::string suitable = suitable_rule_set(puzzle);
  const RuleSet rules = load_rule_set(rules_name.empty() ? suitable : rules_name);
  std::shared_ptr<const LoadedLists> lists;
  try {
    if (!std::holds_alternative<Sudoku>(puzzle.rules)) lists = load_lists(choice);
  } catch (const Error&) {
    // The fill panel says what is wrong with the list, and most rules need none.
  }
  const ListStack* words = lists && lists->words.size() > 0 ? &lists->stack : nullptr;
  const bool known = !summarise(document).locked;
  Findings findings = check_puzzle(puzzle, rules, {.words = words, .answers = known});
  interruption_point();
  return {suitable, rules.description, std::move(findings), statistics_of(puzzle, words, known)};
}

class ChecksPanel : public QWidget {
 public:
  explicit ChecksPanel(Workbench& bench) : bench_(bench), session_(bench.session()) {
    set_help_topic(this, "studio-clues");
    tabs_->setAccessibleName("Findings or statistics");
    tabs_->addTab(make_findings_page(), "Findings");
    tabs_->addTab(statistics_list_, "Statistics");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 4, 8, 8);
    layout->addWidget(tabs_);
    lead_to_squares(findings_list_, findings_);
    lead_to_squares(statistics_list_, verdict_.statistics);
    connect(&session_, &Session::document_changed, this, [this] {
      worker_->cancel();
      refresh_->request();
    });
    on_lists_changed(this, [this] { refresh_->request(); });
    connect(&session_, &Session::file_changed, this, [this] { remember_rules(); });
  }

  void show_page(int index) {
    bench_.show_panel(this);
    tabs_->setCurrentIndex(index);
    (index == 0 ? findings_list_ : statistics_list_)->setFocus();
  }

 private:
  QWidget* make_findings_page() {
    rules_->setAccessibleName("Rule set");
    rules_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    rules_->setMaxVisibleItems(20);
    rules_->addItem("Automatic", "");
    for (const std::string& name : builtin_rule_sets()) rules_->addItem(spoken(name), qs(name));
    remembered_ = {qs(session_.path()),
                   QSettings().value(kRulesByPuzzle).toMap().value(qs(session_.path())).toString()};
    choose_rules(remembered_.second);
    connect(rules_, &QComboBox::currentIndexChanged, this, [this] {
      remember_rules();
      refresh_->request();
    });
    QToolButton* browse = make_icon_button("Open a rule file", Icon::Open, [this] {
      ask_open_file(this, "Open a Rule File", "Rule files (*.rules);;All files (*)", [this](const std::string& path) {
        choose_rules(qs(path));
        refresh_->request();
      });
    });
    notes_->setChecked(true);
    connect(notes_, &QCheckBox::toggled, this, [this] { show_findings(); });
    summary_->setAccessibleName("Summary of findings");

    auto* top = new QHBoxLayout;
    top->addWidget(new QLabel("Rules"));
    top->addWidget(rules_, 1);
    top->addWidget(browse);
    auto* counts = new QHBoxLayout;
    counts->addWidget(summary_, 1);
    counts->addWidget(notes_);
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 8, 0, 0);
    layout->addLayout(top);
    layout->addWidget(description_);
    layout->addLayout(counts);
    layout->addWidget(findings_list_, 1);
    findings_list_->set_placeholder("Checking…");
    return page;
  }

  void choose_rules(const QString& name) {
    if (!name.isEmpty() && rules_->findData(name) < 0) rules_->addItem(QFileInfo(name).fileName(), name);
    rules_->setCurrentIndex(name.isEmpty() ? 0 : rules_->findData(name));
  }

  /// By the puzzle's path, since the choice is this user's and no part of the puzzle.
  void remember_rules() {
    const std::pair now(qs(session_.path()), rules_->currentData().toString());
    if (now.first.isEmpty() || std::exchange(remembered_, now) == now) return;
    QVariantMap all = QSettings().value(kRulesByPuzzle).toMap();
    all.remove(now.first);
    if (!now.second.isEmpty()) all.insert(now.first, now.second);
    QSettings().setValue(kRulesByPuzzle, all);
  }

  void lead_to_squares(LineList* list, const Remarks& remarks) {
    list->chosen =
        list->clicked_row = [this, &remarks](int row) { go_to(remarks.squares.at(static_cast<std::size_t>(row))); };
    list->taken = [this, list](int row) {
      list->chosen(row);
      bench_.focus_grid();
    };
  }

  void go_to(std::vector<Pos> squares) {
    const Document& document = session_.document();
    std::erase_if(squares, [&](Pos pos) { return !document.puzzle.grid.contains(pos); });
    if (!squares.empty()) {
      const auto is_among = [&](Pos pos) { return std::ranges::binary_search(squares, pos); };
      const auto entry = std::ranges::find_if(document.puzzle.entries, [&](const Entry& one) {
        return !one.cells.empty() && std::ranges::all_of(one.cells, is_among);
      });
      const bool on_entry = entry != document.puzzle.entries.end();
      session_.move_cursor(on_entry ? select_entry(document, entry->id) : Cursor{squares[0], session_.cursor().axis});
    }
    session_.select(std::move(squares));
  }

  void check() {
    if (session_.is_solving()) return;
    const auto work = [document = session_.snapshot(), name = rules_->currentData().toString().toStdString(),
                       lists = chosen_lists(session_.document())](const Job& job) {
      const Interruptible scope(job.stop);
      return judge(*document, name, lists);
    };
    const auto done = [this](Verdict verdict) {
      verdict_ = std::move(verdict);
      rules_->setItemText(0, "Automatic: " + spoken(verdict_.suitable));
      description_->setText(as_sentence(qs(verdict_.description)));
      findings_list_->set_placeholder("These rules find nothing to mend.");
      statistics_list_->set_lines(verdict_.statistics.lines);
      show_findings();
    };
    worker_->run(work, done, [this](const QString& message) {
      verdict_.findings.clear();
      show_findings();
      summary_->setText("Not checked");
      set_look(summary_, Look::Danger);
      description_->clear();
      findings_list_->set_placeholder(message);
    });
  }

  void show_findings() {
    findings_ = describe(verdict_.findings, notes_->isChecked());
    findings_list_->set_lines(findings_.lines);
    summary_->setText(count_findings(verdict_.findings));
    summary_->setAccessibleDescription(summary_->text());
    set_look(summary_, has_errors(verdict_.findings) ? Look::Danger
                       : verdict_.findings.empty()   ? Look::Good
                                                     : Look::Plain);
  }

  Workbench& bench_;
  Session& session_;
  Verdict verdict_;
  Remarks findings_;
  std::pair<QString, QString> remembered_;
  QTabWidget* tabs_ = new QTabWidget;
  QComboBox* rules_ = new QComboBox;
  QCheckBox* notes_ = new QCheckBox("Show notes");
  QLabel *summary_ = make_label({}), *description_ = make_label({}, Look::Muted);
  LineList *findings_list_ = new LineList("Findings"), *statistics_list_ = new LineList("Statistics");
  Worker* worker_ = new Worker(this);
  Refresh* refresh_ = new Refresh(this, [this] { check(); }, 150);
};

void add_counts(Workbench& bench) {
  Session& session = bench.session();
  QLabel* counts = make_label({}, Look::Muted);
  counts->setWordWrap(false);
  counts->setAccessibleName("Word and block counts");
  auto* refresh = new Refresh(counts, [counts, &session] {
    // They would tell the solver of a diagramless too much.
    counts->setText(session.is_solving() ? "" : headline_counts(session.puzzle()));
    counts->setAccessibleDescription(counts->text());
  });
  QObject::connect(&session, &Session::document_changed, refresh, &Refresh::request);
  bench.add_status(counts);
}

}  // namespace

void add_checks(Workbench& bench) {
  auto* panel = new ChecksPanel(bench);
  bench.add_panel("Checks", panel);
  bench.add_command(
      {.menu = Menu::Tools, .group = 10, .text = "Check Puzzle", .keys = Qt::Key_F7, .when = When::Creating},
      [panel] { panel->show_page(0); });
  bench.add_command(
      {.menu = Menu::Tools, .group = 10, .text = "Statistics", .keys = Qt::SHIFT | Qt::Key_F7, .when = When::Creating},
      [panel] { panel->show_page(1); });
  add_counts(bench);
}

}  // namespace gridwright::studio
