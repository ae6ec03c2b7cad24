// The kinds that are made from a vocabulary list.
#include <fmt/core.h>

#include <algorithm>

#include "base/strings.hpp"
#include "cli/make/recipe.hpp"
#include "formats/registry.hpp"
#include "generate/crisscross/crisscross.hpp"
#include "generate/word_search/word_search.hpp"

namespace gridwright::cli {
namespace {

Recipe worksheet_recipe(const Arguments& arguments) {
  Document worksheet;
  worksheet.settings.print.sheets = {"worksheet"};
  worksheet.settings.editing.symmetry = Symmetry::None;
  return {.frame = settings_from(arguments, std::move(worksheet)), .has_versions = true};
}

Outline outline_from(const Arguments& arguments) {
  Outline outline{size_option(arguments), arguments.text("--shape").value_or("")};
  const std::vector<std::string> names = shape_names();
  if (outline.shape.empty() || std::ranges::count(names, outline.shape) > 0) return outline;
  if (outline.shape.find_first_of("./") == std::string::npos)
    throw Error(fmt::format("there is no shape \"{}\": use {}, or a grid's file", outline.shape, join(names, ", ")));
  if (outline.size) throw Error("a shape from a file has a size of its own, so --size can't go with it");
  const Grid<Cell> grid = load_puzzle(outline.shape).document.puzzle.grid;
  outline.drawn = {grid.width(), grid.height()};
  for (const Pos pos : grid.positions()) outline.drawn[pos] = static_cast<char>(is_letter(grid, pos));
  return outline;
}

/// The offensive words of the built-in list, and those that the user bans.
WordList blocked_words(const Arguments& arguments, const Document& frame, const Language& language) {
  const Alphabet alphabet(language);
  WordList blocked = offensive_words(alphabet);
  blocked.override_with(banned_words(arguments, language));
  for (const std::string& word : frame.settings.fill.banned) {
    const Folded folded = alphabet.fold(word);
    if (folded.outsider.empty() && !folded.letters.empty() && folded.letters.size() <= kMaxWordLength)
      blocked.add(folded.letters, 0);
  }
  return blocked;
}

void warn_of_missing_clues(const Vocabulary& vocabulary, const Recipe& recipe, std::string_view consequence) {
  const auto lacks_clue = [](const VocabularyWord& word) { return word.clue.text.empty(); };
  const auto first = std::ranges::find_if(vocabulary.words, lacks_clue);
  if (first == vocabulary.words.end()) return;
  const auto others = std::ranges::count_if(vocabulary.words, lacks_clue) - 1;
  warn({{{recipe.source, first->line},
         fmt::format("\"{}\" {} no clue, so {}", first->clue.answer,
                     others > 0 ? "and " + counted(others, "other word") + " have" : "has", consequence)}});
}

}  // namespace

Recipe prepare_crisscross(const Arguments& arguments) {
  Recipe recipe = worksheet_recipe(arguments);
  CrisscrossOptions options{.outline = outline_from(arguments), .islands = arguments.has("--islands")};
  options.vocabulary = read_input_words(arguments, recipe);
  const std::vector<VocabularyWord>& words = options.vocabulary.words;
  const bool has_all_clues =
      std::ranges::none_of(words, [](const VocabularyWord& word) { return word.clue.text.empty(); });
  warn_of_missing_clues(options.vocabulary, recipe, "the worksheet gets a word bank");
  if (!has_all_clues) recipe.frame.settings.print.worksheet.word_bank = true;
  recipe.maker = crisscross_maker(std::move(options));
  return recipe;
}

Recipe prepare_word_search(const Arguments& arguments) {
  Recipe recipe = worksheet_recipe(arguments);
  WordSearchOptions options{.outline = outline_from(arguments),
                            .directions = parse_directions(arguments.text("--directions").value_or("all")),
                            .clues = arguments.has("--show-clues"),
                            .message = arguments.text("--message").value_or(""),
                            .filler = arguments.text("--filler").value_or("")};
  options.vocabulary = read_input_words(arguments, recipe);
  options.blocked = blocked_words(arguments, recipe.frame, options.vocabulary.language);
  if (options.clues) warn_of_missing_clues(options.vocabulary, recipe, "the answer is listed instead");
  recipe.maker = word_search_maker(std::move(options));
  return recipe;
}

}  // namespace gridwright::cli
