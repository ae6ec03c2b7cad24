#include "generate/recipes/filled_recipes.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/files.hpp"
#include "base/strings.hpp"
#include "clues/lists.hpp"
#include "edit/pictures.hpp"
#include "edit/reshape.hpp"
#include "model/entries.hpp"
#include "model/reconcile.hpp"
#include "words/builtin.hpp"

namespace gridwright {
namespace {

using design::for_each_word;

WordList listed_words(const Supply& supply, const Language& language, int min_score, Spellings spellings) {
  if (supply.own_words) return supply.own_words(language);
  if (!is_builtin_language(language))
    throw Error(fmt::format("the built-in list is English; name a list of {} words with --words", language.name));
  // No one has chosen these words one by one, so they keep to what any paper would print.
  const WordPolicy policy{supply.policy.level.value_or(kGeneralRating), supply.policy.unvalidated, min_score};
  return builtin_words(language, policy, spellings);
}

FillWords fill_words(const Supply& supply, const Document& frame, Spellings spellings = Spellings::Drop) {
  FillWords fill{.language = frame.puzzle.language, .settings = frame.settings.fill};
  fill.settings.min_score = supply.min_score.value_or(fill.settings.min_score);
  if (supply.banned) {
    const Alphabet alphabet(fill.language);
    for_each_word(supply.banned(fill.language),
                  [&](const Word& word) { fill.settings.banned.push_back(alphabet.spell(word.letters)); });
  }
  fill.words = listed_words(supply, fill.language, fill.settings.min_score, spellings);
  return fill;
}

/// Those that have a clue. One whose clue is more than a draft gains, so that the fill leans towards it.
WordList cluable_words(const FillWords& fill, const ClueFinder& finder, const ClueFinder& better, int gain) {
  WordList usable, gainers;
  for_each_word(finder.cluable(fill.words), [&](const Word& word) {
    if (word.score >= fill.settings.min_score) usable.add(word.letters, word.score, word.spelling);
  });
  for_each_word(better.cluable(usable), [&](const Word& word) {
    gainers.add(word.letters, std::min(word.score + gain, kMaxScore), word.spelling);
  });
  usable.override_with(std::move(gainers));
  return usable;
}

std::vector<std::string> add_clues(Puzzle& puzzle, const ClueFinder& better, const ClueFinder& finder,
                                   std::uint64_t seed) {
  // A keyword has no clue.
  std::optional<Entry> keyword;
  if (puzzle.entries.back().keyword) {
    keyword = std::move(puzzle.entries.back());
    puzzle.entries.pop_back();
  }
  apply_clues(puzzle, better, {.seed = seed});
  const Applied applied = apply_clues(puzzle, finder, {.seed = seed});
  if (keyword) puzzle.entries.push_back(std::move(*keyword));
  std::vector<std::string> warnings, missing;
  for (const EntryId id : applied.missing) missing.push_back(solution_of(puzzle, find_entry(puzzle, id)->cells));
  if (!missing.empty()) warnings.push_back("no clue was found for " + join(missing, ", "));
  if (std::ranges::any_of(applied.clues,
                          [](const AppliedClue& clue) { return clue.found.origin == ClueOrigin::Draft; }))
    warnings.emplace_back(
        "some clues are drafts from WordNet, in the category \"draft\"; read them before you publish");
  return warnings;
}

/// How long clues may be, unless the user says; 0 for any length.
struct ClueLengths {
  int longest = 0, favoured = 0;
};

/// Keeps the fill to words that can be clued, and has the recipe clue them.
void arrange_clues(const Supply& supply, ClueLengths lengths, int gain, FillWords& fill, Recipe& recipe) {
  if (!supply.clued) return;
  const auto finder_of = [&](int longest, bool drafts) {
    ClueWishes wishes = supply.wishes;
    if (wishes.max_length == 0) wishes.max_length = longest;
    wishes.drafts = wishes.drafts && drafts;
    return std::make_shared<ClueFinder>(fill.language, wishes, supply.pools ? supply.pools() : std::vector<Pool>());
  };
  const auto finder = finder_of(lengths.longest, true);
  if (!is_builtin_language(fill.language) && finder->pools().empty()) {
    recipe.warnings.push_back({{}, "the built-in clues are English, so the puzzle has none; --pool names your own"});
    return;
  }
  const auto favoured = finder_of(lengths.favoured, false);
  fill.words = cluable_words(fill, *finder, *favoured, gain);
  if (fill.words.size() == 0) throw Error("no word in the list has a clue; --no-clues leaves them to be written");
  recipe.complete = [favoured, finder](Puzzle& puzzle, std::uint64_t seed) {
    return add_clues(puzzle, *favoured, *finder, seed);
  };
}

/// The built-in list scores them low, as no crossword wants them; an arrowword may have the commonest.
void add_two_letter_words(FillWords& fill) {
  for (const std::string_view word :
       split("AM AS AT BE BY DO GO HE HI IF IN IS IT MA ME MY NO OF OH OK ON OR OX PA SO TO UP US WE", ' '))
    fill.words.add(Alphabet(fill.language).fold(word).letters, std::max(kDefaultScore, fill.settings.min_score));
  fill.words.drop_repeats();
}

/// Sets the picture in the square that was kept for it, once the recipe has done the rest.
void arrange_picture(const std::string& path, Recipe& recipe) {
  Puzzle holder;
  try {
    add_picture(holder, "picture", path.substr(path.rfind('/') + 1), read_file(path));
  } catch (const Error& error) {
    throw error.in_file(path);
  }
  recipe.complete = [earlier = recipe.complete, pictures = holder.pictures](Puzzle& puzzle, std::uint64_t seed) {
    std::vector<std::string> warnings = earlier ? earlier(puzzle, seed) : std::vector<std::string>{};
    puzzle.pictures = pictures;
    for (Cell& cell : puzzle.grid) {
      if (cell.kind == CellKind::Clue && cell.clues.empty()) cell.style.picture = pictures.library[0].id;
    }
    return warnings;
  };
}

}  // namespace

Recipe filled_recipe() {
  Recipe recipe;
  recipe.frame.settings.fill.min_score = kDefaultScore;
  return recipe;
}

Recipe codeword_recipe(const Supply& supply) {
  constexpr int kFamiliar = 55;  // where the built-in list's everyday words start
  Recipe recipe = filled_recipe();
  if (!supply.own_words) recipe.frame.settings.fill.min_score = kFamiliar;
  return recipe;
}

std::vector<VocabularyWord> fold_theme(Recipe& recipe, const std::vector<WrittenWord>& entries) {
  if (entries.empty()) return {};
  Vocabulary theme = fold_vocabulary(entries, recipe.frame.puzzle.language, recipe.source);
  std::ranges::copy(theme.warnings, std::back_inserter(recipe.warnings));
  std::ranges::copy(theme.left_out, std::back_inserter(recipe.left_out));
  recipe.frame.puzzle.language = theme.language;
  return std::move(theme.words);
}

void prepare_crossword(Recipe& recipe, CrosswordOptions options, const Supply& supply) {
  constexpr int kGain = 11;
  recipe.frame.settings.editing.symmetry = options.symmetry;
  options.fill.language = recipe.frame.puzzle.language;
  if (!options.empty || supply.own_words || is_builtin_language(options.fill.language))
    options.fill = fill_words(supply, recipe.frame, options.theme.empty() ? Spellings::Drop : Spellings::Keep);
  if (!options.empty) arrange_clues(supply, {}, kGain, options.fill, recipe);
  try {
    recipe.maker = crossword_maker(std::move(options));
  } catch (const Error& error) {
    throw error.location().line > 0 ? error.in_file(recipe.source) : error;
  }
}

void prepare_codeword(Recipe& recipe, CodewordOptions options, const Supply& supply) {
  constexpr int kThinkable = 30;  // a solver might think of any built-in word from this score up
  recipe.frame.settings.editing.symmetry = options.symmetry;
  options.fill = fill_words(supply, recipe.frame, Spellings::Keep);
  if (is_builtin_language(options.fill.language))
    options.dictionary = builtin_words(options.fill.language, {.min_score = kThinkable});
  if (supply.own_words) options.dictionary.override_with(options.fill.words);
  WordList single_words;
  for_each_word(options.fill.words, [&](const Word& word) {
    if (word.spelling.find_first_of(" -'.") == std::string_view::npos) single_words.add(word.letters, word.score);
  });
  options.fill.words = std::move(single_words);
  recipe.maker = codeword_maker(std::move(options));
}

void prepare_arrowword(Recipe& recipe, ArrowwordOptions options, const Supply& supply, const std::string& picture) {
  constexpr int kGain = 20, kPictureSide = 4;
  recipe.frame.settings.editing.symmetry = Symmetry::None;
  options.fill = fill_words(supply, recipe.frame);
  if (!options.picture && (!picture.empty() || options.picture_at)) options.picture = {kPictureSide, kPictureSide};
  if (!supply.own_words) add_two_letter_words(options.fill);
  arrange_clues(supply, {kLongestCellClue, kLongestHalfCellClue}, kGain, options.fill, recipe);
  if (!picture.empty()) arrange_picture(picture, recipe);
  recipe.maker = arrowword_maker(std::move(options));
}

Document blank_crossword(const Recipe& recipe, design::GridStyle style, GridSize size) {
  Puzzle puzzle = blank_document(size.width, size.height).puzzle;
  puzzle.language = recipe.frame.puzzle.language;
  puzzle.automatic_enumerations = style != design::GridStyle::American;
  for (const Pos pos : puzzle.grid.positions()) {
    if (style == design::GridStyle::Lattice && pos.row % 2 == 1 && pos.col % 2 == 1)
      puzzle.grid[pos].kind = CellKind::Block;
  }
  reconcile(puzzle);
  return in_frame(recipe, std::move(puzzle), 0, 1);
}

}  // namespace gridwright
