#include "clues/clue_text.hpp"

#include <algorithm>
#include <numeric>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "model/markup.hpp"
#include "words/text_words.hpp"

namespace gridwright {
namespace {

constexpr auto kNowhere = std::string_view::npos;
constexpr std::string_view kDigits = "0123456789";

std::string with_plain_dashes(std::string_view text) {
  std::string plain(text);
  if (is_ascii(text)) return plain;
  for (const std::string_view dash : {"\u2010", "\u2011", "\u2013"}) plain = replace_all(plain, dash, "-");
  return replace_all(replace_all(plain, "\u00A0", " "), "’", "'");
}

std::string_view take_digits(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of(kDigits));
  text.remove_prefix(digits.size());
  return digits;
}

/// The 2 of "two words" or "2 wds."; 0 if the text says no such thing.
int word_count(std::string_view text) {
  constexpr std::string_view kNumbers[] = {"one", "two", "three", "four", "five", "six", "seven", "eight", "nine"};
  const std::vector<std::string_view> words = words_of(text, Joiners::Split);
  if (words.size() < 2 || (!words[1].starts_with("word") && !words[1].starts_with("wd"))) return 0;
  const auto* named = std::ranges::find(kNumbers, words[0]);
  if (named != std::end(kNumbers)) return static_cast<int>(named - kNumbers) + 1;
  return static_cast<int>(std::clamp<std::int64_t>(parse_integer(words[0]).value_or(0), 0, kMaxGridSide));
}

}  // namespace

std::string plain_text(std::string_view markup) {
  return markup.find_first_of("<&") == kNowhere ? std::string(markup) : from_markup(markup).plain();
}

std::size_t character_count(std::string_view text) {
  return is_ascii(text = trim(text)) ? text.size() : graphemes(text).size();
}

std::string comparable_text(std::string_view plain) {
  if (is_ascii(plain)) return collapse_space(ascii_lower(plain));
  const std::string small = with_plain_dashes(to_lower(plain));
  return collapse_space(replace_all(replace_all(replace_all(small, "“", "\""), "”", "\""), "‘", "'"));
}

bool says_something(std::string_view plain) {
  return !std::ranges::all_of(code_points(plain), is_space_or_punctuation);
}

std::string searchable_words(std::string_view plain) {
  const std::string folded = search_form(plain);
  std::string words;
  for (const std::string_view word : words_of(folded, Joiners::Split))
    words.append(words.empty() ? "" : " ").append(word);
  return words;
}

std::vector<std::string> split_categories(std::string_view text) {
  std::vector<std::string> names;
  while (!text.empty()) {
    const std::string_view name = text.substr(0, text.find_first_of("|;,"));
    if (!trim(name).empty()) names.push_back(collapse_space(name));
    text.remove_prefix(std::min(name.size() + 1, text.size()));
  }
  return names;
}

std::string one_category(std::string_view name) {
  std::vector<std::string> names = split_categories(name);
  if (names.size() != 1) throw Error("a category needs one name, with no comma, semicolon or bar in it");
  return std::move(names[0]);
}

int Enumeration::total() const { return std::accumulate(lengths.begin(), lengths.end(), 0); }

std::optional<Enumeration> parse_enumeration(std::string_view written) {
  const std::string plain = ascii_lower(with_plain_dashes(written));
  Enumeration enumeration;
  for (std::string_view text = trim(plain);;) {
    const std::string_view digits = take_digits(text);
    if (digits.empty() || digits.size() > 3) return std::nullopt;
    enumeration.lengths.push_back(static_cast<int>(*parse_integer(digits)));
    const std::string_view gap = text.substr(0, text.find_first_not_of(" ,-'.;/"));
    text.remove_prefix(gap.size());
    if (text.empty()) return enumeration;
    enumeration.words = word_count(text);
    if (!gap.empty() && (enumeration.words > 0 || text.starts_with("hyph") || text.starts_with("apos")))
      return enumeration;
    enumeration.breaks += gap == "-" || gap == "'" ? gap[0] : ',';
  }
}

std::optional<std::string> trailing_enumeration(std::string_view plain) {
  plain = trim(plain);
  const std::size_t open = plain.rfind('(');
  if (open == kNowhere || !plain.ends_with(')')) return std::nullopt;
  const std::string inside(plain.substr(open + 1, plain.size() - open - 2));
  return parse_enumeration(inside) ? std::optional(inside) : std::nullopt;
}

std::string spell_by(const Enumeration& enumeration, const std::vector<std::string>& cells) {
  if (enumeration.total() != std::ssize(cells)) return {};
  std::string spelling;
  std::size_t at = 0;
  for (std::size_t word = 0; word < enumeration.lengths.size(); ++word) {
    if (word > 0) spelling += enumeration.breaks[word - 1] == ',' ? ' ' : enumeration.breaks[word - 1];
    for (int left = enumeration.lengths[word]; left > 0; --left) spelling += cells[at++];
  }
  return spelling;
}

}  // namespace gridwright
