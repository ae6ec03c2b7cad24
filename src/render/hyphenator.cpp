#include "render/hyphenator.hpp"

#include <glib.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "base/folders.hpp"

namespace gridwright::render {
namespace {

constexpr std::size_t kShortest = 5, kLongest = 100;

/// "sv" is served by hyph_sv.dic or hyph_sv_SE.dic, and "en-GB" by any English one if it has none of its own.
std::string find_dictionary(std::string tag) {
  std::ranges::replace(tag, '-', '_');
  const std::string language = tag == "no" ? "nb" : tag.substr(0, tag.find('_'));
  std::vector<std::string> found;
  std::error_code error;
  for (const auto& file : std::filesystem::directory_iterator(kHyphenationFolder, error)) {
    const std::string name = file.path().filename();
    if (name == "hyph_" + tag + ".dic") return file.path();
    if (name == "hyph_" + language + ".dic" || name.starts_with("hyph_" + language + "_")) found.push_back(file.path());
  }
  return found.empty() ? "" : std::ranges::min(found);
}

/// For each character, an odd digit if a hyphen may follow it.
std::string hyphen_marks(HyphenDict* dictionary, std::string_view word) {
  std::string marks(word.size() + 5, '0');
  char** replacements = nullptr;
  int *positions = nullptr, *cuts = nullptr;
  const int failed = hnj_hyphen_hyphenate3(dictionary, std::string(word).c_str(), static_cast<int>(word.size()),
                                           marks.data(), nullptr, &replacements, &positions, &cuts, 2, 2, 2, 2);
  for (std::size_t i = 0; replacements && i < word.size(); ++i) {
    if (replacements[i]) marks[i] = '0';  // it would change the spelling
    std::free(replacements[i]);
  }
  std::free(static_cast<void*>(replacements));
  std::free(positions);
  std::free(cuts);
  return failed ? "" : marks;
}

}  // namespace

HyphenDict* Hyphenator::dictionary_for(const std::string& language) {
  const auto [entry, added] = dictionaries_.try_emplace(language);
  if (const std::string path = added ? find_dictionary(language) : ""; !path.empty()) {
    entry->second.reset(hnj_hyphen_load(path.c_str()));
  }
  return entry->second.get();
}

std::vector<std::size_t> Hyphenator::points(std::string_view word, const std::string& language) {
  if (word.size() < kShortest || word.size() > kLongest) return {};
  const std::string whole(word);
  if (!g_utf8_validate(whole.c_str(), -1, nullptr)) return {};
  // The first run of letters, in lower case, and where each of them ends.
  std::string letters;
  std::vector<std::size_t> ends;
  for (const char* at = whole.c_str(); *at; at = g_utf8_next_char(at)) {
    const gunichar c = g_utf8_get_char(at);
    if (!g_unichar_isalpha(c) && !ends.empty()) break;
    if (!g_unichar_isalpha(c)) continue;
    char bytes[6];
    letters.append(bytes, g_unichar_to_utf8(g_unichar_tolower(c), bytes));
    ends.push_back(g_utf8_next_char(at) - whole.c_str());
  }
  HyphenDict* dictionary = ends.size() < kShortest ? nullptr : dictionary_for(language);
  if (!dictionary) return {};
  if (!dictionary->utf8) {
    const Handle<char, g_free> encoded(
        g_convert(letters.c_str(), -1, dictionary->cset, "UTF-8", nullptr, nullptr, nullptr));
    if (!encoded) return {};
    letters = encoded.get();
  }
  const std::string marks = hyphen_marks(dictionary, letters);
  std::vector<std::size_t> offsets;
  for (std::size_t i = 1; i + 2 < ends.size() && i < marks.size(); ++i) {
    if (marks[i] & 1) offsets.push_back(ends[i]);
  }
  return offsets;
}

}  // namespace gridwright::render
