#include "studio/pools/part.hpp"

#include <QAction>
#include <QCheckBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

#include "base/interruption.hpp"
#include "base/mapped_file.hpp"
#include "base/strings.hpp"
#include "clues/clue_finder.hpp"
#include "clues/clue_rows.hpp"
#include "clues/clue_text.hpp"
#include "clues/lists.hpp"
#include "clues/puzzle_clues.hpp"
#include "clues/transfer.hpp"
#include "formats/summary.hpp"
#include "studio/core/dialogs.hpp"
#include "studio/core/text.hpp"
#include "studio/core/theme.hpp"
#include "studio/core/worker.hpp"
#include "studio/pools/pool_choice.hpp"
#include "studio/pools/pool_window.hpp"
#include "words/builtin.hpp"

namespace gridwright::studio {
namespace {

QString describe(const Applied& applied) {
  const auto drafts = static_cast<std::size_t>(
      std::ranges::count(applied.clues, ClueOrigin::Draft, [](const AppliedClue& clue) { return clue.found.origin; }));
  std::string text = "Added " + counted(applied.clues.size(), "clue");
  if (drafts > 0) text += ", with " + counted(drafts, "draft") + " to look over";
  if (!applied.missing.empty()) text += "; none was found for " + counted(applied.missing.size(), "entry", "entries");
  return qs(text + ".");
}

/// Clues from the puzzle's pool into the puzzle, and the other way.
class PoolTraffic : public QObject {
 public:
  explicit PoolTraffic(Workbench& bench) : QObject(bench.frame()), bench_(bench), session_(bench.session()) {}

  void ask_to_clue_all() {
    refuse_if_unfit();
    const std::vector<std::string> pools = chosen_pools(session_.document());
    const bool english = has_builtin_list(session_.puzzle().language);
    auto* dialog = new Dialog(bench_.frame(), "Clue All from Pool");
    set_help_topic(dialog, "studio-clues");
    const QString source = pools.empty()
                               ? "This puzzle links to no pool of your own."
                               : "Clues come from " + file_name(pools[0]) + ", the least recently used first.";
    dialog->body()->addWidget(make_label("Each complete answer that has no clue gets one. " + source));
    auto* categories = new QLineEdit;
    categories->setAccessibleName("Only these categories");
    categories->setPlaceholderText("Any");
    categories->setEnabled(!pools.empty());
    auto* longest = new QSpinBox;
    longest->setAccessibleName("Most characters");
    longest->setRange(0, static_cast<int>(kMaxClueBytes));
    longest->setSpecialValueText("Any number");
    auto *starter = new QCheckBox("Fall back on the starter pool"),
         *drafts = new QCheckBox("Fall back on drafts from the dictionary");
    auto* replace = new QCheckBox("Replace the clues that are there");
    auto* form = new QFormLayout;
    form->addRow("Only these categories", categories);
    form->addRow("Most characters", longest);
    for (QCheckBox* box : {starter, drafts}) {
      box->setChecked(english);
      box->setEnabled(english);
      form->addRow(box);
    }
    form->addRow(replace);
    dialog->body()->addLayout(form);
    dialog->add_accept("Clue All", [=, this] {
      clue_all({split_categories(categories->text().toStdString()), longest->value(), starter->isChecked(),
                drafts->isChecked()},
               replace->isChecked());
    });
    dialog->add_reject();
    dialog->open();
  }

  void ask_to_add() {
    refuse_if_unfit();
    const std::vector<std::string> pools = chosen_pools(session_.document());
    if (pools.empty()) return choose_pool(bench_, [this] { attempt(bench_.frame(), [this] { ask_to_add(); }); });
    const ClueUse use = use_of(session_.puzzle(), session_.path());
    auto* dialog = new Dialog(bench_.frame(), "Add Clues to Pool");
    set_help_topic(dialog, "studio-clues");
    dialog->body()->addWidget(make_label("This puzzle’s clues, but for drafts, go into " + file_name(pools[0]) +
                                         ", each with a note of this use."));
    auto *date = new QLineEdit(qs(use.date.empty() ? today() : use.date)), *source = new QLineEdit(qs(use.source));
    date->setAccessibleName("Used on");
    source->setAccessibleName("Used in");
    auto* form = new QFormLayout;
    form->addRow("Used on", date);
    form->addRow("Used in", source);
    dialog->body()->addLayout(form);
    dialog->add_accept("Add", [=, this] {
      const std::string typed = date->text().trimmed().toStdString();
      if (!typed.empty() && parse_date(typed, DateOrder::DayFirst) != typed)
        throw Error("write the date as YYYY-MM-DD");
      add_to(pools[0], {typed, source->text().trimmed().toStdString()});
    });
    dialog->add_reject();
    dialog->open();
  }

