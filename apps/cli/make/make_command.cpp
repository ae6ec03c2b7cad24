#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <random>
#include <set>

#include "base/signals.hpp"
#include "base/strings.hpp"
#include "cli/input.hpp"
#include "cli/json_report.hpp"
#include "cli/lists.hpp"
#include "cli/make/recipe.hpp"
#include "cli/output.hpp"
#include "cli/status_line.hpp"
#include "formats/text_grid.hpp"
#include "generate/sudoku/sudoku.hpp"
#include "publish/print_job.hpp"

namespace gridwright::cli {
namespace {

constexpr int kMostCopies = 1'000'000, kMostInOneFile = 1000;

std::vector<Kind> kinds() {
  using Names = std::vector<std::string_view>;
  const auto filled = [](Names names) {
    names.insert(names.end(), {"--words", "--min-score", "--ban-list", "--level", "--unvalidated"});
    return names;
  };
  const auto clued = [&](Names names) {
    names.insert(names.end(),
                 {"--no-clues", "--pool", "--category", "--max-clue-length", "--no-starter", "--no-drafts"});
    return filled(std::move(names));
  };
  return {
      {"crisscross", {"INPUT", "--shape", "--islands"}, order_crisscross},
      {"wordsearch",
       {"INPUT", "--shape", "--directions", "--show-clues", "--message", "--filler", "--ban-list"},
       order_word_search},
      {"crossword", clued({"INPUT", "--theme", "--style", "--entries", "--empty", "--symmetry"}), order_crossword},
      {"codeword", filled({"--starters", "--symmetry"}), order_codeword},
      {"arrowword",
       clued({"--no-bent-arrows", "--no-double-clues", "--two-letter", "--picture", "--picture-size", "--picture-at",
              "--keyword"}),
       order_arrowword},
      {"sudoku", {"--box", "--grade", "--symbols", "--symmetry"}, order_sudoku},
  };
}

/// Those that only some kinds take.
Options kind_options() {
  const Options own{
      {"INPUT", "", "Words and clues, as a list, a spreadsheet or a puzzle; for a crossword, its theme entries"},
      {"--shape", "NAME", join(shape_names(), ", ") + ", or a file with a grid of that shape"},
      {"--islands", "", "Give words that can't cross the rest a piece of their own"},
      {"--directions", "LIST", "easy, medium, all (the default), or some of n,ne,e,se,s,sw,w,nw"},
      {"--show-clues", "", "List the clues in place of the words"},
      {"--message", "TEXT", "What the letters left over spell"},
      {"--filler", "LETTERS", "The letters to fill with"},
      {"--theme", "ANSWER", "A theme entry, or one with its clue as \"answer: clue\"; can be repeated", true},
      {"--style", "NAME", "american (the default), british or barred"},
      {"--entries", "N", "How many entries, or a range such as 72-76"},
      {"--empty", "", "Design the grid, and leave it unfilled"},
      {"--starters", "N", "How many letters to give (default 3)"},
      {"--no-bent-arrows", "", "Every answer runs straight on from its clue"},
      {"--no-double-clues", "", "One clue to a square"},
      {"--two-letter", "PERCENT", "The most entries that may have two letters (default 4)"},
      {"--picture", "FILE", "A picture to set in the grid"},
      {"--picture-size", "WxH", "The squares to keep for a picture (default 4x4)"},
      {"--picture-at", "SQUARE", "Its top left square, as r1c1 (default: in the last corner)"},
      {"--keyword", "WORD", "A word for numbered squares to spell"},
      {"--box", "WxH", "The shape of a box, from 2x2 to 5x5"},
      {"--grade", "NAME", "beginner, easy, medium (the default), hard, expert, extreme, any, or ratings as 3.0-4.0"},
      {"--symbols", "TEXT", "digits (the default), letters, or the symbols themselves"},
      {"--symmetry", "NAME", "half-turn (the default), quarter-turn, left-right, diagonal, full, none and others"},
      {"--words", "LIST", "A word list to fill from; can be repeated (default: the built-in one)", true},
      {"--min-score", "N", "The lowest score of a word to fill with (default 50)"},
      {"--ban-list", "LIST", "Words that must not appear; can be repeated", true},

      {"--no-clues", "", "Leave the clues to be written, and fill with any word"},
  };
  return own + policy_options() + finder_options();
}

std::string kinds_taking(std::string_view option) {
  std::vector<std::string> names;
  for (const Kind& kind : kinds()) {
    if (option.empty() || std::ranges::count(kind.options, option) > 0) names.emplace_back(kind.name);
  }
  return join(names, ", ");
}

Kind choose_kind(const Arguments& arguments) {
  const std::string name = replace_all(ascii_lower(*arguments.text("KIND")), "-", "");
  const std::vector<Kind> all = kinds();
  const auto kind = std::ranges::find(all, name, &Kind::name);
  if (kind == all.end())
    throw Error(fmt::format("there is no kind \"{}\"; there are {}", *arguments.text("KIND"), kinds_taking("")));
  for (const Option& option : kind_options()) {
    if (arguments.has(option.names) && std::ranges::count(kind->options, option.names) == 0)
      throw Error(fmt::format("{} is for {}, not for {}", option.names, kinds_taking(option.names), name));
  }
  return *kind;
}

Recipe order(const Kind& kind, const Arguments& arguments) {
  Recipe recipe;
  try {
    kind.order(arguments, recipe);
  } catch (const Error&) {
    warn(recipe.warnings);
    throw;
  }
  warn(recipe.warnings);
  return recipe;
}

bool is_numbered(const Output& output) { return numbered(output.path, 1) != output.path; }

bool takes_every_copy(const Output& output, int copies) {
  return copies > 1 && !is_numbered(output) && !output.script && output.format->name == "pdf";
}

/// Takes each puzzle as it is made, and writes it and its warnings.
class Publisher {
 public:
  Publisher(const Arguments& arguments, const Recipe& recipe, std::vector<Output> outputs, int copies,
            std::uint64_t seed)
      : arguments_(arguments),
        recipe_(recipe),
        outputs_(std::move(outputs)),
        copies_(copies),
        seed_(seed),
        is_view_(!arguments.has("--output") && !arguments.has("--to")) {
    note_left_out(recipe.left_out, "");
  }

