#include <fmt/core.h>

#include <algorithm>

#include "base/strings.hpp"
#include "check/check.hpp"
#include "check/series.hpp"
#include "cli/input.hpp"
#include "cli/json_report.hpp"
#include "cli/lists.hpp"
#include "cli/sources.hpp"
#include "formats/summary.hpp"
#include "model/names.hpp"

namespace gridwright::cli {
namespace {

/// Sorted squares, with each run along a row or down a column as R1C1:R1C5.
std::string squares_text(const std::vector<Pos>& squares) {
  constexpr std::size_t kMostRuns = 8;
  std::vector<std::string> runs;
  std::vector<bool> shown(squares.size());
  const auto run_from = [&](std::size_t start, Direction way) {
    std::vector<std::size_t> run{start};
    for (;;) {
      const auto next = std::ranges::equal_range(squares, step(squares[run.back()], way));
      if (next.empty()) return run;
      run.push_back(static_cast<std::size_t>(next.begin() - squares.begin()));
    }
  };
  for (std::size_t at = 0; at < squares.size(); ++at) {
    if (shown[at]) continue;
    if (runs.size() == kMostRuns)
      return fmt::format("{} and {} more", join(runs, " "), std::ranges::count(shown, false));
    const std::vector<std::size_t> across = run_from(at, Direction::Right), down = run_from(at, Direction::Down);
    const std::vector<std::size_t>& run = across.size() >= down.size() ? across : down;
    for (const std::size_t part : run) shown[part] = true;
    runs.push_back(square_name(squares[at]) + (run.size() > 1 ? ":" + square_name(squares[run.back()]) : ""));
  }
  return join(runs, " ");
}

Report squares_report(const std::vector<Pos>& squares) {
  Report::Array names;
  for (const Pos pos : squares) names.emplace_back(square_name(pos));
  return names;
}

RuleSet read_rules(const Arguments& arguments, const std::string& otherwise) {
  RuleSet rules = load_rule_set(arguments.text("--rules").value_or(otherwise));
  for (const std::string& line : arguments.all("--rule")) apply_rule_line(rules, line);
  return rules;
}

class CheckRun {
 public:
  explicit CheckRun(const Arguments& arguments) : arguments_(arguments), json_(arguments.has("--json")) {}

  void check(const Source& source) {
    try {
      if (!source.found || is_puzzle(read_file(source.path))) check_file(source.path);
    } catch (const Error& error) {
      // One bad file should not hide the faults of the rest.
      report_error(error);
      puzzles_.emplace_back(Report::Object{{"file", source.path}, {"error", error.what()}});
      unreadable_ = true;
    }
  }

  ExitStatus finish() {
    if (puzzles_.empty()) throw Error("there are no puzzles to check");
    const auto min_length = static_cast<std::size_t>(arguments_.integer("--min-repeat", 1, kMaxGridSide).value_or(5));
    const Report answers = show_repeats("answer", series_.repeated_answers(min_length));
    const Report clues = show_repeats("clue", series_.repeated_clues());
    if (json_)
      print_json(Report::Object{{"puzzles", puzzles_}, {"repeated_answers", answers}, {"repeated_clues", clues}});
    if (unreadable_) return ExitStatus::BadInput;
    return errors_ || (warnings_ && arguments_.has("--strict")) ? ExitStatus::No : ExitStatus::Done;
  }

 private:
  /// Null where the built-in list, or none, should serve.
  const ListStack* lists_for(const Document& document) {
    std::vector<std::string> paths = arguments_.all("--words");
    if (paths.empty()) paths = gridwright::lists_for(document);
    if (paths.empty()) return nullptr;
    if (std::pair wanted(paths, document.puzzle.language); wanted != opened_) {
      lists_ = open_stack(paths, {document.puzzle.language, arguments_.text("--encoding").value_or("")});
      opened_ = std::move(wanted);
    }
    return &lists_;
  }

  void check_file(const std::string& path) {
    const std::string name = display_name(path);
    const Loaded loaded = load_input(path, arguments_);
    warn(loaded.warnings);
    const Puzzle& puzzle = loaded.document.puzzle;
    const bool locked = summarise(loaded.document).locked;
    if (locked) warn({{{name}, "its answers are locked, so they are not checked"}});
    const RuleSet rules = read_rules(arguments_, suitable_rule_set(puzzle));
    const Findings findings =
        check_puzzle(puzzle, rules, {lists_for(loaded.document), !arguments_.has("--no-clues"), !locked});
    series_.add(puzzle, name, !locked);
    show(name, rules, findings);
  }

