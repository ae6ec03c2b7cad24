// The kinds whose grids are designed, and then filled from a word list.
#include <algorithm>

#include "base/strings.hpp"
#include "generate/recipes/filled_recipes.hpp"
#include "jobs/make/kinds.hpp"

namespace gridwright::jobs {
namespace {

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

EarlierPuzzles avoided_puzzles(const Call& call) {
  EarlierPuzzles earlier;
  for (const Source& source : list_sources(call.all("avoid"))) {
    interruption_point();
    const Bytes bytes = read_file(source.path);
    if (source.found && !is_puzzle(bytes)) continue;
    Diagnostics warnings;
    if (const std::optional<Document> document = read_solved_puzzle(bytes, source, reading_options(call), warnings))
      earlier.add(document->puzzle);
    call.warn(warnings);
  }
  return earlier;
}

}  // namespace

WordSources sources_for(const Call& call, const Document& frame) {
  WordSources sources{.min_score = call.integer("min-score"),
                      .banned = [&](const Language& language) { return banned_words(call, language); },
                      .clued = !call.has("no-clues"),
                      .pools = [&] { return chosen_pools(call, frame); },
                      .criteria = read_clue_criteria(call),
                      .avoided = avoided_puzzles(call)};
  if (const std::vector<std::string> lists = chosen_lists(call, frame); !lists.empty()) {
    sources.policy.level = sources.criteria.level;
    sources.own_words = [&call, lists](const Language& language, std::optional<int> level) {
      return load_words(call, lists, language, Take::AsRequested, Spellings::Keep, level);
    };
  } else {
    sources.policy = read_policy(call, {});
  }
  return sources;
}

void order_crossword(const Call& call, Recipe& recipe) {
  recipe = with_settings(filled_recipe(), call);
  CrosswordOptions options{.theme = theme_entries(call, recipe), .empty = call.has("empty")};
  options.style = call.choice<design::GridStyle>("style").value_or(usual_style(recipe.frame.puzzle.language));
  options.size = size_option(call).value_or(usual_size(options.style));
  options.symmetry = choose_symmetry(call, recipe.frame, usual_symmetry(options.style));
  if (const auto entries = call.text("entries")) options.entries = parse_entry_range(*entries);
  if (call.has("blank")) {
    if (!options.theme.empty()) throw Error({}, "leaves no place for theme entries", Code::BadValue, "blank");
    Made blank{blank_crossword(recipe, options.style, options.size).puzzle};
    recipe.maker = [blank](const MakeRun&) { return blank; };
    return;
  }
  WordSources sources = sources_for(call, recipe.frame);
  if (const auto name = call.text("topic")) {
    const Vocabulary topic = take_topic(recipe, *name, spelling_language(recipe.frame.puzzle.language, options.style));
    sources.preferred.assign(topic.words.begin(), topic.words.end());
  }
  prepare_crossword(recipe, std::move(options), sources);
}

void order_codeword(const Call& call, Recipe& recipe) {
  const Document frame = with_settings({}, call).frame;
  const WordSources sources = sources_for(call, frame);
  recipe = with_settings(codeword_recipe(sources), call);
  CodewordOptions options{.symmetry = choose_symmetry(call, recipe.frame, Symmetry::HalfTurn)};
  options.size = size_option(call).value_or(options.size);
  options.starters = *call.integer("starters");
  prepare_codeword(recipe, std::move(options), sources);
}

void order_arrowword(const Call& call, Recipe& recipe) {
  recipe = with_settings(filled_recipe(), call);
  ArrowwordOptions options{.bent_arrows = !call.has("no-bent-arrows"),
                           .double_clues = !call.has("no-double-clues"),
                           .picture = size_option(call, "picture-size"),
                           .keyword = call.text("keyword").value_or("")};
  options.size = size_option(call).value_or(options.size);
  options.two_letter_percent = *call.integer("two-letter");
  if (const auto cell = call.text("picture-at"); cell && !(options.picture_at = parse_cell(*cell)))
    refuse_value("picture-at", "a square such as r1c1", *cell);
  prepare_arrowword(recipe, std::move(options), sources_for(call, recipe.frame), call.text("picture").value_or(""));
}

}  // namespace gridwright::jobs
