#include "help/markdown.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <optional>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace gridwright::help {
namespace {

constexpr auto kNone = std::string_view::npos;

enum class Kind { Blank, Comment, Fence, Code, Heading, Row, Item, Prose };

struct Line {
  Kind kind = Kind::Blank;
  std::string_view text;
};

/// The length of the "- " or "12. " that starts a list's item, or 0.
std::size_t bullet_size(std::string_view text) {
  if (text.starts_with("- ") || text.starts_with("* ") || text.starts_with("+ ")) return 2;
  const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
  return digits > 0 && digits < 4 && text.substr(digits).starts_with(". ") ? digits + 2 : 0;
}

Kind kind_of(std::string_view text) {
  if (text.empty()) return Kind::Blank;
  const std::size_t level = text.find_first_not_of('#');
  if (level > 0 && level <= 6 && text[level] == ' ') return Kind::Heading;
  if (text[0] == '|') return Kind::Row;
  return bullet_size(text) > 0 ? Kind::Item : Kind::Prose;
}

std::vector<Line> classify(std::string_view markdown) {
  std::vector<Line> lines;
  std::string_view fence;
  bool in_comment = false;
  for (const std::string_view line : split_lines(markdown)) {
    const std::string_view text = trim(line);
    Kind kind = Kind::Fence;
    if (!fence.empty()) {
      const bool closes = text.starts_with(fence) && text.find_first_not_of(fence[0]) == kNone;
      if (closes) fence = {};
      kind = closes ? Kind::Fence : Kind::Code;
    } else if (in_comment || (text.starts_with("<!--") && (text.ends_with("-->") || text.find("-->") == kNone))) {
      in_comment = text.find("-->") == kNone;
      kind = Kind::Comment;
    } else if (text.starts_with("```") || text.starts_with("~~~")) {
      fence = text.substr(0, text.find_first_not_of(text[0]));
    } else {
      kind = kind_of(text);
    }
    lines.push_back({kind, line});
  }
  return lines;
}

enum class Style { Plain, Terminal };

/// Removes "[words](address)" from the start of `text`, and returns what stands for it.
std::optional<std::string> take_link(std::string_view& text, Style style) {
  constexpr std::size_t kLongestLink = 600;
  const bool is_picture = text.starts_with("![");
  if (!is_picture && !text.starts_with('[')) return std::nullopt;
  const std::string_view near = text.substr(1 + is_picture, kLongestLink);
  const std::size_t middle = near.find(']'), end = near.find(')', middle);
  if (end == kNone || near[middle + 1] != '(') return std::nullopt;
  text.remove_prefix(1 + is_picture + end + 1);
  std::string words = replace_all(near.substr(0, middle), "`", "");
  if (style == Style::Plain) return words;
  if (is_picture) return "(Picture: " + words + ")";
  const std::string_view address = near.substr(middle + 2, end - middle - 2);
  const std::string_view file = address.substr(0, address.find('#'));
  if (file.empty()) return words;
  if (!file.ends_with(".md") || file.find(':') != kNone) {
    return words == address ? words : words + " <" + std::string(address) + ">";
  }
  const std::string_view leaf = file.substr(file.rfind('/') + 1), name = leaf.substr(0, leaf.size() - 3);
  return ascii_lower(words) == name ? "[" + words + "]" : words + " [" + std::string(name) + "]";
}

/// Code keeps its backticks in a terminal, which has no other way to set it apart.
std::string inline_text(std::string_view text, Style style) {
  std::string result;
  while (!text.empty()) {
    if (const std::size_t close = text[0] == '`' ? text.find('`', 1) : kNone; close != kNone) {
      result += style == Style::Plain ? text.substr(1, close - 1) : text.substr(0, close + 1);
      text.remove_prefix(close + 1);
    } else if (text.starts_with("**")) {
      text.remove_prefix(2);
    } else if (const std::optional<std::string> link = take_link(text, style)) {
      result += *link;
    } else {
      const bool escapes = text.size() > 1 && text[0] == '\\' && std::string_view("\\`*_[]<>#|").find(text[1]) != kNone;
      result += text[escapes];
      text.remove_prefix(1 + escapes);
    }
  }
  return result;
}

std::string heading_of(std::string_view line) {
  const std::string_view text = trim(line);
  return inline_text(trim(text.substr(text.find(' '))), Style::Plain);
}

using Row = std::vector<std::string>;

/// None for the row of dashes under the headings.
Row cells_of(std::string_view line, Style style) {
  if (line.find_first_not_of("|-: \t") == kNone && line.find('-') != kNone) return {};
  const std::string_view text = trim(line).substr(1);
  Row cells;
  for (std::size_t start = 0, at = 0; start < text.size(); ++at) {
    if (at < text.size() && (text[at] != '|' || (at > 0 && text[at - 1] == '\\'))) continue;
    cells.push_back(inline_text(replace_all(trim(text.substr(start, at - start)), "\\|", "|"), style));
    start = at + 1;
  }
  return cells;
}

std::size_t width_of(std::string_view text) {
  return static_cast<std::size_t>(std::ranges::count_if(text, [](char c) { return (c & 0xC0) != 0x80; }));
}

/// A word longer than `width` gets a line of its own.
std::vector<std::string> wrap(std::string_view text, std::size_t width) {
  std::vector<std::string> lines;
  std::size_t used = 0;
  const std::string spaced = collapse_space(text);
  for (const std::string_view word : split(spaced, ' ')) {
    const std::size_t size = width_of(word);
    const bool fits = !lines.empty() && used + 1 + size <= width;
    (fits ? lines.back().append(" ") : lines.emplace_back()).append(word);
    used = fits ? used + 1 + size : size;
  }
  return lines;
}

/// Takes room from the widest columns first, and leaves each enough for its longest word.
std::vector<std::size_t> column_widths(const std::vector<Row>& rows, std::size_t room) {
  constexpr std::size_t kGap = 2;
  std::vector<std::size_t> widths(rows[0].size()), least(widths.size());
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < std::min(row.size(), widths.size()); ++i) {
      widths[i] = std::max(widths[i], std::min(width_of(row[i]), room));
      for (const std::string_view word : split(row[i], ' ')) least[i] = std::max(least[i], width_of(word));
    }
  }
  const auto capped = [&](std::size_t cap) {
    std::vector<std::size_t> result = widths;
    for (std::size_t i = 0; i < result.size(); ++i) result[i] = std::min(widths[i], std::max(cap, least[i])) + kGap;
    return result;
  };
  for (std::size_t cap = room;; --cap) {
    std::vector<std::size_t> result = capped(cap);
    if (cap <= 1 || std::accumulate(result.begin(), result.end(), std::size_t{0}) <= room + kGap) return result;
  }
}

