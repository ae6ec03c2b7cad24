// The kinds that are made from a vocabulary list.
#include <fmt/core.h>

#include <algorithm>

#include "base/strings.hpp"
#include "cli/make/recipe.hpp"
#include "formats/registry.hpp"

namespace gridwright::cli {
namespace {

Outline outline_from(const Arguments& arguments) {
  Outline outline{size_option(arguments), arguments.text("--shape").value_or("")};
  const std::vector<std::string> names = shape_names();
  if (outline.shape.empty() || std::ranges::count(names, outline.shape) > 0) return outline;
  if (outline.shape.find_first_of("./") == std::string::npos)
    throw Error(fmt::format("there is no shape \"{}\": use {}, or a grid's file", outline.shape, join(names, ", ")));
  if (outline.size) throw Error("a shape from a file has a size of its own, so --size can't go with it");
  outline.drawn = shape_of(load_puzzle(outline.shape).document.puzzle.grid);
  return outline;
}

}  // namespace

void order_crisscross(const Arguments& arguments, Recipe& recipe) {
  recipe = with_settings(worksheet_recipe(), arguments);
  CrisscrossOptions options{.outline = outline_from(arguments), .islands = arguments.has("--islands")};
  options.vocabulary = read_input_words(arguments, recipe);
  prepare_crisscross(recipe, std::move(options));
}

void order_word_search(const Arguments& arguments, Recipe& recipe) {
  recipe = with_settings(worksheet_recipe(), arguments);
  WordSearchOptions options{.outline = outline_from(arguments),
                            .directions = parse_directions(arguments.text("--directions").value_or("all")),
                            .clues = arguments.has("--show-clues"),
                            .message = arguments.text("--message").value_or(""),
                            .filler = arguments.text("--filler").value_or("")};
  options.vocabulary = read_input_words(arguments, recipe);
  options.blocked = banned_words(arguments, options.vocabulary.language);
  prepare_word_search(recipe, std::move(options));
}

}  // namespace gridwright::cli