  void edit_pool() {
    const std::vector<std::string> pools = chosen_pools(session_.document());
    pools.empty() ? choose_pool(bench_, [this] { edit_pool(); }) : bench_.desk().open(pools[0]);
  }

 private:
  void refuse_if_unfit() const {
    if (!takes_clues(session_.puzzle())) throw Error("this kind of puzzle has no clues");
    if (summarise(session_.document()).locked) throw Error("this puzzle’s answers are locked");
  }

  Worker::Failed report_failure() {
    return [this](const QString& message) {
      show_message(bench_.frame(), "That could not be done", as_sentence(message));
    };
  }

  void clue_all(const ClueWishes& wishes, bool replace) {
    session_.say("Looking for clues…");
    const auto work = [=, document = session_.snapshot(), pools = chosen_pools(session_.document())](const Job& job) {
      const Interruptible scope(job.stop);
      Puzzle puzzle = document->puzzle;
      Applied applied =
          apply_clues(puzzle, ClueFinder(puzzle.language, wishes, open_pools(pools)), {.replace = replace});
      return std::pair(std::move(puzzle), std::move(applied));
    };
    const auto done = [=, this, revision = session_.revision()](const std::pair<Puzzle, Applied>& result) {
      if (session_.is_solving()) return;
      if (session_.revision() != revision) return clue_all(wishes, replace);
      session_.edit("Clue all", [&](Document& document) { document.puzzle = result.first; });
      session_.say(describe(result.second), result.second.missing.empty() ? Tone::Plain : Tone::Warning);
    };
    finder_->run(work, done, report_failure());
  }

  void add_to(const std::string& path, const ClueUse& use) {
    const auto work = [path, use, document = session_.snapshot()](const Job& job) {
      const Interruptible scope(job.stop);
      Pool pool = Pool::open(path);
      return import_clues(pool, document->puzzle, use);
    };
    const auto done = [this, path](const ImportedClues& counts) {
      session_.say(QString("Added %1 to %2; it had %3 already.")
                       .arg(qs(counted(counts.added, "clue")), file_name(path), QString::number(counts.known)));
    };
    adder_->run(work, done, report_failure());
  }

  Workbench& bench_;
  Session& session_;
  Worker *finder_ = new Worker(this), *adder_ = new Worker(this);
};

}  // namespace

void add_clue_pools(Workbench& bench) {
  auto* traffic = new PoolTraffic(bench);
  const auto add = [&](Menu menu, int group, const QString& text, When when, const std::function<void()>& run) {
    bench.add_command({.menu = menu, .group = group, .text = text, .when = when}, run);
  };
  add(Menu::Clues, 50, "Clue All from Pool…", When::Creating, [traffic] { traffic->ask_to_clue_all(); });
  add(Menu::Clues, 50, "Add Clues to Pool…", When::Creating, [traffic] { traffic->ask_to_add(); });
  add(Menu::Clues, 50, "Link to a Clue Pool…", When::Creating, [&bench] { choose_pool(bench); });
  add(Menu::Tools, 25, "Edit Clue Pool", When::Creating, [traffic] { traffic->edit_pool(); });
  add(Menu::Tools, 25, "New Clue Pool…", When::Always, [&bench] {
    ask_new_pool(bench.frame(), bench.session().puzzle().language.tag,
                 [&bench](const std::string& path) { bench.desk().open(path); });
  });
}

QWidget* open_clue_pool(Desk& desk, const std::string& path) {
  return is_pool_file(file_head(path)) ? make_pool_window(desk, path) : nullptr;
}

}  // namespace gridwright::studio
