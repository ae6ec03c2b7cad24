#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/strings.hpp"
#include "formats/xd/xd.hpp"

namespace gridwright::formats::xd {
namespace {

bool is_clue(std::string_view line) {
  const std::size_t length = clue_name_length(line);
  return length > 0 && line.substr(length).starts_with(". ") && contains(line, " ~");
}

bool is_known_header(std::string_view line) {
  const std::string key = contains(line, ":") ? ascii_lower(trim(line.substr(0, line.find(':')))) : "";
  return is_one_of(key, {"title", "author", "editor", "copyright", "date", "rebus", "special"});
}

std::string heading_of(std::string_view line) {
  line = trim(line);
  return line.starts_with("## ") ? ascii_lower(trim(line.substr(3))) : "";
}

Sections split_by_headings(const Lines& lines, Extras& extras) {
  Sections sections;
  std::vector<std::pair<std::string_view, Lines>> unknown;
  const std::map<std::string, Lines*> known{{"metadata", &sections.metadata}, {"grid", &sections.grid},
                                            {"clues", &sections.clues},       {"notes", &sections.notes},
                                            {"design", &sections.design},     {"start", &sections.start}};
  Lines* current = &sections.metadata;
  bool in_comment = false;
  for (const Line& line : lines) {
    if (in_comment || trim(line.text).starts_with("<!--")) {
      in_comment = !contains(line.text, "-->");
    } else if (const std::string heading = heading_of(line.text); heading.empty()) {
      current->push_back(line);
    } else {
      current = known.contains(heading) ? known.at(heading)
                                        : &unknown.emplace_back(trim(trim(line.text).substr(3)), Lines{}).second;
    }
  }
  for (const auto& [title, text] : unknown)
    extras.push_back({kName, fmt::format("{}{}", kSection, title), join_lines(text)});
  return sections;
}

// The format asks for two blank lines between sections, but files have one, or three, so the lines decide.
Sections split_by_order(const Lines& lines) {
  const auto is_blank = [](const Line& line) { return trim(line.text).empty(); };
  auto at = std::ranges::find_if_not(lines, is_blank);
  const auto take_paragraph = [&](Lines& into) {
    const auto end = std::find_if(at, lines.end(), is_blank);
    into.insert(into.end(), at, end);
    at = std::find_if_not(end, lines.end(), is_blank);
  };
  const auto starts_headers = [&] {
    return std::any_of(at, std::find_if(at, lines.end(), is_blank),
                       [](const Line& line) { return is_known_header(line.text) || contains(line.text, ": "); });
  };
  Sections sections;
  while (starts_headers() && !is_clue(trim(at->text))) take_paragraph(sections.metadata);
  if (at != lines.end() && !is_clue(trim(at->text))) take_paragraph(sections.grid);
  const auto starts_clues = [&] {
    const bool after_wide_gap = !sections.clues.empty() && at->number - sections.clues.back().number > 2;
    return after_wide_gap ? is_clue(trim(at->text)) : clue_name_length(trim(at->text)) > 0;
  };
  while (at != lines.end() && starts_clues()) take_paragraph(sections.clues);
  sections.notes.assign(at, lines.end());
  // Clues among the notes mean that a stray blank line has cut the grid or the clues in two.
  if (const auto stray = std::ranges::find_if(sections.notes, is_clue, &Line::text); stray != sections.notes.end()) {
    throw Error(at->place(),
                fmt::format("{} comes after a blank line and before more clues, but is no clue", in_quotes(at->text)));
  }
  return sections;
}

}  // namespace

std::size_t clue_name_length(std::string_view line) {
  if (line.size() < 2 || (line[0] != 'A' && line[0] != 'D') || !is_digit(line[1])) return 0;
  return std::min(line.find_first_not_of("0123456789", 1), line.size());
}

// A text grid with a slip must not be taken for xd, so this asks for something that only xd has.
bool recognises(std::string_view bytes) {
  const std::string head = text_head(bytes, 1 << 14);
  if (!contains(head, ":") && !contains(head, " ")) return false;
  return std::ranges::any_of(split_lines(head), [](std::string_view line) {
    return is_known_header(line) || is_one_of(heading_of(line), {"metadata", "grid", "clues"}) || is_clue(trim(line));
  });
}

Sections split_sections(const Lines& lines, Extras& extras) {
  const bool has_headings = std::ranges::any_of(
      lines, [](const Line& line) { return is_one_of(heading_of(line.text), {"grid", "metadata"}); });
  return has_headings ? split_by_headings(lines, extras) : split_by_order(lines);
}

}  // namespace gridwright::formats::xd
