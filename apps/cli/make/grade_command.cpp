#include <fmt/core.h>

#include "base/encoding.hpp"
#include "cli/command.hpp"
#include "cli/json_report.hpp"
#include "cli/make/recipe.hpp"
#include "formats/registry.hpp"
#include "generate/attempts.hpp"
#include "generate/sudoku/lines.hpp"
#include "generate/sudoku/sudoku.hpp"

namespace gridwright::cli {
namespace {

std::vector<WrittenSudoku> read_sudokus(const Arguments& arguments, const std::string& path) {
  const Bytes bytes = read_file(path);
  if (is_puzzle_file(bytes)) return {sudoku_of(read_puzzle(bytes, display_name(path)).document.puzzle)};
  const std::optional<GridSize> box = size_option(arguments, "--box");
  return read_sudoku_lines(decode_text(bytes), box ? std::optional(Sudoku{box->width, box->height}) : std::nullopt);
}

Report describe(const WrittenSudoku& sudoku, const SudokuVerdict& verdict) {
  if (!verdict.rating)
    return Report::Object{{"line", sudoku.line}, {"fault", verdict.fault}, {"message", verdict.message}};
  return Report::Object{{"line", sudoku.line},
                        {"rating", verdict.rating->tenths / 10.0},
                        {"technique", verdict.rating->technique},
                        {"grade", sudoku_grade_of(verdict.rating->tenths).name}};
}

ExitStatus grade(const Arguments& arguments) {
  const std::string path = *arguments.text("FILE"), name = display_name(path);
  const std::vector<WrittenSudoku> sudokus = read_sudokus(arguments, path);
  if (sudokus.empty()) throw Error({name}, "there is no sudoku in it");
  std::vector<SudokuVerdict> verdicts(sudokus.size());
  generate::for_each_part({.threads = thread_count(arguments)}, std::ssize(sudokus), [&](std::int64_t index) {
    verdicts[index] = grade_sudoku(sudokus[index]);
    return true;
  });

  ExitStatus status = ExitStatus::Done;
  std::string text;
  Report::Array reports;
  for (std::size_t index = 0; index < sudokus.size(); ++index) {
    const SudokuVerdict& verdict = verdicts[index];
    if (arguments.has("--json")) reports.push_back(describe(sudokus[index], verdict));
    // A puzzle with no grade keeps its line, so that the output still pairs with the input.
    text += verdict.rating ? fmt::format("{} {}\n", rating_text(verdict.rating->tenths), verdict.rating->technique)
                           : fmt::format("- {}\n", verdict.fault);
    if (verdict.rating) continue;
    report_error(Error({name, sudokus[index].line}, verdict.message));
    status = std::max(status, sudokus[index].flaw.empty() ? ExitStatus::No : ExitStatus::BadInput);
  }
  if (arguments.has("--json")) {
    print_json(Report::Object{{"puzzles", std::move(reports)}});
  } else {
    write_standard_output(text);
  }
  return status;
}

const Registration registration([] {
  return Command{"grade",
                 "Rate sudoku by the hardest technique that each needs",
                 {{"FILE", "", "One sudoku a line, with 0 or . for an empty square; or a puzzle's file", false, true},
                  {"--box", "WxH", "The shape of a box, where it is not the usual one for the size"},
                  threads_option(),
                  {"--json", "", "Print a report for programs"}},
                 grade};
});

}  // namespace
}  // namespace gridwright::cli
