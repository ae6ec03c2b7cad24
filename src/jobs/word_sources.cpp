#include "jobs/word_sources.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/strings.hpp"
#include "check/rule_set.hpp"
#include "clues/clue_text.hpp"

namespace gridwright::jobs {

int read_rating(std::string_view key, const std::string& value, const ListInfo& info) {
  if (const std::optional<int> rating = parse_rating(value, info)) return *rating;
  refuse_value(key, fmt::format("1 to {}, or {}", kRatings, join(info.rating_names, ", ")), value);
}

Parameters text_parameters() {
  return {text("language", "NAME", "The words' language, by tag or name (default: English)").such_as(language_names),
          kAlphabet, kEncoding};
}

TextOptions text_options(const Call& call) {
  TextOptions options{.encoding = call.text("encoding").value_or("")};
  if (const auto name = call.text("language")) {
    const Language* language = find_language(*name);
    if (!language)
      throw Error(fmt::format("there is no language \"{}\"; `gridwright help languages` lists them", *name));
    options.language = *language;
  }
  if (const auto letters = call.text("alphabet")) {
    options.language.name = "custom";
    options.language.letters = split_letters(*letters);
    options.language.folds.clear();
    options.language.accented_letters.clear();
  }
  return options;
}

ReadOptions reading_options(const Call& call) {
  return {call.has("language") ? std::optional(text_options(call).language) : std::nullopt,
          call.text("encoding").value_or("")};
}

ListStack open_stack(const Call& call, const std::vector<std::string>& paths, const TextOptions& options) {
  Diagnostics warnings;
  ListStack stack = gridwright::open_stack(paths, options, warnings);
  call.warn(warnings);
  return stack;
}

std::vector<std::string> chosen_lists(const Call& call, const Document& document) {
  return call.has("words") ? call.all("words") : lists_for(document);
}

Parameters policy_parameters() {
  return {rating("level", "Use no word rated above this: children, general, adult, offensive, or 1 to 4"),
          flag("unvalidated", "Also use words that are not validated yet")};
}

WordPolicy read_policy(const Call& call, const ListInfo& info) {
  WordPolicy policy{.unvalidated = call.has("unvalidated")};
  if (const auto level = call.text("level")) policy.level = read_rating("level", *level, info);
  return policy;
}

WordList load_words(const Call& call, const std::vector<std::string>& paths, const Language& language, Take take,
                    Spellings spellings, std::optional<int> usual_level) {
  const TextOptions options{language, call.text("encoding").value_or("")};
  const auto policy = [&](const ListInfo& info) {
    if (take == Take::All) return WordPolicy{kRatings, true};
    if (take == Take::Chosen) {
      const std::optional<int> level = call.has("level") ? parse_rating(*call.text("level"), info) : usual_level;
      return WordPolicy{level ? std::max(*level, kGeneralRating) : level};
    }
    WordPolicy asked = read_policy(call, info);
    asked.level = asked.level ? asked.level : usual_level;
    return asked;
  };
  // With no level to obey, text is quicker to read straight in.
  if (std::ranges::all_of(paths, is_plain_text_list) && policy({}).level.value_or(kRatings) == kRatings) {
    Diagnostics warnings;
    WordList words = load_plain_text_lists(paths, options, warnings);
    call.warn(warnings);
    return words;
  }
  const ListStack stack = open_stack(call, paths, options);
  WordList words = usable_words(stack, Alphabet(language), policy(stack.info()), spellings);
  if (words.size() > 0) return words;
  throw Error(
      {stack.layers().back().name()},
      "the list has no word that may be used here; are they unvalidated, above the level, or in another language?");
}

Parameters finder_parameters() {
  return {input("pool", "POOL", "A clue pool (default: the one that the puzzle links to)").repeatable(),
          text("category", "NAME", "Take only pools' clues of this category; earlier ones are preferred").repeatable(),
          choice("difficulty", "easy|medium|hard", "Prefer the starter pool's clues of this difficulty"),
          integer("max-clue-length", 1, kMaxClueBytes, "Take no clue of more characters"),
          flag("no-starter", "Don't fall back on the starter pool"),
          flag("no-drafts", "Don't fall back on drafts from WordNet")};
}

ClueCriteria read_clue_criteria(const Call& call) {
  return {split_categories(join(call.all("category"), ",")),
          call.integer("max-clue-length").value_or(0),
          !call.has("no-starter"),
          !call.has("no-drafts"),
          call.has("level") ? parse_rating(*call.text("level"), {}) : std::nullopt,
          call.choice<Difficulty>("difficulty")};
}

std::vector<Pool> chosen_pools(const Call& call, const Document& document) {
  return open_pools(call.has("pool") ? call.all("pool") : pools_for(document), document.puzzle.language);
}

ClueFinder make_finder(const Call& call, const Document& document) {
  ClueCriteria criteria = read_clue_criteria(call);
  criteria.level = level_for(document, criteria.level);
  return ClueFinder(spelling_language(document.puzzle), std::move(criteria), chosen_pools(call, document));
}

}  // namespace gridwright::jobs
