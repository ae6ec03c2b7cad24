#include <fmt/core.h>

#include <algorithm>

#include "base/strings.hpp"
#include "formats/exolve/exolve.hpp"
#include "formats/support/html.hpp"

namespace gridwright::formats::exolve {
namespace {

constexpr auto kNone = std::string_view::npos;
constexpr std::size_t kLongestEnumeration = 200;

bool is_ascii_letter(char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }

std::size_t count_leading(std::string_view text, bool (*belongs)(char)) {
  return static_cast<std::size_t>(std::ranges::find_if_not(text, belongs) - text.begin());
}

/// The length of a number with its direction, if any.
std::size_t part_length(std::string_view text) {
  const std::size_t digits = count_leading(text, is_digit),
                    letters = count_leading(text.substr(digits), is_ascii_letter);
  const bool has_direction =
      is_one_of(ascii_lower(text.substr(digits, letters)), {"a", "d", "ac", "dn", "across", "down"});
  return digits == 0 ? 0 : digits + (has_direction ? letters : 0);
}

/// What is inside the brackets that open at `at`, if they hold an enumeration.
std::optional<std::string_view> enumeration_at(std::string_view text, std::size_t at) {
  const std::size_t close = text.substr(at, kLongestEnumeration).find(')');
  if (close == kNone || !is_enumeration(text.substr(at + 1, close - 1))) return std::nullopt;
  return text.substr(at + 1, close - 1);
}

std::string escaped(char c) { return fmt::format("&#{};", int{c}); }

std::string clue_html(const RichText& text) {
  const std::string html = to_exolve_html(text);
  std::string safe;
  for (std::size_t i = 0; i < html.size(); ++i) {
    const std::string_view rest = std::string_view(html).substr(i);
    const bool misleads = (rest[0] == '(' && enumeration_at(html, i)) || rest.starts_with("[]") ||
                          rest.starts_with("~{") || (i == 0 && label_length("1 " + html) > 1);
    safe += misleads ? escaped(html[i]) : std::string(1, html[i]);
  }
  return safe;
}

/// Removes the "_ _ _ [3 blanks]" that asks Exolve for a place to jot letters.
bool take_blanks(std::string_view& text) {
  if (!text.starts_with('_')) return false;
  text.remove_prefix(std::min(text.find_first_not_of("_ "), text.size()));
  if (text.starts_with('[') && contains(text, " blanks]")) text = trim(text.substr(text.find(']') + 1));
  return true;
}

}  // namespace

std::optional<Pos> cell_named(std::string_view name, int height) {
  const auto at = [&](std::string_view row, std::string_view col) -> std::optional<Pos> {
    const std::int64_t up = parse_integer(row).value_or(0), along = parse_integer(col).value_or(0);
    if (up < 1 || along < 1 || up > 9999 || along > 9999) return std::nullopt;
    return Pos{height - static_cast<int>(up), static_cast<int>(along) - 1};
  };
  if (name.size() < 2 || name[0] < 'a' || name[0] > 'z') return std::nullopt;
  const std::size_t second = name.find(name[0] == 'r' ? 'c' : 'r', 1);
  if (second == kNone) return at(name.substr(1), std::to_string(name[0] - 'a' + 1));
  if (name[0] == 'r') return at(name.substr(1, second - 1), name.substr(second + 1));
  return name[0] == 'c' ? at(name.substr(second + 1), name.substr(1, second - 1)) : std::nullopt;
}

std::string name_of_cell(Pos pos, int height) { return fmt::format("r{}c{}", height - pos.row, pos.col + 1); }

bool is_enumeration(std::string_view text) {
  if (text.size() + 2 > kLongestEnumeration || text.find_first_of("()<>&#[") != kNone || trim(text) != text)
    return false;
  if (text == "?" || text.ends_with(" words") || text.ends_with(" letters")) return true;
  // A year in brackets is part of the clue.
  const std::size_t digits = count_leading(text, is_digit);
  return digits > 0 && digits < 4 && text.find_first_not_of("0123456789,-'’. ") == kNone;
}

std::size_t label_length(std::string_view line) {
  std::size_t length = part_length(line);
  while (length > 0) {
    std::string_view rest = trim(line.substr(length));
    const std::size_t separator =
        rest.starts_with("and ") ? 3 : rest.starts_with(',') || rest.starts_with('/') || rest.starts_with('&');
    rest = trim(rest.substr(separator));
    if (separator == 0 || part_length(rest) == 0) break;
    length = static_cast<std::size_t>(rest.data() - line.data()) + part_length(rest);
  }
  return length;
}

Clue parse_clue(std::string_view body) {
  Clue clue;
  const std::size_t mark = body.find("[]");
  std::size_t text_end = std::min(mark, body.size()), rest_start = mark == kNone ? body.size() : mark + 2;
  for (std::size_t at = body.find('('); at < text_end; at = body.find('(', at + 1)) {
    const std::optional<std::string_view> inside = enumeration_at(body, at);
    const std::size_t after = at + inside.value_or("").size() + 2;
    // Where [] ends the clue, only brackets just before it are the enumeration.
    if (!inside || (mark != kNone && !trim(body.substr(after, mark - after)).empty())) continue;
    if (*inside != "?") clue.enumeration = *inside;
    text_end = at;
    if (mark == kNone) rest_start = after;
  }
  std::string_view rest = trim(body.substr(rest_start));
  const bool has_blanks = take_blanks(rest);
  if (rest.starts_with('[') && contains(rest, "]")) {
    clue.answer = replace_all(parse_html(rest.substr(1, rest.find(']') - 1)).text.plain(), "\n", " ");
    rest.remove_prefix(rest.find(']') + 1);
  }
  // ~{ and }~ mark the definition.
  const std::string_view source = body.substr(0, text_end);
  const Markup text =
      parse_html(contains(source, "~{") ? replace_all(replace_all(source, "~{", ""), "}~", "") : source);
  const Markup explanation = parse_html(rest);
  clue.text = text.text;
  clue.explanation = explanation.text;
  if (!text.complete || !explanation.complete || has_blanks || contains(source, "~{")) {
    clue.extras.push_back({kName, std::string(kMarkupExtra), std::string(trim(body))});
  }
  return clue;
}

std::string clue_body(const Clue& clue) {
  if (const std::string* kept = find_extra(clue.extras, kName, kMarkupExtra); kept && !contains(*kept, "\n")) {
    const Clue same = parse_clue(*kept);
    if (std::tie(same.text, same.enumeration, same.answer, same.explanation) ==
        std::tie(clue.text, clue.enumeration, clue.answer, clue.explanation)) {
      return *kept;
    }
  }
  std::string body = clue_html(clue.text), annotation = clue_html(clue.explanation);
  if (clue.enumeration) body += fmt::format(" ({})", *clue.enumeration);
  if (annotation.starts_with('[') || annotation.starts_with('_'))
    annotation = escaped(annotation[0]) + annotation.substr(1);
  if (!clue.answer.empty()) {
    annotation = fmt::format("[{}] {}", replace_all(clue_html(RichText(clue.answer)), "]", escaped(']')), annotation);
  }
  if (!annotation.empty()) body += (clue.enumeration ? " " : " [] ") + annotation;
  return std::string(trim(body));
}

std::string to_exolve_html(const RichText& text) {
  std::string html = to_html(text);
  // A puzzle is pasted into a JavaScript template string, in which ` and \ and ${ are special.
  for (const char special : {'#', '`', '\\'}) html = replace_all(html, {&special, 1}, escaped(special));
  return replace_all(replace_all(html, "${", "$" + escaped('{')), "exolve-", "exolve" + escaped('-'));
}

}  // namespace gridwright::formats::exolve
