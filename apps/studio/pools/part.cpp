#include "base/language_data.hpp"
#include "base/strings.hpp"
#include "clues/clue_rows.hpp"
#include "clues/puzzle_clues.hpp"
#include "clues/transfer.hpp"
#include "formats/summary.hpp"
#include "studio/core/dialogs.hpp"
#include "studio/core/parts.hpp"
#include "studio/pools/pool_choice.hpp"

namespace gridwright::studio {
namespace {

/// From the report of "clues apply".
QString describe_applied(const Json& report) {
  const Json::Array& clues = report.peek("clues").items();
  const std::size_t missing = report.peek("missing").items().size();
  const auto drafts =
      std::ranges::count_if(clues, [](const Json& clue) { return clue.peek("origin").text() == "draft"; });
  std::string text = "Added " + counted(clues.size(), "clue");
  if (drafts > 0) text += ", with " + counted(drafts, "draft") + " to look over";
  if (missing > 0) text += "; none was found for " + counted(missing, "entry", "entries");
  return qs(text + ".");
}

/// Clues from the puzzle's pool into the puzzle, and the other way.
class PoolTraffic : public QObject {
 public:
  explicit PoolTraffic(Workbench& bench) : QObject(bench.frame()), bench_(bench), session_(bench.session()) {}

  void ask_to_clue_all() {
    refuse_if_unfit();
    const std::vector<std::string> pools = chosen_pools(session_.document());
    const bool english = is_english(session_.puzzle().language);
    auto* dialog = new Dialog(bench_.frame(), "Clue All from Pool", "studio-clues");
    const QString source = pools.empty()
                               ? "This puzzle links to no pool of your own."
                               : "Clues come from " + file_name(pools[0]) + ", the least recently used first.";
    dialog->add_text("Each complete answer that has no clue gets one. " + source, Look::Plain);
    Form* form = dialog->add_form();
    QLineEdit* categories = form->line("Only these categories", "Any");
    categories->setEnabled(!pools.empty());
    QSpinBox* longest = form->number("Most characters", 0, 0, static_cast<int>(kMaxClueBytes));
    longest->setSpecialValueText("Any number");
    QCheckBox* starter = form->tick("Fall back on the starter pool", true);
    QCheckBox* drafts = form->tick("Fall back on drafts from the dictionary", english);
    drafts->setEnabled(english);
    QCheckBox* replace = form->tick("Replace the clues that are there");
    dialog->ask("Clue All", [=, this] {
      jobs::Request request{"clues apply", {{"puzzle", {"this puzzle"}}, {"no-record", {}}, {"json", {}}}};
      if (!pools.empty()) request.values["pool"] = pools;
      if (!text_of(categories).empty()) request.values["category"] = {text_of(categories)};
      if (longest->value() > 0) request.values["max-clue-length"] = {std::to_string(longest->value())};
      if (!starter->isChecked()) request.values["no-starter"];
      if (!drafts->isChecked()) request.values["no-drafts"];
      if (replace->isChecked()) request.values["replace"];
      clue_all(request);
    });
  }

  void ask_to_add() {
    refuse_if_unfit();
    const std::vector<std::string> pools = chosen_pools(session_.document());
    if (pools.empty()) return choose_pool(bench_, [this] { ask_to_add(); });
    const ClueUse use = use_of(session_.puzzle(), session_.path());
    auto* dialog = new Dialog(bench_.frame(), "Add Clues to Pool", "studio-clues");
    dialog->add_text(
        "This puzzle’s clues, but for drafts, go into " + file_name(pools[0]) + ", each with a note of this use.",
        Look::Plain);
    Form* form = dialog->add_form();
    QLineEdit *date = form->line("Used on", {}, use.date.empty() ? today() : use.date),
              *source = form->line("Used in", {}, use.source);
    dialog->ask("Add", [=, this] {
      const std::string typed = text_of(date);
      if (!typed.empty() && parse_date(typed, DateOrder::DayFirst) != typed)
        throw Error("write the date as YYYY-MM-DD");
      add_to(pools[0], {typed, text_of(source)});
    });
  }

  void edit_pool() {
    const std::vector<std::string> pools = chosen_pools(session_.document());
    pools.empty() ? choose_pool(bench_, [this] { edit_pool(); }) : bench_.app().open(pools[0]);
  }

 private:
  void refuse_if_unfit() const {
    if (!takes_clues(session_.puzzle())) throw Error("this kind of puzzle has no clues");
    if (summarise(session_.document()).locked) throw Error("this puzzle’s answers are locked");
  }

  void clue_all(const jobs::Request& request) {
    session_.say("Looking for clues…");
    const auto done = [this, request, revision = session_.revision()](const jobs::Result& result) {
      if (session_.is_solving()) return;
      if (session_.revision() != revision) return clue_all(request);
      session_.edit("Clue all", [&](Document& document) { document.puzzle = result.documents.at(0)->puzzle; });
      say(session_, describe_applied(result.report), result.status == jobs::Status::Done ? Tone::Plain : Tone::Warning);
    };
    const auto work = [request, done, document = session_.snapshot()](const Task& task) {
      task.post([done, result = run_job(request, task, {.documents = {{"this puzzle", document}}})] { done(result); });
    };
    finder_->start(work, complain(bench_.frame()));
  }

  void add_to(const std::string& path, const ClueUse& use) {
    const auto work = [path, use, document = session_.snapshot()] {
      Pool pool = Pool::open(path);
      return import_clues(pool, document->puzzle, use);
    };
    const auto done = [this, path](const ImportedClues& counts) {
      say(session_, QString("Added %1 to %2; it had %3 already.")
                        .arg(qs(counted(counts.added, "clue")), file_name(path), QString::number(counts.known)));
    };
    adder_->run(work, done, complain(bench_.frame()));
  }

  Workbench& bench_;
  Session& session_;
  Worker *finder_ = new Worker(this), *adder_ = new Worker(this);
};

}  // namespace

void add_clue_pools(Workbench& bench) {
  auto* traffic = new PoolTraffic(bench);
  bench.handle("clues.from_pool", [traffic] { traffic->ask_to_clue_all(); });
  bench.handle("clues.to_pool", [traffic] { traffic->ask_to_add(); });
  bench.handle("clues.link_pool", [&bench] { choose_pool(bench); });
  bench.handle("tools.edit_pool", [traffic] { traffic->edit_pool(); });
  bench.handle("tools.new_pool", [&bench] {
    ask_new_pool(bench.frame(), bench.session().puzzle().language.tag,
                 [&bench](const std::string& path) { bench.app().open(path); });
  });
}

}  // namespace gridwright::studio
