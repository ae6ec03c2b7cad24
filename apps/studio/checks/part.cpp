#include <QFileInfo>
#include <QSettings>

#include "formats/summary.hpp"
#include "model/kinds.hpp"
#include "studio/checks/report.hpp"
#include "studio/core/dialogs.hpp"
#include "studio/core/parts.hpp"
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
    if (traits(puzzle.rules).has_words) lists = load_lists(choice);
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
    tabs_ = make_tabs("Findings or statistics", {{"Findings", make_findings_page()}, {"Statistics", statistics_list_}});
    boxed(vbox({tabs_}), {8, 4, 8, 8}, this);
    lead_to_cells(findings_list_, findings_);
    lead_to_cells(statistics_list_, verdict_.statistics);
    follow(session_, kDocument, this, [this] {
      worker_->cancel();
      refresh_->request();
    });
    on_lists_changed(this, [this] { refresh_->request(); });
    follow(session_, kFile, this, [this] { remember_rules(); });
  }

  void show_page(int index) {
    bench_.show_panel(this);
    tabs_->setCurrentIndex(index);
    (index == 0 ? findings_list_ : statistics_list_)->setFocus();
  }

 private:
  QWidget* make_findings_page() {
    rules_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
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
    findings_list_->set_placeholder("Checking…");
    return boxed(vbox({hbox({new QLabel("Rules"), grow(rules_), browse}), description_, hbox({grow(summary_), notes_}),
                       grow(findings_list_)}),
                 {0, 8, 0, 0});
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

  void lead_to_cells(LineList* list, const Remarks& remarks) {
    list->chosen =
        list->clicked_row = [this, &remarks](int row) { go_to(remarks.cells.at(static_cast<std::size_t>(row))); };
    list->taken = [this, list](int row) {
      list->chosen(row);
      bench_.focus_grid();
    };
  }

  void go_to(std::vector<Pos> cells) {
    const Document& document = session_.document();
    std::erase_if(cells, [&](Pos pos) { return !document.puzzle.grid.contains(pos); });
    if (!cells.empty()) {
      const auto is_among = [&](Pos pos) { return std::ranges::binary_search(cells, pos); };
      const auto entry = std::ranges::find_if(document.puzzle.entries, [&](const Entry& one) {
        return !one.cells.empty() && std::ranges::all_of(one.cells, is_among);
      });
      const bool on_entry = entry != document.puzzle.entries.end();
      session_.move_cursor(on_entry ? select_entry(document, entry->id) : Cursor{cells[0], session_.cursor().axis});
    }
    session_.select(std::move(cells));
  }

  void check() {
    if (session_.is_solving()) return;
    const auto work = [document = session_.snapshot(), name = rules_->currentData().toString().toStdString(),
                       lists = chosen_lists(session_.document())] { return judge(*document, name, lists); };
    const auto done = [this](Verdict verdict) {
      verdict_ = std::move(verdict);
      rules_->setItemText(0, "Automatic: " + spoken(verdict_.suitable));
      description_->setText(as_sentence(qs(verdict_.description)));
      findings_list_->set_placeholder("These rules find nothing to mend.");
      statistics_list_->set_lines(verdict_.statistics.lines);
      show_findings();
    };
    worker_->run(work, done, [this](const Error& error) {
      verdict_.findings.clear();
      show_findings();
      show_text(summary_, "Not checked");
      set_look(summary_, Look::Danger);
      description_->clear();
      findings_list_->set_placeholder(as_sentence(error));
    });
  }

  void show_findings() {
    findings_ = describe(verdict_.findings, notes_->isChecked());
    findings_list_->set_lines(findings_.lines);
    show_text(summary_, count_findings(verdict_.findings));
    set_look(summary_, has_errors(verdict_.findings) ? Look::Danger
                       : verdict_.findings.empty()   ? Look::Good
                                                     : Look::Plain);
  }

  Workbench& bench_;
  Session& session_;
  Verdict verdict_;
  Remarks findings_;
  std::pair<QString, QString> remembered_;
  QTabWidget* tabs_;
  QComboBox* rules_ = make_combo("Rule set", {});
  QCheckBox* notes_ = new QCheckBox("Show notes");
  QLabel *summary_ = named("Summary of findings", make_label({})), *description_ = make_label({}, Look::Muted);
  LineList *findings_list_ = new LineList("Findings"), *statistics_list_ = new LineList("Statistics");
  Worker* worker_ = new Worker(this);
  Refresh* refresh_ = new Refresh(this, [this] { check(); }, 150);
};

}  // namespace

void add_checks(Workbench& bench) {
  auto* panel = new ChecksPanel(bench);
  bench.add_panel("Checks", panel, "view.checks");
  bench.handle("tools.check", [panel] { panel->show_page(0); });
  bench.handle("tools.statistics", [panel] { panel->show_page(1); });
  // They would tell the solver of a diagramless too much.
  bench.add_status("Word and block counts", kDocument, [](const Session& session) {
    return session.is_solving() ? "" : headline_counts(session.puzzle());
  });
}

}  // namespace gridwright::studio
