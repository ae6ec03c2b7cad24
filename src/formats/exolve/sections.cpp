#include <algorithm>

#include "base/strings.hpp"
#include "formats/exolve/exolve.hpp"

namespace gridwright::formats::exolve {
namespace {

constexpr std::string_view kPrefix = "exolve-";

/// Where `word` starts a line or a script's string, or follows a tag.
std::size_t find_leading(std::string_view text, std::string_view word) {
  for (std::size_t at = 0; (at = text.find(word, at)) != std::string_view::npos; ++at) {
    const std::size_t before = at == 0 ? std::string_view::npos : text.find_last_not_of(" \t\u00A0", at - 1);
    if (before == std::string_view::npos || contains("\r\n`>", text.substr(before, 1))) return at;
  }
  return std::string_view::npos;
}

/// Exolve needs no exolve-begin, and another format's clue may mention one.
bool has_puzzle(std::string_view text) {
  const auto has = [&](std::string_view name) { return find_leading(text, name) != std::string_view::npos; };
  if (!has("exolve-begin")) return has("exolve-width:") && has("exolve-height:") && has("exolve-grid");
  return has("exolve-width:") || has("exolve-title:") || has("exolve-id:") || has("exolve-grid");
}

std::string_view without_comment(std::string_view line) {
  // A puzzle that was copied from a page is indented with no-break spaces.
  while ((line = trim(line)).starts_with("\u00A0")) line.remove_prefix(2);
  for (std::size_t at = 0; (at = line.find('#', at)) != std::string_view::npos; ++at) {
    const bool stands_alone = (at == 0 || is_space(line[at - 1])) && (at + 1 == line.size() || is_space(line[at + 1]));
    if (stands_alone) return trim(line.substr(0, at));
  }
  return line;
}

Lines::const_iterator find_line(Lines::const_iterator first, const Lines& lines, std::string_view word) {
  return std::find_if(first, lines.end(),
                      [&](const Line& line) { return find_leading(line.text, word) != std::string_view::npos; });
}

}  // namespace

// The puzzle may be anywhere in a web page.
bool recognises(std::string_view bytes) { return has_puzzle(bytes) || has_puzzle(text_head(bytes, 1 << 16)); }

std::vector<Section> split_sections(const Lines& lines, Diagnostics& warnings) {
  auto first = find_line(lines.begin(), lines, "exolve-begin");
  if (first == lines.end()) first = find_line(lines.begin(), lines, kPrefix);
  const bool in_script = std::any_of(lines.begin(), first + (first != lines.end()),
                                     [](const Line& line) { return contains(line.text, "`"); });
  std::vector<Section> sections;
  for (auto at = first; at != lines.end(); ++at) {
    std::string_view text = without_comment(at == first ? at->text.substr(find_leading(at->text, kPrefix)) : at->text);
    const std::size_t quote = in_script ? text.find('`') : std::string_view::npos;
    const bool ends_script = quote != std::string_view::npos && (quote == 0 || text[quote - 1] != '\\');
    if (ends_script) text = trim(text.substr(0, quote));
    const bool is_end = text.starts_with("exolve-end");
    if (text.starts_with(kPrefix) && !is_end && !text.starts_with("exolve-begin")) {
      const std::size_t end = std::min(text.find_first_of(": \t"), text.size());
      const std::string_view rest = trim(text.substr(end));
      sections.push_back({ascii_lower(text.substr(kPrefix.size(), end - kPrefix.size())),
                          {at->number, trim(rest.substr(rest.starts_with(':')))}});
    } else if (!text.empty() && !text.starts_with(kPrefix) && !sections.empty()) {
      sections.back().body.push_back({at->number, text});
    }
    if (!is_end && !ends_script) continue;
    if (const auto next = find_line(at + 1, lines, "exolve-begin"); next != lines.end())
      warnings.push_back({next->place(), "another puzzle starts here, and only the first was read"});
    return sections;
  }
  throw Error(lines.empty() ? Location{} : lines.back().place(), "the file is cut short: it has no exolve-end");
}

}  // namespace gridwright::formats::exolve
