#include "cli/lists.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "base/strings.hpp"
#include "clues/clue_text.hpp"
#include "clues/starter.hpp"
#include "model/links.hpp"
#include "words/list_text.hpp"
#include "words/mapped_file.hpp"
#include "words/scored_text.hpp"

namespace gridwright::cli {
namespace {

bool names_pool(const std::string& path) { return path == kStarterName || is_pool_file(file_head(path)); }

bool is_plain_text(const std::string& path) {
  if (path == kBuiltinName || path == kStarterName) return false;
  const std::string head = file_head(path);
  return !is_pool_file(head) && !is_list_file(head) && head.find(kMarksHeading) == std::string::npos;
}

ListFile answers_of(const Pool& pool) {
  const Language* language = find_language(pool.info().language);
  ListBuilder list({.title = pool.info().title, .language = language ? *language : english()});
  pool.for_each_answer({}, 0, [&](std::string_view answer) { list.add(answer, {}); });
  return {list.bytes(), pool.name()};
}

}  // namespace

ListStack open_stack(const std::vector<std::string>& paths, const TextOptions& options) {
  Diagnostics warnings;
  if (paths.empty()) return open_lists({}, options, warnings);
  ListStack stack;
  for (const std::string& path : paths) {
    if (names_pool(path)) {
      stack.push(answers_of(open_pool(path)));
    } else {
      const ListStack opened = open_lists({path}, options, warnings);
      for (const ListFile& layer : opened.layers()) stack.push(layer);
    }
  }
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
  if (std::ranges::all_of(paths, is_plain_text)) {
    if (read_policy(arguments, {}).level.value_or(kRatings) < kRatings) {
      warn({{{display_name(paths.back())}, "a text list has no ratings, so --level keeps nothing out"}});
    }
    for (const std::string& path : paths) {
      LoadedWords loaded = load_word_list(path, options.language, options.encoding);
      warn(loaded.warnings);
      words.override_with(std::move(loaded.words));
    }
    return words;
  }
  const ListStack stack = open_stack(paths, options);
  words = usable_words(stack, Alphabet(options.language), read_policy(arguments, stack.info()));
  if (words.size() > 0) return words;
  throw Error({stack.layers().back().name()},
              "the list has no word that may be used here; does it need --unvalidated, --level or --language?");
}

Pool open_pool(const std::string& path) { return path == kStarterName ? starter_pool() : Pool::open(path); }

std::vector<Pool> open_pools(const std::vector<std::string>& paths) {
  std::vector<Pool> pools;
  pools.reserve(paths.size());
  for (const std::string& path : paths) pools.push_back(open_pool(path));
  return pools;
}

Options finder_options() {
  return {{"--pool", "POOL", "A clue pool (default: the one that the puzzle links to)", true},
          {"--category", "NAME", "Take only pools' clues of this category; earlier ones are preferred", true},
          {"--max-clue-length", "N", "Take no clue of more characters"},
          {"--no-starter", "", "Don't fall back on the starter pool"},
          {"--no-drafts", "", "Don't fall back on drafts from WordNet"}};
}

ClueFinder make_finder(const Arguments& arguments, const Document& document) {
  std::vector<std::string> paths = arguments.all("--pool");
  const std::optional<std::string> linked = linked_clue_pool(document);
  if (std::error_code ignored; paths.empty() && linked && std::filesystem::exists(*linked, ignored)) paths = {*linked};
  const ClueWishes wishes{split_categories(join(arguments.all("--category"), ",")),
                          static_cast<int>(arguments.integer("--max-clue-length", 1, kMaxClueBytes).value_or(0)),
                          !arguments.has("--no-starter"), !arguments.has("--no-drafts")};
  return ClueFinder(document.puzzle.language, wishes, open_pools(paths));
}

}  // namespace gridwright::cli
