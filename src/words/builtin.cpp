#include "words/builtin.hpp"

#include <fmt/core.h>

#include <map>
#include <mutex>

#include "base/codes.hpp"
#include "base/language_data.hpp"
#include "base/strings.hpp"
#include "words/sorted_lines.hpp"
#include "words/text_words.hpp"

namespace gridwright {

std::string_view compiled_file(std::string_view tag, std::string_view name) {
  return language_file(tag, name, compiled_language_files());
}

const ListFile* compiled_list(std::string_view tag, std::string_view name) {
  static std::mutex mutex;
  static std::map<const char*, ListFile> opened;
  const std::string_view bytes = compiled_file(tag, name);
  if (bytes.empty()) return nullptr;
  const std::lock_guard lock(mutex);
  if (const auto found = opened.find(bytes.data()); found != opened.end()) return &found->second;
  return &opened.emplace(bytes.data(), ListFile::embedded(bytes, "the built-in list")).first->second;
}

bool has_builtin_list(const Language& language) { return !compiled_file(language.tag, "list.gwl").empty(); }

void require_builtin_list(const Language& language) {
  if (has_builtin_list(language)) return;
  throw Error({}, fmt::format("there is no built-in list of {} words; name one", language.name), Code::MissingWordList,
              "words");
}

const ListFile& builtin_list(const Language& language) {
  const ListFile* own = compiled_list(language.tag, "list.gwl");
  const ListFile* list = own ? own : compiled_list(english().tag, "list.gwl");
  if (!list) throw Error({}, "the built-in list is missing; name one", Code::MissingWordList, "words");
  return *list;
}

ListStack builtin_stack(const Language& language) {
  ListStack stack;
  stack.push(builtin_list(language));
  if (const ListFile* variety = compiled_list(language.tag, "variety.gwl")) stack.push(*variety);
  return stack;
}

WordList builtin_words(const Language& language, const WordPolicy& policy, Spellings spellings) {
  return usable_words(builtin_stack(language), Alphabet(language), policy, spellings);
}

bool is_other_spelling(std::string_view answer, const Language& language) {
  const ListFile* british = is_english(language) ? compiled_list("en-GB", "variety.gwl") : nullptr;
  const std::optional<ListedWord> word = british ? british->find(answer) : std::nullopt;
  if (!word) return false;
  // The layer raises British spellings, and lowers American ones.
  const std::optional<ListedWord> below = builtin_list().find(answer);
  const bool is_british = !below || word->marks.score > below->marks.score;
  return is_british != (compiled_list(language.tag, "variety.gwl") == british);
}

std::string in_variety(std::string_view text, const Language& language) {
  const std::string_view spellings = compiled_file(language.tag, "spellings.tsv");
  if (spellings.empty()) return std::string(text);
  std::string result;
  const char* copied = text.data();
  for (const std::string_view word : words_of(text, Joiners::Split)) {
    // A capital after the first word marks a name, such as Pearl Harbor.
    const bool is_first = word.data() == text.data();
    const std::string_view twin = value_in(spellings, is_first ? ascii_lower(word) : std::string(word));
    if (twin.empty() || twin[0] != ascii_lower(word)[0]) continue;
    result.append(copied, word.data() + 1).append(twin.substr(1));
    copied = word.data() + word.size();
  }
  return result.append(copied, text.data() + text.size());
}

const ListFile& draftable_words() {
  if (const ListFile* list = compiled_list(english().tag, "drafts.gwl")) return *list;
  throw Error("the list of words that have drafts is missing");
}

std::string_view builtin_notices() { return compiled_file(english().tag, "NOTICES"); }

}  // namespace gridwright
