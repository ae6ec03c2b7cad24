#include <algorithm>

#include "base/strings.hpp"
#include "formats/exolve/exolve.hpp"
#include "formats/support/html.hpp"

namespace gridwright::formats::exolve {
namespace {

constexpr std::string_view kDigits = "0123456789";

bool take_word(std::string_view& text, std::string_view word) {
  if (ascii_lower(text.substr(0, word.size())) != word) return false;
  text.remove_prefix(word.size());
  return true;
}

/// Removes any start of "across", "down", "back" or "up", or "dn".
std::optional<Axis> take_direction(std::string_view& text) {
  const std::string start = ascii_lower(text.substr(0, 8));
  const std::string word = start.substr(0, start.find_first_not_of("abcdefghijklmnopqrstuvwxyz"));
  const auto abridges = [&](std::string_view whole) { return !word.empty() && whole.starts_with(word); };
  const bool across = abridges("across") || abridges("back");
  if (!across && !abridges("down") && !abridges("up") && word != "dn") return std::nullopt;
  text.remove_prefix(word.size());
  return across ? Axis::Across : Axis::Down;
}

std::optional<LabelPart> take_part(std::string_view& text, bool is_later) {
  std::string_view rest = trim(text);
  LabelPart part{.axis = take_direction(rest)};
  if (rest.starts_with('[') && contains(rest, "]")) {
    part.label = parse_html(rest.substr(1, rest.find(']') - 1)).text.plain();
    part.is_bracketed = true;
    rest.remove_prefix(rest.find(']') + 1);
  } else {
    part.label = rest.substr(0, rest.find_first_not_of(kDigits));
    if (part.label.empty() || part.label[0] == '0') return std::nullopt;
    rest.remove_prefix(part.label.size());
  }
  if (!part.axis) part.axis = take_direction(rest);
  // Newspapers put "1, 5 down Clue".
  for (const std::string_view word : {" across", " ac", " down", " dn"}) {
    if (!is_later || part.axis || !rest.starts_with(word) || rest.size() < word.size() + 2) continue;
    const char gap = rest[word.size()], next = rest[word.size() + 1];
    if (gap != ',' && !(gap == ' ' && (is_digit(next) || (next >= 'A' && next <= 'Z')))) continue;
    part.axis = word[1] == 'a' ? Axis::Across : Axis::Down;
    rest.remove_prefix(word.size());
  }
  text = rest;
  return part;
}

}  // namespace

std::vector<LabelPart> take_label(std::string_view& line) {
  std::vector<LabelPart> parts;
  std::string_view rest = line;
  while (std::optional<LabelPart> part = take_part(rest, !parts.empty())) {
    parts.push_back(std::move(*part));
    line = rest;
    rest = trim(rest);
    if (take_word(rest, ",")) continue;
    const bool joined = take_word(rest, "and") || take_word(rest, "&amp;") || take_word(rest, "&#038;") ||
                        take_word(rest, "&") || take_word(rest, "/");
    if (!joined || trim(rest).find_first_of(kDigits) != 0) break;
  }
  return parts;
}

std::size_t label_length(std::string_view line) {
  std::string_view rest = line;
  return take_label(rest).empty() ? 0 : static_cast<std::size_t>(rest.data() - line.data());
}

}  // namespace gridwright::formats::exolve
