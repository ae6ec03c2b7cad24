#include <fmt/core.h>

#include "base/encoding.hpp"
#include "formats/registry.hpp"
#include "formats/sources.hpp"
#include "generate/attempts.hpp"
#include "generate/sudoku/lines.hpp"
#include "generate/sudoku/sudoku.hpp"
#include "jobs/make/kinds.hpp"
#include "jobs/table.hpp"

namespace gridwright::jobs {
namespace {

std::vector<WrittenSudoku> read_sudokus(const Call& call, const std::string& path) {
  const Bytes bytes = read_file(path);
  if (is_puzzle(bytes)) return {sudoku_of(read_puzzle(bytes, display_name(path)).document.puzzle)};
  const std::optional<GridSize> box = size_option(call, "box");
  return read_sudoku_lines(decode_text(bytes), box ? std::optional(Sudoku{box->width, box->height}) : std::nullopt);
}

Json describe(const WrittenSudoku& sudoku, const SudokuVerdict& verdict) {
  if (!verdict.rating)
    return Json::Object{{"line", sudoku.line}, {"fault", verdict.fault}, {"message", verdict.message}};
  return Json::Object{{"line", sudoku.line},
                      {"rating", verdict.rating->tenths / 10.0},
                      {"technique", verdict.rating->technique},
                      {"grade", sudoku_grade_of(verdict.rating->tenths).name}};
}

Status grade(const Call& call) {
  const std::string path = *call.text("file"), name = display_name(path);
  const std::vector<WrittenSudoku> sudokus = in_file(name, [&] { return read_sudokus(call, path); });
  if (sudokus.empty()) throw Error({name}, "there is no sudoku in it");
  std::vector<SudokuVerdict> verdicts(sudokus.size());
  generate::for_each_part({.threads = call.threads()}, std::ssize(sudokus), [&](std::int64_t index) {
    const Interruptible interruptible(call.host().stop);
    interruption_point();
    verdicts[index] = grade_sudoku(sudokus[index]);
    return true;
  });

  Status status = Status::Done;
  std::string text;
  Json::Array reports;
  for (std::size_t index = 0; index < sudokus.size(); ++index) {
    const SudokuVerdict& verdict = verdicts[index];
    if (call.wants_report()) reports.push_back(describe(sudokus[index], verdict));
    // A puzzle with no grade keeps its line, so that the output still pairs with the input.
    text += verdict.rating ? fmt::format("{} {}\n", rating_text(verdict.rating->tenths), verdict.rating->technique)
                           : fmt::format("- {}\n", verdict.fault);
    if (verdict.rating) continue;
    call.fail({name, sudokus[index].line}, verdict.message);
    status = std::max(status, sudokus[index].flaw.empty() ? Status::No : Status::BadInput);
  }
  call.answer(Json::Object{{"puzzles", std::move(reports)}}, text);
  return status;
}

}  // namespace

Job grade_job() {
  return {"grade",
          "Rate sudoku by the hardest technique that each needs",
          {input("file", "FILE", "One sudoku a line, with 0 or . for an empty square; or a puzzle's file").positional(),
           text("box", "WxH", "The shape of a box, where it is not the usual one for the size"), kThreads, kJson},
          grade};
}

}  // namespace gridwright::jobs
