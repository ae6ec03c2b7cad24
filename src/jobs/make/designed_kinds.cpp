// The kinds whose grids are designed, and then filled from a word list.
#include <algorithm>

#include "base/strings.hpp"
#include "generate/recipes/filled_recipes.hpp"
#include "jobs/make/kinds.hpp"
#include "words/builtin.hpp"

namespace gridwright::jobs {
namespace {

/// It points into the call. The lists that the frame links to stand in for those that the call doesn't name.
Supply word_supply(const Call& call, const Document& frame) {
  Supply supply{.min_score = call.integer("min-score"),
                .banned = [&](const Language& language) { return banned_words(call, language); }};
  if (const std::vector<std::string> lists = chosen_lists(call, frame); !lists.empty()) {
    supply.own_words = [&call, lists](const Language& language) {
      return load_words(call, lists, language, Take::AsRequested, Spellings::Keep);
    };
  } else {
    supply.policy = read_policy(call, builtin_list().info());
  }
  return supply;
}

/// It points into both.
Supply clued_supply(const Call& call, const Document& frame) {
  Supply supply = word_supply(call, frame);
  supply.clued = !call.has("no-clues");
  supply.wishes = read_clue_wishes(call);
  supply.pools = [&] { return chosen_pools(call, frame); };
  return supply;
}

std::pair<int, int> parse_entry_range(std::string_view text) {
  const std::vector<std::string_view> ends = split(text, '-');
  const std::int64_t fewest = parse_integer(ends.front()).value_or(0), most = parse_integer(ends.back()).value_or(0);
  if (ends.size() > 2 || fewest < 1 || fewest > most || most > std::int64_t{kMaxDesignedSide} * kMaxDesignedSide)
    refuse_value("entries", "a number, or a range such as 72-76", text);
  return {fewest, most};
}

std::vector<VocabularyWord> theme_entries(const Call& call, Recipe& recipe) {
  std::vector<WrittenWord> written;
  if (call.has("input")) {
    for (const VocabularyWord& word : read_input_words(call, recipe).words) written.push_back(word);
  }
  for (const std::string_view text : call.all("theme")) {
    const std::size_t colon = std::min(text.find(':'), text.size());
    const std::string_view clue = text.substr(std::min(colon + 1, text.size()));
    written.push_back({{.answer = std::string(trim(text.substr(0, colon))), .text = RichText(trim(clue))}});
  }
  return fold_theme(recipe, written);
}

}  // namespace

void order_crossword(const Call& call, Recipe& recipe) {
  recipe = with_settings(filled_recipe(), call);
  CrosswordOptions options{.style = *call.choice<design::GridStyle>("style"),
                           .theme = theme_entries(call, recipe),
                           .empty = call.has("empty")};
  options.size = size_option(call).value_or(usual_size(options.style));
  options.symmetry = choose_symmetry(call, recipe.frame, Symmetry::HalfTurn);
  if (const auto entries = call.text("entries")) options.entries = parse_entry_range(*entries);
  prepare_crossword(recipe, std::move(options), clued_supply(call, recipe.frame));
}

void order_codeword(const Call& call, Recipe& recipe) {
  const Supply supply = word_supply(call, with_settings({}, call).frame);
  recipe = with_settings(codeword_recipe(supply), call);
  CodewordOptions options{.symmetry = choose_symmetry(call, recipe.frame, Symmetry::HalfTurn)};
  options.size = size_option(call).value_or(options.size);
  options.starters = *call.integer("starters");
  prepare_codeword(recipe, std::move(options), supply);
}

void order_arrowword(const Call& call, Recipe& recipe) {
  recipe = with_settings(filled_recipe(), call);
  ArrowwordOptions options{.bent_arrows = !call.has("no-bent-arrows"),
                           .double_clues = !call.has("no-double-clues"),
                           .picture = size_option(call, "picture-size"),
                           .keyword = call.text("keyword").value_or("")};
  options.size = size_option(call).value_or(options.size);
  options.two_letter_percent = *call.integer("two-letter");
  if (const auto square = call.text("picture-at"); square && !(options.picture_at = parse_square(*square)))
    refuse_value("picture-at", "a square such as r1c1", *square);
  prepare_arrowword(recipe, std::move(options), clued_supply(call, recipe.frame), call.text("picture").value_or(""));
}

}  // namespace gridwright::jobs
