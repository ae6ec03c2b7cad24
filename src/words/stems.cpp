#include "words/stems.hpp"

#include <libstemmer.h>

#include <memory>
#include <new>

#include "base/unicode.hpp"

namespace gridwright {
namespace {

/// Null for a language that Snowball lacks. A stemmer serves one thread.
sb_stemmer* stemmer_for(std::string_view language) {
  thread_local std::string current;
  thread_local std::unique_ptr<sb_stemmer, decltype(&sb_stemmer_delete)> stemmer(nullptr, sb_stemmer_delete);
  if (current != language) {
    current = language;
    stemmer.reset(sb_stemmer_new(current.c_str(), "UTF_8"));
  }
  return stemmer.get();
}

// Snowball leaves these endings on short English words, but knows how to take off -ED.
void as_past_tense(std::string& word) {
  constexpr std::size_t kShortestStem = 3;
  for (const std::string_view ending : {"ers", "est", "er"}) {
    if (!word.ends_with(ending) || word.size() < kShortestStem + ending.size()) continue;
    word.replace(word.size() - ending.size(), ending.size(), "ed");
    return;
  }
}

}  // namespace

std::string stem_of(std::string_view word, std::string_view language_tag) {
  const std::string_view language = language_tag.substr(0, language_tag.find('-'));
  std::string text = to_lower(word, language_tag);
  sb_stemmer* stemmer = stemmer_for(language);
  if (!stemmer) return text;
  if (language == "en") as_past_tense(text);
  const sb_symbol* stem =
      sb_stemmer_stem(stemmer, reinterpret_cast<const sb_symbol*>(text.data()), static_cast<int>(text.size()));
  if (!stem) throw std::bad_alloc();
  return {stem, stem + sb_stemmer_length(stemmer)};
}

}  // namespace gridwright