  void show(const std::string& name, const RuleSet& rules, const Findings& findings) {
    const auto count = [&](Severity severity) {
      return static_cast<std::size_t>(std::ranges::count(findings, severity, &Finding::severity));
    };
    errors_ |= count(Severity::Error) > 0;
    warnings_ |= count(Severity::Warning) > 0;
    std::string text;
    Report::Array all;
    for (const auto& [rule, severity, message, squares] : findings) {
      all.emplace_back(Report::Object{{"rule", rule_name(rule)},
                                      {"severity", severity_name(severity)},
                                      {"message", message},
                                      {"squares", json_ ? squares_report(squares) : Report()}});
      if (severity == Severity::Note && !arguments_.has("--notes")) continue;
      const std::string place = squares.empty() ? "" : " " + squares_text(squares) + ":";
      text +=
          printable(fmt::format("{}:{} {}: {} [{}]", name, place, severity_name(severity), message, rule_name(rule))) +
          "\n";
    }
    const bool notes_hidden = count(Severity::Note) > 0 && !arguments_.has("--notes");
    text += printable(fmt::format("{}: {}, {}, {}{} under the {} rules", name, counted(count(Severity::Error), "error"),
                                  counted(count(Severity::Warning), "warning"), counted(count(Severity::Note), "note"),
                                  notes_hidden ? " (see --notes)" : "", rules.name));
    if (!json_) write_standard_output(text + "\n");
    puzzles_.emplace_back(Report::Object{{"file", name},
                                         {"rules", rules.name},
                                         {"errors", count(Severity::Error)},
                                         {"warnings", count(Severity::Warning)},
                                         {"findings", std::move(all)}});
  }

  Report show_repeats(std::string_view kind, const std::vector<Repeat>& repeats) {
    warnings_ |= !repeats.empty();
    std::string text;
    Report::Array all;
    for (const Repeat& repeat : repeats) {
      std::vector<std::string> names;
      Report::Array places;
      for (const auto& [puzzle, entry, squares] : repeat.places) {
        names.push_back(fmt::format("{} {}", puzzle, entry));
        places.emplace_back(Report::Object{{"file", puzzle}, {"entry", entry}, {"squares", squares_report(squares)}});
      }
      text += printable(fmt::format("repeated {} \"{}\": {}", kind, repeat.text, join(names, ", "))) + "\n";
      all.emplace_back(Report::Object{{"text", repeat.text}, {"places", std::move(places)}});
    }
    if (!json_) write_standard_output(text);
    return all;
  }

  const Arguments& arguments_;
  bool json_, errors_ = false, warnings_ = false, unreadable_ = false;
  std::pair<std::vector<std::string>, Language> opened_;
  ListStack lists_;
  Series series_;
  Report::Array puzzles_;
};

ExitStatus check(const Arguments& arguments) {
  if (arguments.has("--list-rules")) {
    for (const std::string& name : builtin_rule_sets()) {
      write_standard_output(fmt::format("{:<20} {}\n", name, load_rule_set(name).description));
    }
    return ExitStatus::Done;
  }
  // A mistake in the rules is reported once, and not for every puzzle.
  const RuleSet rules = read_rules(arguments, "american-daily");
  if (arguments.has("--show-rules")) {
    write_standard_output(to_text(rules));
    return ExitStatus::Done;
  }
  if (!arguments.has("IN")) throw Error("name a puzzle to check; see `gridwright check --help`");
  CheckRun run(arguments);
  for (const Source& source : list_sources(arguments.all("IN"))) run.check(source);
  return run.finish();
}

const Registration registration([] {
  const Options own{{"IN", "", "Puzzles in any format, or folders of them", true},
                    {"--rules", "NAME", "A rule set, or a file of your own (default: the set that suits each grid)"},
                    {"--rule", "RULE=SEVERITY", "Change one rule: cheaters=off, or \"short-entry=error 4\"", true},
                    {"--words", "LIST", "The word list to judge answers by (default: the built-in list)", true},
                    {"--no-clues", "", "Check the grid and its answers only"},
                    {"--notes", "", "Show notes, as well as errors and warnings"},
                    {"--strict", "", "Exit with 1 for warnings and for repeats across puzzles too"},
                    {"--min-repeat", "N", "Report an answer that several puzzles share from this length (default 5)"},
                    {"--list-rules", "", "List the rule sets"},
                    {"--show-rules", "", "Print the rule set, as a file to make your own from"},
                    {"--json", "", "Print a report for programs"}};
  return Command{"check", "Check grids, answers and clues as an editor would", own + input_options(), check};
});

}  // namespace
}  // namespace gridwright::cli
