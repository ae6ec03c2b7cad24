#pragma once

#include "cli/command.hpp"
#include "generate/recipes/word_recipes.hpp"

namespace gridwright::cli {

struct Kind {
  std::string_view name;
  /// Those of make_options that it takes.
  std::vector<std::string_view> options;
  /// Turns the options into a recipe. If it throws, the recipe still has the warnings so far.
  void (*order)(const Arguments& arguments, Recipe& recipe);
};

void order_crisscross(const Arguments& arguments, Recipe& recipe);
void order_word_search(const Arguments& arguments, Recipe& recipe);
void order_sudoku(const Arguments& arguments, Recipe& recipe);
void order_crossword(const Arguments& arguments, Recipe& recipe);
void order_codeword(const Arguments& arguments, Recipe& recipe);
void order_arrowword(const Arguments& arguments, Recipe& recipe);

// What the kinds share.

/// With the user's settings on its frame.
Recipe with_settings(Recipe recipe, const Arguments& arguments);
std::optional<GridSize> size_option(const Arguments& arguments, const std::string& name = "--size");
/// Applies --symmetry to the frame too.
Symmetry choose_symmetry(const Arguments& arguments, Document& frame, Symmetry usual);
/// Those of the --ban-list files.
WordList banned_words(const Arguments& arguments, const Language& language);
/// Reads INPUT, a list or a puzzle, as take_words does.
Vocabulary read_input_words(const Arguments& arguments, Recipe& recipe);

}  // namespace gridwright::cli
