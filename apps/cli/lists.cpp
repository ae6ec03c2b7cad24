#include "cli/lists.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/strings.hpp"
#include "clues/clue_text.hpp"

namespace gridwright::cli {

ListStack open_stack(const std::vector<std::string>& paths, const TextOptions& options) {
  Diagnostics warnings;
  ListStack stack = gridwright::open_stack(paths, options, warnings);
  warn(warnings);
  return stack;
}

Options policy_options() {
  return {{"--level", "RATING", "Use no word rated above this: children, general, adult, offensive, or 1 to 4"},
          {"--unvalidated", "", "Also use words that are not validated yet"}};
}

int read_rating(const std::string& option, const std::string& value, const ListInfo& info) {
  if (const std::optional<int> rating = parse_rating(value, info)) return *rating;
  throw Error(
      fmt::format("{} takes 1 to {}, or {}, not \"{}\"", option, kRatings, join(info.rating_names, ", "), value));
}

WordPolicy read_policy(const Arguments& arguments, const ListInfo& info) {
  WordPolicy policy{.unvalidated = arguments.has("--unvalidated")};
  if (const auto level = arguments.text("--level")) policy.level = read_rating("--level", *level, info);
  return policy;
}

WordList load_fill_words(const std::vector<std::string>& paths, const TextOptions& options,
                         const Arguments& arguments) {
  WordList words;
  // Text has no ratings to obey, and is quicker to read straight in.
  if (std::ranges::all_of(paths, is_plain_text_list)) {
    if (read_policy(arguments, {}).level.value_or(kRatings) < kRatings) {
      warn({{{display_name(paths.back())}, "a text list has no ratings, so --level keeps nothing out"}});
    }
    Diagnostics warnings;
    words = load_plain_text_lists(paths, options, warnings);
    warn(warnings);
    return words;
  }
  const ListStack stack = open_stack(paths, options);
  words = usable_words(stack, Alphabet(options.language), read_policy(arguments, stack.info()));
  if (words.size() > 0) return words;
  throw Error({stack.layers().back().name()},
              "the list has no word that may be used here; does it need --unvalidated, --level or --language?");
}

Options finder_options() {
  return {{"--pool", "POOL", "A clue pool (default: the one that the puzzle links to)", true},
          {"--category", "NAME", "Take only pools' clues of this category; earlier ones are preferred", true},
          {"--max-clue-length", "N", "Take no clue of more characters"},
          {"--no-starter", "", "Don't fall back on the starter pool"},
          {"--no-drafts", "", "Don't fall back on drafts from WordNet"}};
}

ClueWishes read_clue_wishes(const Arguments& arguments) {
  return {split_categories(join(arguments.all("--category"), ",")),
          static_cast<int>(arguments.integer("--max-clue-length", 1, kMaxClueBytes).value_or(0)),
          !arguments.has("--no-starter"), !arguments.has("--no-drafts")};
}

std::vector<Pool> chosen_pools(const Arguments& arguments, const Document& document) {
  return open_pools(arguments.has("--pool") ? arguments.all("--pool") : pools_for(document));
}

ClueFinder make_finder(const Arguments& arguments, const Document& document) {
  return ClueFinder(document.puzzle.language, read_clue_wishes(arguments), chosen_pools(arguments, document));
}

}  // namespace gridwright::cli