void add_table(std::vector<Row> rows, std::size_t width, std::string& page) {
  constexpr std::size_t kMostColumns = 24;
  std::erase(rows, Row{});
  if (rows.empty()) return;
  if (rows[0].size() > kMostColumns) rows[0].resize(kMostColumns);
  const std::vector<std::size_t> widths = column_widths(rows, width - 2);
  Row rule;
  rule.reserve(widths.size());
  for (const std::size_t column : widths) rule.emplace_back(column - 2, '-');
  rows.insert(rows.begin() + 1, rule);
  for (const Row& row : rows) {
    std::vector<std::string> lines;
    std::size_t margin = 2;
    for (std::size_t i = 0; i < std::min(row.size(), widths.size()); margin += widths[i++]) {
      const std::vector<std::string> cell = wrap(row[i], widths[i] - 2);
      lines.resize(std::max(lines.size(), cell.size()));
      for (std::size_t n = 0; n < cell.size(); ++n) {
        const std::size_t used = width_of(lines[n]);
        if (!cell[n].empty()) lines[n].append(margin > used ? margin - used : 1, ' ').append(cell[n]);
      }
    }
    for (const std::string& line : lines) page.append(line) += '\n';
  }
}

void add_paragraph(std::string_view text, std::size_t indent, std::size_t width, std::string& page) {
  const std::size_t bullet = bullet_size(text), margin = std::min(indent, width / 2) + bullet;
  std::string lead = std::string(margin - bullet, ' ').append(text.substr(0, bullet));
  for (const std::string& line : wrap(inline_text(text.substr(bullet), Style::Terminal), width - margin)) {
    page.append(lead).append(line) += '\n';
    lead.assign(margin, ' ');
  }
}

}  // namespace

