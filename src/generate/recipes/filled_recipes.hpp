#pragma once

#include "clues/clue_finder.hpp"
#include "generate/arrowword/arrowword.hpp"
#include "generate/codeword.hpp"
#include "generate/recipes/recipe.hpp"
#include "words/list_stack.hpp"

// The kinds whose grids are designed, and then filled from a word list. The functions set the options' words and the
// recipe's maker, add their warnings to the recipe's, and throw on unusable options.
namespace gridwright {

/// Where the words and the clues come from.
struct Supply {
  /// The user's own lists. Without them the built-in one serves, for English alone.
  std::function<WordList(const Language&)> own_words;
  /// For the built-in list. With no level, it keeps to what any paper would print.
  WordPolicy policy;
  /// These stand over the frame's fill settings, and are not saved in it.
  std::optional<int> min_score;
  std::function<WordList(const Language&)> banned;

  /// If not, any word may be used, and the clues are left to be written.
  bool clued = true;
  /// Opens the user's pools afresh at each call.
  std::function<std::vector<Pool>()> pools;
  ClueWishes wishes;
};

/// With no maker yet, and a frame with the usual lowest score.
Recipe filled_recipe();
/// The same, keeping to everyday words if they come from the built-in list.
Recipe codeword_recipe(const Supply& supply);

/// Adds to the recipe's left_out and warnings, and lets the frame's alphabet have the entries' digits.
std::vector<VocabularyWord> fold_theme(Recipe& recipe, const std::vector<WrittenWord>& entries);

inline GridSize usual_size(design::GridStyle style) {
  return style == design::GridStyle::Barred ? GridSize{12, 12} : GridSize{15, 15};
}

void prepare_crossword(Recipe& recipe, CrosswordOptions options, const Supply& supply);
void prepare_codeword(Recipe& recipe, CodewordOptions options, const Supply& supply);
/// `picture` is the path of one to set in the grid, if any.
void prepare_arrowword(Recipe& recipe, ArrowwordOptions options, const Supply& supply, const std::string& picture = {});

/// A grid to draw on by hand, in the recipe's frame: open, or for a lattice, with only the blocks that make it one.
Document blank_crossword(const Recipe& recipe, design::GridStyle style, GridSize size);

}  // namespace gridwright