  void take(int index, Made made) {
    const std::string copy = copies_ > 1 ? fmt::format("copy {}: ", index + 1) : "";
    note_left_out(made.left_out, copy);
    if (!made.puzzle) return fail(made);
    if (recipe_.complete)
      std::ranges::copy(recipe_.complete(*made.puzzle, seed_ + index), std::back_inserter(made.warnings));
    for (const std::string& warning : made.warnings) warn_once({{}, warning});
    if (arguments_.has("--json")) reports_.push_back(describe(*made.puzzle, made.left_out, index));
    if (!is_view_) {
      write(as_asked(std::move(*made.puzzle), index), index);
    } else if (!arguments_.has("--json")) {
      show(*made.puzzle, index);
    }
    if (copies_ > 1 && !is_view_)
      status_line_.show(fmt::format("{} {} of {}", progress_bar(index + 1, copies_), index + 1, copies_));
  }

  ExitStatus finish(std::string_view kind) {
    status_line_.clear();
    write_standard_output(view_);
    write_gathered();
    if (arguments_.has("--json")) {
      print_json(Report::Object{{"kind", kind},
                                {"seed", seed_},
                                {"puzzles", std::move(reports_)},
                                {"failure", failure_.empty() ? Report() : Report(failure_)}});
    } else if (!arguments_.has("--seed") && failure_.empty()) {
      std::fputs(fmt::format("gridwright: made with --seed {}\n", seed_).c_str(), stderr);
    }
    return status_;
  }

 private:
  void warn_once(const Diagnostic& warning) {
    if (!warned_.insert(to_string(warning)).second) return;
    status_line_.clear();
    warn({warning});
  }

  void note_left_out(const std::vector<LeftOut>& words, const std::string& copy) {
    for (const LeftOut& word : words) {
      warn_once({{recipe_.source, word.line}, fmt::format("{}\"{}\" is left out: {}", copy, word.word, word.reason)});
      status_ = ExitStatus::No;
    }
  }

  void fail(const Made& made) {
    status_line_.clear();
    report_error(Error(failure_ = made.failure));
    status_ = made.impossible ? ExitStatus::No : ExitStatus::OutOfTime;
  }

  Document as_asked(Puzzle puzzle, int index) const {
    Document document = in_frame(recipe_, std::move(puzzle), index, copies_);
    // The user's settings have the last word, except on the alphabet that the grid is written in.
    Language language = document.puzzle.language;
    apply_settings(document, arguments_);
    document.puzzle.language = std::move(language);
    document.puzzle.metadata.title = numbered(document.puzzle.metadata.title, index + 1);
    return document;
  }

  void write(const Document& document, int index) {
    std::vector<Output> outputs;
    for (Output output : outputs_) {
      if (takes_every_copy(output, copies_)) continue;
      const bool patterned = is_numbered(output);
      output.path = numbered(output.path, index + 1);
      if (patterned) make_folders({output});
      outputs.push_back(std::move(output));
    }
    if (outputs.size() < outputs_.size()) gathered_.push_back(document);
    // Every copy loses the same things, so only the first says so.
    const Diagnostics warnings = write_outputs(document, outputs, arguments_);
    if (index == 0) warn(warnings);
  }

  void write_gathered() const {
    if (gathered_.empty()) return;
    const PrintJob job = joined_job(gathered_);
    if (arguments_.has("--strict")) refuse_losses(job.losses);
    const Prepared pdf{{to_pdf(job)}};
    for (const Output& output : outputs_) {
      if (takes_every_copy(output, copies_)) store_outputs(pdf, {output});
    }
    warn(job.losses);
  }