std::string anchor_of(std::string_view heading) {
  std::string anchor;
  for (const char32_t c : code_points(to_lower(trim(heading)))) {
    if (c == ' ') anchor += '-';
    if (c == '-' || c == '_' || is_letter_or_digit(c) || is_accent(c)) anchor += to_utf8(c);
  }
  return anchor;
}

std::vector<Section> sections_of(std::string_view markdown) {
  std::vector<Section> sections(1);
  std::map<std::string, int> uses;
  std::string prose;
  // A link may run over a line's end, so prose is read a paragraph at a time.
  const auto end_paragraph = [&] {
    sections.back().text.append(inline_text(prose, Style::Plain)) += ' ';
    prose.clear();
  };
  for (const auto& [kind, line] : classify(markdown)) {
    if (kind != Kind::Prose) end_paragraph();
    if (kind == Kind::Heading) {
      Section section{heading_of(line)};
      section.anchor = anchor_of(section.heading);
      if (const int earlier = uses[section.anchor]++) section.anchor += "-" + std::to_string(earlier);
      sections.push_back(std::move(section));
    } else if (kind == Kind::Row) {
      sections.back().text += join(cells_of(line, Style::Plain), " ");
    } else if (kind == Kind::Code) {
      sections.back().text += line;
    } else if (kind == Kind::Item || kind == Kind::Prose) {
      prose.append(trim(line).substr(bullet_size(trim(line)))) += ' ';
    }
  }
  end_paragraph();
  for (Section& section : sections) section.text = collapse_space(section.text);
  if (sections[0].text.empty()) sections.erase(sections.begin());
  return sections;
}

std::string without_comments(std::string_view markdown) {
  std::string kept;
  for (const auto& [kind, line] : classify(markdown)) kept.append(kind == Kind::Comment ? "" : line) += '\n';
  return kept;
}

std::string for_terminal(std::string_view markdown, std::size_t width) {
  constexpr std::size_t kNarrowest = 30, kWidest = 200;
  width = std::clamp(width, kNarrowest, kWidest);
  const std::vector<Line> lines = classify(markdown);
  std::string page;
  for (auto at = lines.begin(); at != lines.end();) {
    const auto& [kind, line] = *at++;
    if (kind == Kind::Heading) {
      const std::string heading = heading_of(line);
      page.append(heading).append("\n").append(width_of(heading), trim(line)[1] == ' ' ? '=' : '-') += '\n';
    } else if (kind == Kind::Code) {
      page.append(line.empty() ? "" : "    ").append(line) += '\n';
    } else if (kind == Kind::Row) {
      std::vector<Row> rows{cells_of(line, Style::Terminal)};
      for (; at != lines.end() && at->kind == Kind::Row; ++at) rows.push_back(cells_of(at->text, Style::Terminal));
      add_table(std::move(rows), width, page);
    } else if (kind == Kind::Item || kind == Kind::Prose) {
      std::string text(trim(line));
      for (; at != lines.end() && at->kind == Kind::Prose; ++at) text.append(" ").append(trim(at->text));
      add_paragraph(text, line.find_first_not_of(" \t"), width, page);
    } else if (kind == Kind::Blank && !page.empty() && !page.ends_with("\n\n")) {
      page += '\n';
    }
  }
  return without_controls(page);
}

std::string without_controls(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const char32_t c = take_code_point(text);
    if (c == '\r' && text.starts_with('\n')) continue;
    safe += (c < ' ' && c != '\n' && c != '\t') || (c >= 0x7F && c < 0xA0) ? "?" : to_utf8(c);
  }
  return safe;
}

}  // namespace gridwright::help
