#include <fmt/core.h>

#include "base/unicode.hpp"
#include "cli/make/recipe.hpp"
#include "generate/sudoku/sudoku.hpp"

namespace gridwright::cli {
namespace {

Sudoku choose_boxes(const Arguments& arguments) {
  const std::optional<GridSize> size = size_option(arguments), box = size_option(arguments, "--box");
  const std::optional<Sudoku> boxes =
      box ? Sudoku{box->width, box->height} : usual_sudoku_boxes(size ? size->width : 9);
  if (!size || (boxes && size->width == sudoku_side(*boxes) && size->height == size->width)) return *boxes;
  if (box)
    throw Error(fmt::format("boxes of {0} make a grid of {1}x{1}, not {2}", to_string(*box), sudoku_side(*boxes),
                            to_string(*size)));
  throw Error(
      fmt::format("a sudoku is square, with a side of 4, 6, 8, 9, 10, 12, 15, 16, 20 or 25, not {}", to_string(*size)));
}

std::vector<std::string> choose_symbols(const Arguments& arguments, const SudokuOptions& options) {
  const std::string text = arguments.text("--symbols").value_or("digits");
  if (text == "digits") return {};
  return text == "letters" ? lettered_sudoku_symbols(options) : split_letters(to_upper(text, options.language.tag));
}

}  // namespace

void order_sudoku(const Arguments& arguments, Recipe& recipe) {
  recipe = with_settings({}, arguments);
  SudokuOptions options{.boxes = choose_boxes(arguments),
                        .symmetry = choose_symmetry(arguments, recipe.frame, Symmetry::HalfTurn),
                        .language = recipe.frame.puzzle.language};
  if (const auto grade = arguments.text("--grade")) options.grade = parse_sudoku_grade(*grade);
  options.symbols = choose_symbols(arguments, options);
  recipe.maker = sudoku_maker(options);
}

}  // namespace gridwright::cli
