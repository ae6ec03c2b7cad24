#pragma once

#include "cli/command.hpp"
#include "generate/outline.hpp"
#include "generate/vocabulary/vocabulary.hpp"
#include "model/document.hpp"
#include "words/word_list.hpp"

namespace gridwright::cli {

/// What the options ask for, ready to run.
struct Recipe {
  Maker maker;
  /// What each puzzle is put into. Its title, author and the like are kept unless they are empty.
  Document frame;
  /// The list that the words came from, and those of them that no puzzle can have.
  std::string source;
  std::vector<LeftOut> left_out;
  /// Adds what the maker leaves to others, such as clues, on one thread at a time. Returns warnings.
  std::function<std::vector<std::string>(Puzzle& puzzle, std::uint64_t seed)> complete;
  /// Each of several copies is lettered, as a class set is.
  bool has_versions = false;
};

struct Kind {
  std::string_view name;
  /// Those of make_options that it takes.
  std::vector<std::string_view> options;
  Recipe (*prepare)(const Arguments& arguments);
};

Recipe prepare_crisscross(const Arguments& arguments);
Recipe prepare_word_search(const Arguments& arguments);
Recipe prepare_sudoku(const Arguments& arguments);
Recipe prepare_crossword(const Arguments& arguments);
Recipe prepare_codeword(const Arguments& arguments);
Recipe prepare_arrowword(const Arguments& arguments);

// What the kinds share.

/// In a puzzle format other than the text grid, which any list of words or digits resembles.
bool is_puzzle_file(std::string_view bytes);
/// An empty document with the user's settings.
Document settings_from(const Arguments& arguments, Document defaults = {});
std::optional<GridSize> size_option(const Arguments& arguments, const std::string& name = "--size");
/// Applies --symmetry to the frame too.
Symmetry choose_symmetry(const Arguments& arguments, Document& frame, Symmetry usual);
/// Those of the --ban-list files.
WordList banned_words(const Arguments& arguments, const Language& language);
/// Reads INPUT, a list or a puzzle, and shows its warnings. It sets the recipe's frame, source and left_out.
Vocabulary read_input_words(const Arguments& arguments, Recipe& recipe);

}  // namespace gridwright::cli