  void show(const Puzzle& puzzle, int index) {
    constexpr std::size_t kBatchBytes = 4096;
    const bool is_sudoku = std::holds_alternative<Sudoku>(puzzle.rules);
    view_ += is_sudoku ? sudoku_line(puzzle) + "\n" : (index > 0 ? "\n" : "") + grid_as_text(puzzle);
    if (view_.size() >= kBatchBytes || status_line_.on_terminal()) write_standard_output(std::exchange(view_, {}));
  }

  Report describe(const Puzzle& puzzle, const std::vector<LeftOut>& left_out, int index) const {
    Report::Array rows, missing, files;
    const std::string text = grid_as_text(puzzle);
    for (const std::string_view row : split_lines(text)) rows.emplace_back(row);
    for (const auto* words : {&recipe_.left_out, &left_out}) {
      for (const LeftOut& word : *words)
        missing.emplace_back(Report::Object{{"word", word.word}, {"line", word.line}, {"reason", word.reason}});
    }
    for (const std::string& path : arguments_.all("--output")) files.emplace_back(numbered(path, index + 1));
    Report::Object fields{{"width", puzzle.grid.width()},     {"height", puzzle.grid.height()},
                          {"entries", puzzle.entries.size()}, {"solution", std::move(rows)},
                          {"left_out", std::move(missing)},   {"files", std::move(files)}};
    if (std::holds_alternative<Sudoku>(puzzle.rules))
      fields.insert(fields.end(), {{"givens", sudoku_line(puzzle)}, {"difficulty", puzzle.metadata.difficulty}});
    return fields;
  }

  const Arguments& arguments_;
  const Recipe& recipe_;
  const std::vector<Output> outputs_;
  const int copies_;
  const std::uint64_t seed_;
  /// Nothing is saved: the grids are only printed.
  const bool is_view_;
  StatusLine status_line_;
  std::string view_, failure_;
  Report::Array reports_;
  /// For the PDFs that take every copy.
  std::vector<Document> gathered_;
  std::set<std::string> warned_;
  ExitStatus status_ = ExitStatus::Done;
};

ExitStatus make(const Arguments& arguments) {
  const Kind kind = choose_kind(arguments);
  const auto copies = static_cast<int>(arguments.integer("--copies", 1, kMostCopies).value_or(1));
  std::vector<Output> outputs = choose_outputs(arguments);
  for (const Output& output : outputs) {
    if (takes_every_copy(output, copies)) {
      if (copies > kMostInOneFile)
        throw Error({output.path},
                    fmt::format("one PDF takes at most {} copies; put {{n}} in its name", kMostInOneFile));
    } else if (copies > 1 && output.path != "-" && !is_numbered(output)) {
      throw Error({output.path}, "with --copies, a file's name needs {n} for each copy's number, unless it is a PDF");
    }
    if (output.path == "-" && arguments.has("--json") && (arguments.has("--output") || arguments.has("--to")))
      throw Error("--json takes standard output, so the puzzle needs a file");
  }
  // Short enough to type again.
  constexpr unsigned kFreshSeeds = 1'000'000'000;
  const auto seed = arguments.integer("--seed", 0, std::numeric_limits<std::int64_t>::max());
  const auto timeout = arguments.seconds("--timeout");
  MakeRun run{.seed = seed ? static_cast<std::uint64_t>(*seed) : std::random_device()() % kFreshSeeds,
              .threads = thread_count(arguments),
              .effort = arguments.number("--effort", 0.001, 10'000).value_or(1),
              .limits = {.deadline = timeout ? std::optional(fill::Clock::now() + *timeout) : std::nullopt}};
  const Recipe recipe = order(kind, arguments);

  const InterruptWatch interrupt;
  run.limits.stop = interrupt.token();
  Publisher publisher(arguments, recipe, std::move(outputs), copies, run.seed);
  make_copies(recipe, run, copies, [&](int index, Made made) { publisher.take(index, std::move(made)); });
  return publisher.finish(kind.name);
}

const Registration registration([] {
  Options options{{"KIND", "", kinds_taking(""), false, true}};
  for (Option option : kind_options()) {
    option.help += " [" + kinds_taking(option.names) + "]";
    options.push_back(std::move(option));
  }
  const Options common{
      {"--size", "WxH", "The grid's size"},
      {"--copies", "N", "Make this many different puzzles, with {n} in the files' names or all in one PDF"},
      {"--seed", "N", "The same seed makes the same puzzle (default: a new one each time)"},
      {"--effort", "X", "Do this many times the usual work (default 1)"},
      {"--timeout", "S", "Stop after this many seconds, with the best so far"},
      threads_option(),
      {"--json", "", "Print a report for programs"}};
  return Command{"make", "Make a puzzle of any kind", options + common + output_options() + input_options(), make};
});

}  // namespace
}  // namespace gridwright::cli
