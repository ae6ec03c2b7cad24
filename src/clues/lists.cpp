#include "clues/lists.hpp"

#include <algorithm>
#include <filesystem>

#include "base/mapped_file.hpp"
#include "clues/starter.hpp"
#include "model/links.hpp"
#include "model/spelling.hpp"
#include "words/builtin.hpp"
#include "words/list_text.hpp"
#include "words/scored_text.hpp"

namespace gridwright {
namespace {

bool names_pool(const std::string& path) { return path == kStarterName || is_pool_file(file_head(path)); }

ListFile answers_of(const Pool& pool) {
  const Language* language = find_language(pool.info().language);
  ListBuilder list({.title = pool.info().title, .language = language ? *language : english()});
  pool.for_each_answer({}, 0, [&](std::string_view answer) { list.add(answer, {}); });
  return {list.bytes(), pool.name()};
}

std::vector<std::string> linked_or(const std::optional<std::string>& linked, const std::vector<std::string>& usual) {
  std::error_code ignored;
  return linked && std::filesystem::exists(*linked, ignored) ? std::vector{*linked} : usual;
}

ListFile starter_answers(const Language& language) {
  const Language& own = builtin_list(language).info().language;
  ListBuilder list({.title = "Gridwright starter pool", .language = own});
  for_each_starter_clue(own, [&](const StarterClue& clue) { list.add(clue.answer, {}); });
  return {list.bytes(), "the starter pool"};
}

}  // namespace

Pool open_pool(const std::string& path, const Language& language) {
  return path == kStarterName ? starter_pool(language) : Pool::open(path);
}

std::vector<Pool> open_pools(const std::vector<std::string>& paths, const Language& language) {
  std::vector<Pool> pools;
  pools.reserve(paths.size());
  for (const std::string& path : paths) pools.push_back(open_pool(path, language));
  return pools;
}

ListStack open_stack(const std::vector<std::string>& paths, const TextOptions& options, Diagnostics& warnings) {
  if (paths.empty()) return open_lists({}, options, warnings);
  ListStack stack;
  for (const std::string& path : paths) {
    if (names_pool(path)) {
      stack.push(path == kStarterName ? starter_answers(options.language) : answers_of(Pool::open(path)));
    } else {
      const ListStack opened = open_lists({path}, options, warnings);
      for (const ListFile& layer : opened.layers()) stack.push(layer);
    }
  }
  return stack;
}

bool is_plain_text_list(const std::string& path) {
  if (path == kBuiltinName || path == kStarterName) return false;
  const std::string head = file_head(path);
  return !is_pool_file(head) && !is_list_file(head) && head.find(kMarksHeading) == std::string::npos;
}

WordList load_plain_text_lists(const std::vector<std::string>& paths, const TextOptions& options,
                               Diagnostics& warnings) {
  WordList words;
  for (const std::string& path : paths) {
    LoadedWords loaded = load_word_list(path, options.language, options.encoding);
    warnings.insert(warnings.end(), loaded.warnings.begin(), loaded.warnings.end());
    words.override_with(std::move(loaded.words));
  }
  return words;
}

bool is_for_class(const Document& document) {
  return std::ranges::count(document.settings.print.sheets, "worksheet") > 0;
}

std::optional<int> level_for(const Document& document, std::optional<int> asked) {
  return asked || !is_for_class(document) ? asked : kChildrenRating;
}

std::vector<std::string> lists_for(const Document& document, const std::vector<std::string>& usual) {
  return linked_or(linked_word_list(document), usual);
}

void spell_from_linked_list(Document& document, const Puzzle& before) {
  const std::vector<std::string> paths = lists_for(document);
  if (paths.empty() || document.puzzle.grid == before.grid) return;
  Diagnostics ignored;
  spell_entries(document.puzzle, before, open_stack(paths, {document.puzzle.language}, ignored));
}

std::vector<std::string> pools_for(const Document& document, const std::vector<std::string>& usual) {
  return linked_or(linked_clue_pool(document), usual);
}

}  // namespace gridwright
