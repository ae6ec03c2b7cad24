#include "model/references.hpp"

#include <algorithm>

#include "base/language_data.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace gridwright {
namespace {

constexpr auto kNowhere = std::string_view::npos;
constexpr std::string_view kDigits = "0123456789";

/// Takes a hyphen or a space from the start, and says which; 0 if neither is there.
char take_joint(std::string_view& text) {
  if (text.empty()) return 0;
  std::string_view rest = text;
  const char32_t c = take_code_point(rest);
  const bool hyphen = c == U'-' || (c >= U'\u2010' && c <= U'\u2013');
  if (!hyphen && c != U' ' && c != U'\u00A0' && c != U'\u202F') return 0;
  text = rest;
  return hyphen ? '-' : ' ';
}

std::string_view first_word(std::string_view text) {
  std::string_view rest = text;
  for (std::string_view next = rest; !rest.empty(); rest = next) {
    const char32_t c = take_code_point(next);
    if (!is_letter_or_digit(c) && !is_accent(c)) break;
  }
  return text.substr(0, text.size() - rest.size());
}

/// The length of `phrase` if the text starts with it, in any case, as whole words; otherwise 0.
std::size_t starts_with_words(std::string_view text, const std::string& phrase, const Language& language) {
  const std::string_view start = text.substr(0, phrase.size());
  if (phrase.empty() || to_lower(start, language.tag) != to_lower(phrase, language.tag)) return 0;
  return first_word(text.substr(start.size())).empty() ? start.size() : 0;
}

/// Whether the text ends with "See ".
bool ends_with_see(std::string_view text, const Language& language) {
  if (text.ends_with("\u00A0")) text.remove_suffix(2);
  text = text.substr(0, text.find_last_not_of(' ') + 1);
  if (text.size() < language.see.size()) return false;
  const std::size_t start = text.size() - language.see.size();
  return starts_with_words(text.substr(start), language.see, language) > 0 &&
         (start == 0 || first_word(text.substr(start - 1, 1)).empty());
}

/// Reads the direction that is named straight after the reference's number.
void read_direction(Reference& reference, std::string_view plain, bool after_see, const Language& language) {
  std::string_view text = plain.substr(reference.at + reference.number.size());
  const bool hyphenated = take_joint(text) == '-';
  const std::string word = ascii_lower(first_word(text));
  for (const Axis axis : {Axis::Across, Axis::Down}) {
    const bool across = axis == Axis::Across;
    const std::string& name = across ? language.across : language.down;
    // "17a" and "23D" are references, but "3D" is a word.
    const bool joined = text.data() == plain.data() + reference.at + reference.number.size();
    const bool initial =
        word == (across ? "a" : "d") && (after_see || (joined && (reference.number.size() > 1 || text[0] != 'D')));
    const bool shortened = is_english(language) && (word == (across ? "ac" : "dn") || initial);
    const std::size_t size = shortened ? word.size() : starts_with_words(text, name, language);
    if (size == 0) continue;
    reference.axis = axis;
    reference.word = text.substr(0, size);
    reference.word_at = plain.size() - text.size();
    reference.certain = hyphenated || (shortened && !initial) || after_see || reference.word == name;
  }
}

/// How two numbers that may share a direction are joined: "17-, 23- and 45-Across", or "17 and 23 Across".
enum class Joining { None, Sure, Loose };

Joining joining(std::string_view between) {
  if (between == "/") return Joining::Sure;
  const bool hyphenated = take_joint(between) == '-';
  between = trim(between);
  const bool comma = between.starts_with(',');
  between = trim(between.substr(comma));
  const bool joins =
      between == "and" || between == "or" || between == "&" || between == "/" || (comma && between.empty());
  return !joins ? Joining::None : hyphenated ? Joining::Sure : Joining::Loose;
}

/// Whether nothing follows but a full stop or an enumeration.
bool is_end(std::string_view rest) {
  rest = trim(rest);
  return rest.empty() || rest == "." ||
         (rest.starts_with('(') && rest.find_first_not_of("(0123456789, -)") == kNowhere);
}

}  // namespace

std::vector<Reference> find_references(std::string_view plain, const Language& language) {
  constexpr std::size_t kMostDigits = 6;
  std::vector<Reference> references, waiting;
  std::size_t loose = 0;  // how many of those waiting come before a loose joining
  for (std::size_t end = 0, at = 0; (at = plain.find_first_of("0123456789?", at)) != kNowhere;) {
    const bool lost = plain[at] == '?';
    const std::size_t size = lost ? 1 : std::min(plain.find_first_not_of(kDigits, at), plain.size()) - at;
    Reference next{.number = std::string(plain.substr(at, size)), .at = at};
    at += size;
    // A question mark that ends a sentence is no number.
    if (size > kMostDigits || (lost && next.at > 0 && std::string_view(" (/").find(plain[next.at - 1]) == kNowhere))
      continue;
    const Joining joined = joining(plain.substr(end, next.at - end));
    if (joined == Joining::None) waiting.clear();
    if (joined != Joining::Sure) loose = waiting.size();
    end = at;
    const bool after_see = ends_with_see(plain.substr(0, next.at), language);
    read_direction(next, plain, after_see, language);
    if (!next.axis) {
      const bool alone = after_see && trim(plain.substr(0, next.at)).size() <= language.see.size() + 2;
      (alone && size <= 3 && is_end(plain.substr(at)) ? references : waiting).push_back(std::move(next));
      continue;
    }
    // Whoever writes "23-Across" writes "17- and", so in "Apollo 11 and 23-Across" the first number is prose.
    std::string_view joint = plain.substr(at);
    const bool hyphenated = take_joint(joint) == '-';
    for (std::size_t i = hyphenated ? loose : 0; i < waiting.size(); ++i) {
      if (i >= loose || waiting[i].number.size() <= 2)
        references.push_back({waiting[i].number, next.axis, next.certain, waiting[i].at});
    }
    references.push_back(std::move(next));
    waiting.clear();
    loose = 0;
  }
  return references;
}

bool only_refers(std::string_view plain, const Language& language) {
  plain = trim(plain);
  if (starts_with_words(plain, language.see, language) == 0) return false;
  const std::vector<Reference> references = find_references(plain, language);
  if (references.size() != 1) return false;
  const Reference& only = references[0];
  const std::size_t end = only.word.empty() ? only.at + only.number.size() : only.word_at + only.word.size();
  return only.at <= language.see.size() + 2 && is_end(plain.substr(end));
}

}  // namespace gridwright
