// The kinds whose grids are designed, and then filled from a word list.
#include <fmt/core.h>

#include <algorithm>

#include "base/strings.hpp"
#include "cli/lists.hpp"
#include "cli/make/recipe.hpp"
#include "edit/pictures.hpp"
#include "generate/arrowword/arrowword.hpp"
#include "generate/codeword.hpp"
#include "model/entries.hpp"
#include "words/builtin.hpp"

namespace gridwright::cli {
namespace {

using design::for_each_word;

Recipe filling_recipe(const Arguments& arguments, int min_score = kDefaultScore) {
  Document defaults;
  defaults.settings.fill.min_score = min_score;
  return {.frame = settings_from(arguments, std::move(defaults))};
}

Arguments with_default(Arguments arguments, const std::string& option, const std::string& value) {
  if (!arguments.has(option)) arguments.add(option, {value});
  return arguments;
}

WordList listed_words(const Arguments& arguments, const Language& language, int min_score, Spellings spellings) {
  if (arguments.has("--words"))
    return load_fill_words(arguments.all("--words"), {language, arguments.text("--encoding").value_or("")}, arguments);
  if (!language.tag.starts_with("en"))
    throw Error(fmt::format("the built-in list is English; name a list of {} words with --words", language.name));
  // No one has chosen these words one by one, so they keep to what any paper would print.
  WordPolicy policy =
      read_policy(with_default(arguments, "--level", std::to_string(kGeneralRating)), builtin_list().info());
  policy.min_score = min_score;
  return builtin_words(Alphabet(language), policy, spellings);
}

FillSettings fill_settings(const Arguments& arguments, const Document& frame) {
  FillSettings settings = frame.settings.fill;
  settings.min_score =
      static_cast<int>(arguments.integer("--min-score", -kMaxScore, kMaxScore).value_or(settings.min_score));
  const Alphabet alphabet(frame.puzzle.language);
  for_each_word(banned_words(arguments, frame.puzzle.language),
                [&](const Word& word) { settings.banned.push_back(alphabet.spell(word.letters)); });
  return settings;
}

FillWords fill_words(const Arguments& arguments, const Document& frame, Spellings spellings = Spellings::Drop) {
  FillWords fill{.language = frame.puzzle.language, .settings = fill_settings(arguments, frame)};
  fill.words = listed_words(arguments, fill.language, fill.settings.min_score, spellings);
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

/// Keeps the fill to words that can be clued, and has the recipe clue them. `better` asks for the clues to favour.
void arrange_clues(const Arguments& arguments, const Arguments& better, int gain, FillWords& fill, Recipe& recipe) {
  if (arguments.has("--no-clues")) return;
  if (!fill.language.tag.starts_with("en") && !arguments.has("--pool"))
    return warn({{{}, "the built-in clues are English, so the puzzle has none; --pool names your own"}});
  const auto finder = std::make_shared<ClueFinder>(make_finder(arguments, recipe.frame));
  const auto favoured =
      std::make_shared<ClueFinder>(make_finder(with_default(better, "--no-drafts", ""), recipe.frame));
  fill.words = cluable_words(fill, *finder, *favoured, gain);
  if (fill.words.size() == 0) throw Error("no word in the list has a clue; --no-clues leaves them to be written");
  recipe.complete = [favoured, finder](Puzzle& puzzle, std::uint64_t seed) {
    return add_clues(puzzle, *favoured, *finder, seed);
  };
}

design::GridStyle choose_style(const Arguments& arguments) {
  const std::string name = ascii_lower(arguments.text("--style").value_or("american"));
  if (name == "american") return design::GridStyle::American;
  if (name == "british" || name == "lattice") return design::GridStyle::Lattice;
  if (name == "barred") return design::GridStyle::Barred;
  throw Error(fmt::format("--style takes american, british or barred, not \"{}\"", name));
}

std::pair<int, int> parse_entry_range(std::string_view text) {
  const std::vector<std::string_view> ends = split(text, '-');
  const std::int64_t fewest = parse_integer(ends.front()).value_or(0), most = parse_integer(ends.back()).value_or(0);
  if (ends.size() > 2 || fewest < 1 || fewest > most || most > std::int64_t{kMaxDesignedSide} * kMaxDesignedSide)
    throw Error(fmt::format("--entries takes a number, or a range such as 72-76, not \"{}\"", text));
  return {fewest, most};
}

std::vector<VocabularyWord> theme_entries(const Arguments& arguments, Recipe& recipe) {
  std::vector<WrittenWord> written;
  if (arguments.has("INPUT")) {
    for (const VocabularyWord& word : read_input_words(arguments, recipe).words) written.push_back(word);
  }
  for (const std::string_view text : arguments.all("--theme")) {
    const std::size_t colon = std::min(text.find(':'), text.size());
    const std::string_view clue = text.substr(std::min(colon + 1, text.size()));
    written.push_back({{.answer = std::string(trim(text.substr(0, colon))), .text = RichText(trim(clue))}});
  }
  if (written.empty()) return {};
  Vocabulary theme = fold_vocabulary(written, recipe.frame.puzzle.language, recipe.source);
  warn(theme.warnings);
  recipe.left_out.insert(recipe.left_out.end(), theme.left_out.begin(), theme.left_out.end());
  recipe.frame.puzzle.language = theme.language;
  return theme.words;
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

Recipe prepare_crossword(const Arguments& arguments) {
  constexpr int kGain = 11;
  Recipe recipe = filling_recipe(arguments);
  CrosswordOptions options{
      .style = choose_style(arguments), .theme = theme_entries(arguments, recipe), .empty = arguments.has("--empty")};
  const int side = options.style == design::GridStyle::Barred ? 12 : 15;
  options.size = size_option(arguments).value_or(GridSize{side, side});
  options.symmetry = choose_symmetry(arguments, recipe.frame, Symmetry::HalfTurn);
  if (const auto entries = arguments.text("--entries")) options.entries = parse_entry_range(*entries);
  options.fill.language = recipe.frame.puzzle.language;
  if (!options.empty || arguments.has("--words") || options.fill.language.tag.starts_with("en"))
    options.fill = fill_words(arguments, recipe.frame, options.theme.empty() ? Spellings::Drop : Spellings::Keep);
  if (!options.empty) arrange_clues(arguments, arguments, kGain, options.fill, recipe);
  try {
    recipe.maker = crossword_maker(std::move(options));
  } catch (const Error& error) {
    throw error.location().line > 0 ? error.in_file(recipe.source) : error;
  }
  return recipe;
}

Recipe prepare_codeword(const Arguments& arguments) {
  // The built-in list's everyday words score from 55, and a solver might think of any from 30.
  constexpr int kFamiliar = 55, kThinkable = 30;
  Recipe recipe = filling_recipe(arguments, arguments.has("--words") ? kDefaultScore : kFamiliar);
  CodewordOptions options{.symmetry = choose_symmetry(arguments, recipe.frame, Symmetry::HalfTurn),
                          .fill = fill_words(arguments, recipe.frame, Spellings::Keep)};
  options.size = size_option(arguments).value_or(options.size);
  options.starters = static_cast<int>(arguments.integer("--starters", 0, kMaxLetters).value_or(options.starters));
  if (options.fill.language.tag.starts_with("en"))
    options.dictionary = builtin_words(Alphabet(options.fill.language), {.min_score = kThinkable});
  if (arguments.has("--words")) options.dictionary.override_with(options.fill.words);
  WordList single_words;
  for_each_word(options.fill.words, [&](const Word& word) {
    if (word.spelling.find_first_of(" -'.") == std::string_view::npos) single_words.add(word.letters, word.score);
  });
  options.fill.words = std::move(single_words);
  recipe.maker = codeword_maker(std::move(options));
  return recipe;
}

Recipe prepare_arrowword(const Arguments& arguments) {
  constexpr int kGain = 20, kPictureSide = 4;
  Recipe recipe = filling_recipe(arguments);
  recipe.frame.settings.editing.symmetry = Symmetry::None;
  ArrowwordOptions options{.bent_arrows = !arguments.has("--no-bent-arrows"),
                           .double_clues = !arguments.has("--no-double-clues"),
                           .picture = size_option(arguments, "--picture-size"),
                           .keyword = arguments.text("--keyword").value_or(""),
                           .fill = fill_words(arguments, recipe.frame)};
  options.size = size_option(arguments).value_or(options.size);
  options.two_letter_percent =
      static_cast<int>(arguments.integer("--two-letter", 0, 100).value_or(options.two_letter_percent));
  if (!options.picture && (arguments.has("--picture") || arguments.has("--picture-at")))
    options.picture = {kPictureSide, kPictureSide};
  if (const auto square = arguments.text("--picture-at"); square && !(options.picture_at = parse_square(*square)))
    throw Error(fmt::format("--picture-at takes a square such as r1c1, not \"{}\"", *square));
  if (!arguments.has("--words")) add_two_letter_words(options.fill);
  arrange_clues(with_default(arguments, "--max-clue-length", std::to_string(kLongestCellClue)),
                with_default(arguments, "--max-clue-length", std::to_string(kLongestHalfCellClue)), kGain, options.fill,
                recipe);
  if (const auto path = arguments.text("--picture")) arrange_picture(*path, recipe);
  recipe.maker = arrowword_maker(std::move(options));
  return recipe;
}

}  // namespace gridwright::cli
