#include "words/text_words.hpp"

#include "base/interruption.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace gridwright {
namespace {

bool is_in_word(char32_t c) {
  if (c < 0x80) return is_digit(static_cast<char>(c)) || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z');
  return is_letter_or_digit(c) || is_accent(c);
}

bool joins(char32_t c, Joiners joiners) {
  if (c == U'\'' || c == U'’') return joiners != Joiners::Split;
  return (c == U'-' || c == U'\u2010' || c == U'\u2011') && joiners == Joiners::Keep;
}

}  // namespace

std::vector<std::string_view> words_of(std::string_view text, Joiners joiners) {
  std::vector<std::string_view> words;
  const char *start = nullptr, *end = nullptr;
  while (!text.empty()) {
    const char* const here = text.data();
    const char32_t c = take_code_point(text);
    if (is_in_word(c)) {
      if (!start) start = here;
      end = text.data();
    } else if (start && (here != end || !joins(c, joiners))) {
      words.emplace_back(start, end);
      start = nullptr;
      if (words.size() % 4096 == 0) interruption_point();
    }
  }
  if (start) words.emplace_back(start, end);
  return words;
}

std::string search_form(std::string_view text) {
  if (is_ascii(text)) return ascii_lower(text);
  std::string plain;
  // Going by way of capitals makes ß and ss alike.
  for (const char32_t c : code_points(to_nfkd(to_lower(to_upper(text))))) {
    if (!is_accent(c)) plain += to_utf8(c == U'’' ? U'\'' : c == U'ς' ? U'σ' : c);
  }
  return plain;
}

}  // namespace gridwright
