#include <fmt/core.h>

#include "base/unicode.hpp"
#include "generate/sudoku/sudoku.hpp"
#include "jobs/make/kinds.hpp"

namespace gridwright::jobs {
namespace {

Sudoku choose_boxes(const Call& call) {
  const std::optional<GridSize> size = size_option(call), box = size_option(call, "box");
  const std::optional<Sudoku> boxes =
      box ? Sudoku{box->width, box->height} : usual_sudoku_boxes(size ? size->width : 9);
  if (!size || (boxes && size->width == sudoku_side(*boxes) && size->height == size->width)) return *boxes;
  if (box)
    throw Error(fmt::format("boxes of {0} make a grid of {1}x{1}, not {2}", to_string(*box), sudoku_side(*boxes),
                            to_string(*size)));
  throw Error(
      fmt::format("a sudoku is square, with a side of 4, 6, 8, 9, 10, 12, 15, 16, 20 or 25, not {}", to_string(*size)));
}

std::vector<std::string> choose_symbols(const Call& call, const SudokuOptions& options) {
  const std::string text = *call.text("symbols");
  if (text == "digits") return {};
  return text == "letters" ? lettered_sudoku_symbols(options) : split_letters(to_upper(text, options.language.tag));
}

}  // namespace

void order_sudoku(const Call& call, Recipe& recipe) {
  recipe = with_settings({}, call);
  SudokuOptions options{.boxes = choose_boxes(call),
                        .symmetry = choose_symmetry(call, recipe.frame, Symmetry::HalfTurn),
                        .language = recipe.frame.puzzle.language};
  if (const auto grade = call.text("grade")) options.grade = parse_sudoku_grade(*grade);
  options.symbols = choose_symbols(call, options);
  recipe.maker = sudoku_maker(options);
}

}  // namespace gridwright::jobs
