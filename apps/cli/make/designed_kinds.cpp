// The kinds whose grids are designed, and then filled from a word list.
#include <fmt/core.h>

#include <algorithm>

#include "base/strings.hpp"
#include "cli/lists.hpp"
#include "cli/make/recipe.hpp"
#include "generate/recipes/filled_recipes.hpp"
#include "words/builtin.hpp"

namespace gridwright::cli {
namespace {

/// It points into the arguments.
Supply word_supply(const Arguments& arguments) {
  Supply supply{.min_score = arguments.integer("--min-score", -kMaxScore, kMaxScore),
                .banned = [&](const Language& language) { return banned_words(arguments, language); }};
  if (arguments.has("--words")) {
    supply.own_words = [&](const Language& language) {
      return load_fill_words(arguments.all("--words"), {language, arguments.text("--encoding").value_or("")},
                             arguments);
    };
  } else {
    supply.policy = read_policy(arguments, builtin_list().info());
  }
  return supply;
}

/// It points into both.
Supply clued_supply(const Arguments& arguments, const Document& frame) {
  Supply supply = word_supply(arguments);
  supply.clued = !arguments.has("--no-clues");
  supply.wishes = read_clue_wishes(arguments);
  supply.pools = [&] { return chosen_pools(arguments, frame); };
  return supply;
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
  return fold_theme(recipe, written);
}

}  // namespace

void order_crossword(const Arguments& arguments, Recipe& recipe) {
  recipe = with_settings(filled_recipe(), arguments);
  CrosswordOptions options{
      .style = choose_style(arguments), .theme = theme_entries(arguments, recipe), .empty = arguments.has("--empty")};
  options.size = size_option(arguments).value_or(usual_size(options.style));
  options.symmetry = choose_symmetry(arguments, recipe.frame, Symmetry::HalfTurn);
  if (const auto entries = arguments.text("--entries")) options.entries = parse_entry_range(*entries);
  prepare_crossword(recipe, std::move(options), clued_supply(arguments, recipe.frame));
}

void order_codeword(const Arguments& arguments, Recipe& recipe) {
  const Supply supply = word_supply(arguments);
  recipe = with_settings(codeword_recipe(supply), arguments);
  CodewordOptions options{.symmetry = choose_symmetry(arguments, recipe.frame, Symmetry::HalfTurn)};
  options.size = size_option(arguments).value_or(options.size);
  options.starters = static_cast<int>(arguments.integer("--starters", 0, kMaxLetters).value_or(options.starters));
  prepare_codeword(recipe, std::move(options), supply);
}

void order_arrowword(const Arguments& arguments, Recipe& recipe) {
  recipe = with_settings(filled_recipe(), arguments);
  ArrowwordOptions options{.bent_arrows = !arguments.has("--no-bent-arrows"),
                           .double_clues = !arguments.has("--no-double-clues"),
                           .picture = size_option(arguments, "--picture-size"),
                           .keyword = arguments.text("--keyword").value_or("")};
  options.size = size_option(arguments).value_or(options.size);
  options.two_letter_percent =
      static_cast<int>(arguments.integer("--two-letter", 0, 100).value_or(options.two_letter_percent));
  if (const auto square = arguments.text("--picture-at"); square && !(options.picture_at = parse_square(*square)))
    throw Error(fmt::format("--picture-at takes a square such as r1c1, not \"{}\"", *square));
  prepare_arrowword(recipe, std::move(options), clued_supply(arguments, recipe.frame),
                    arguments.text("--picture").value_or(""));
}

}  // namespace gridwright::cli
