// Text becomes a table.
#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "base/codes.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/support/html.hpp"
#include "generate/vocabulary/steps.hpp"

namespace gridwright::vocabulary {
namespace {

struct TextLine {
  int number = 0;
  std::string text;
  bool had_marker = false;
};
using TextLines = std::vector<TextLine>;

/// Where two start at one place, the earlier is meant.
constexpr std::string_view kSeparators[] = {"\t", "---", " -- ", " - ", "–", "—",  "::", "=>", "->", "→",  "=",
                                            "|",  ":",   "：",   ";",   ",", "，", "- ", " -", "  ", " / "};
/// These part a line that lacks the list's usual one.
constexpr std::string_view kSureSeparators[] = {"\t", " -- ", " - ", " – ", " — ", " = ", ": "};

/// Outside brackets.
std::size_t find_separator(std::string_view line, std::string_view separator) {
  int depth = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (depth == 0 && line.substr(at).starts_with(separator)) return at;
    depth = std::max(0, depth + (line[at] == '(' || line[at] == '[') - (line[at] == ')' || line[at] == ']'));
  }
  return depth > 0 ? line.find(separator) : kNowhere;
}

/// Obeys the lines such as "#separator:tab" that start Anki's exports, and blanks them.
void take_anki_headers(std::vector<std::string>& lines, ListTable& table, std::string& separator, bool& has_html) {
  constexpr std::pair<std::string_view, std::string_view> kNames[] = {{"tab", "\t"}, {"comma", ","}, {"semicolon", ";"},
                                                                      {"pipe", "|"}, {"colon", ":"}, {"space", " "}};
  for (std::string& line : lines) {
    const std::size_t colon = line.find(':');
    if (!line.starts_with('#') || colon == kNowhere) break;
    const std::string key = ascii_lower(line.substr(1, colon - 1)), value = line.substr(colon + 1);
    if (const std::int64_t column = parse_integer(value).value_or(0);
        key.ends_with(" column") && column > 0 && column < 64) {
      table.columns.resize(std::max(table.columns.size(), static_cast<std::size_t>(column)));
      table.columns[column - 1].holds = "Anki's " + key.substr(0, key.find(' ')) + "s";
    } else if (key == "columns") {
      const std::vector<std::string> names = split_row(value, guess_separator(value));
      table.columns.resize(std::max(table.columns.size(), names.size()));
      for (std::size_t at = 0; at < names.size(); ++at) table.columns[at].heading = names[at];
    } else if (key == "separator" && separator.empty()) {
      separator = value;
      for (const auto& [name, character] : kNames) {
        if (ascii_lower(trim(value)) == name) separator = character;
      }
    } else if (key == "html") {
      has_html = trim(value) != "false";
    } else if (key == "deck") {
      table.title = trim(value);
    } else if (!is_among(key, " separator tags notetype ") && key != "if matches") {
      break;
    }
    line.clear();
  }
}

std::string without_card_markup(std::string cell, bool has_html) {
  for (std::size_t at = 0; (at = cell.find("[sound:", at)) != kNowhere;) {
    const std::size_t end = cell.find(']', at);
    cell.erase(at, end == kNowhere ? end : end + 1 - at);
  }
  const auto has = [&](std::string_view sign) { return cell.find(sign) != kNowhere; };
  const bool is_html =
      has("</") || has("<br") || has("<img") || has("&nbsp;") || has("&amp;") || has("&quot;") || has("&#");
  return has_html && is_html ? formats::parse_html(cell).text.plain() : cell;
}

/// "Name: ______", with whatever follows.
bool is_name_line(std::string_view line) {
  const std::size_t end = std::min(line.find_first_of(":_. "), line.size());
  const std::string_view rest = line.substr(std::min(line.find_first_not_of(": ", end), line.size()));
  return (rest.starts_with("__") || rest.starts_with("....") || (rest.empty() && line.ends_with(':'))) &&
         is_among(
             to_lower(line.substr(0, end)),
             " name date class period score nom prénom classe nombre fecha datum klasse naam nome data namn navn имя ");
}

/// Blanks rules, fences and name lines, and parts the cells of Markdown's tables with tabs. Returns whether it is
/// mostly such tables, in which case the text around them becomes headings.
bool take_layout(std::vector<std::string>& lines, ListTable& table) {
  const auto is_row = [](const std::string& line) { return trim(line).starts_with('|'); };
  const auto rows = std::ranges::count_if(lines, is_row);
  const bool is_table =
      rows > 1 && 3 * rows > std::ranges::count_if(lines, [](const std::string& line) { return !trim(line).empty(); });
  int number = 0;
  for (std::string& line : lines) {
    ++number;
    if (is_name_line(trim(line))) table.passed_over.push_back({number, {std::exchange(line, {})}});
    if (line.starts_with("```") || line.find_first_not_of("|-:=_* \t") == kNowhere) line.clear();
    line = replace_all(line, "**", "");
    if (is_table && is_row(line)) {
      line = replace_all(replace_all(trim(line).substr(1), "|", "\t"), "\\\t", "|");
    } else if (is_table && !line.empty() && !line.starts_with('#')) {
      line = "# " + collapse_space(line);
    }
  }
  return is_table;
}

bool is_remark(std::string_view line) {
  return line.starts_with("# ") || line.starts_with("##") || line.starts_with("//");
}

/// "1. because    6. thought" is two lines, if no number comes twice.
void unfold_columns(TextLines& lines) {
  TextLines unfolded;
  std::set<std::string> numbers;
  for (const TextLine& line : lines) {
    const std::string_view text = line.text;
    std::size_t start = 0;
    for (std::size_t at = 0; is_digit(text[0]) && at < text.size(); ++at) {
      if (!is_digit(text[at]) || (at > 0 && !is_space(text[at - 1]))) continue;
      if (without_marker(text.substr(at)).size() == text.size() - at) continue;
      if (!numbers.emplace(text.substr(at, text.find_first_of(".)", at) - at)).second) return;
      if (at > 0) unfolded.push_back({line.number, std::string(trim(text.substr(start, at - start)))});
      start = at;
    }
    unfolded.push_back({line.number, std::string(text.substr(start))});
  }
  if (2 * unfolded.size() >= 3 * lines.size()) lines = std::move(unfolded);
}

/// Quizlet can put all its cards on one line, with semicolons between.
void unfold_cards(TextLines& lines) {
  if (lines.size() != 1) return;
  TextLines cards;
  for (const std::string_view card : split(lines[0].text, ';')) {
    if (!trim(card).empty()) cards.push_back({lines[0].number, std::string(trim(card))});
  }
  const auto is_card = [](const TextLine& card) { return card.text.find_first_of(",\t-:=") != kNowhere; };
  if (cards.size() < 2 || !is_card(cards[0]) || share_of(cards, is_card) < 0.7) return;
  lines.clear();
  for (TextLine& card : cards) {
    if (is_card(card)) {
      lines.push_back(std::move(card));
    } else {
      lines.back().text += "; " + card.text;
    }
  }
}

void take_markers(TextLines& lines) {
  const auto has_marker = [](const TextLine& line) { return without_marker(line.text, true) != line.text; };
  const bool is_marked = share_of(lines, has_marker) > 0.5;
  std::int64_t last = 0;
  const auto counts_on = [&](const TextLine& line) {
    const std::size_t space = std::min(line.text.find(' '), line.text.size());
    const std::int64_t before = std::exchange(last, parse_integer(line.text.substr(0, space)).value_or(0));
    const std::string_view rest = trim(std::string_view(line.text).substr(space));
    return last > 0 && last - 1 == before && script_of(rest.substr(0, 3)) != Script::None && !rest.starts_with("x ");
  };
  const bool is_counted = share_of(lines, counts_on) > 0.6;
  for (TextLine& line : lines) {
    std::string_view rest = without_marker(line.text, is_marked);
    // Word's second bullet is a letter o.
    if (is_marked && rest.starts_with("o\t")) rest = trim(rest.substr(1));
    if (is_counted && !rest.empty() && is_digit(rest[0]))
      rest = trim(rest.substr(std::min(rest.find(' '), rest.size())));
    line.had_marker = rest.size() < line.text.size();
    line.text = std::string(rest);
  }
}

/// The lines that show how the list is parted: a sample, with quoted cells emptied, even those of several lines.
std::vector<std::string> sample_of(const TextLines& lines) {
  constexpr std::size_t kLines = 400, kLinesInCell = 30;
  std::vector<std::string> sample;
  const auto is_open = [](const std::string& text) { return std::ranges::count(text, '"') % 2 == 1; };
  for (std::size_t at = 0; at < lines.size() && sample.size() < kLines; ++at) {
    if (is_remark(lines[at].text)) continue;
    std::string whole = lines[at].text;
    std::size_t end = at;
    while (is_open(whole) && end + 1 < std::min(lines.size(), at + kLinesInCell)) whole += lines[++end].text;
    if (is_open(whole)) {
      sample.push_back(lines[at].text);
      continue;
    }
    at = end;
    bool is_quoted = false;
    for (char& c : whole) c = (is_quoted ^= c == '"') && c != '\t' ? 'x' : c;
    sample.push_back(std::move(whole));
  }
  return sample;
}

struct Separator {
  std::string text;
  /// It parts every cell, as in a spreadsheet's export, and not only the answer from the clue.
  bool parts_all = false;
};

/// Of those that nearly every line has, the one that comes first.
Separator usual_separator(const std::vector<std::string>& sample) {
  const auto share_with = [&](std::string_view separator) {
    return share_of(sample, [&](const std::string& line) { return find_separator(line, separator) != kNowhere; });
  };
  if (share_with("\t") >= 0.5) return {"\t", true};
  std::vector<double> shares, votes(std::size(kSeparators));
  for (const std::string_view separator : kSeparators) shares.push_back(share_with(separator));
  const double most = std::ranges::max(shares);
  if (most < 0.5) return {};
  for (const std::string& line : sample) {
    std::vector<std::size_t> places;
    for (std::size_t index = 0; index < shares.size(); ++index) {
      const std::string_view separator = kSeparators[index];
      std::size_t at = shares[index] >= 0.85 * most ? find_separator(line, separator) : kNowhere;
      // These also come inside an answer, or pad it, so they count only if there is no other.
      const bool is_weak = at != kNowhere && (line.substr(at, 2) == ", " || separator == "  " || separator == " / ");
      places.push_back(is_weak ? at + line.size() : at);
    }
    const auto first = std::ranges::min_element(places);
    if (*first != kNowhere) ++votes[first - places.begin()];
  }
  const std::string best(kSeparators[std::ranges::max_element(votes) - votes.begin()]);
  // People put a space after a comma, and spreadsheets don't.
  const auto is_typed = [&](const std::string& line) {
    const std::size_t at = line.find(best);
    return at != kNowhere && line.substr(at + 1, 1) == " " && line.substr(at + 1, 2) != " x";
  };
  const bool has_header = std::ranges::count_if(split_row(sample[0], best[0]), [](const std::string& cell) {
                            return heading_of(cell) != Heading::Unknown && count_words(cell) < 3;
                          }) > 2;
  return {best, best == "|" || best == "\t" ||
                    ((best == "," || best == ";") && (has_header || share_of(sample, is_typed) < 0.5))};
}

/// Where the answer ends in a line with no separator: at its phonetics, its part of speech, a count or another script.
std::size_t natural_break(std::string_view line) {
  const bool is_latin = script_of(line) == Script::Latin;
  for (std::string_view rest = line; !rest.empty();) {
    const std::size_t at = line.size() - rest.size();
    const Script script = script_of(take_code_point(rest));
    if (at == 0) continue;
    if (script != Script::None && (script == Script::Latin) != is_latin) return at;
    if (line[at - 1] != ' ') continue;
    const std::string_view word = line.substr(at, line.find(' ', at) - at);
    const bool is_last = at + word.size() == line.size();
    if (is_last ? parse_number(word).has_value()
                : word.starts_with('[') || content_of(word) == Content::Phonetics ||
                      (word.find_first_of(".(") != kNowhere &&
                       content_of(word.substr(0, word.find('.'))) == Content::Grammar))
      return at;
  }
  return kNowhere;
}

TableRow parted(const TextLine& line, std::size_t at, std::size_t gap) {
  if (at == kNowhere) return {line.number, {line.text}};
  return {line.number, {line.text.substr(0, at), line.text.substr(at + gap)}};
}

TableRow typed_row(const TextLine& line, std::string_view usual) {
  if (const std::size_t at = usual.empty() ? kNowhere : find_separator(line.text, usual); at != kNowhere) {
    if (usual != "  ") return parted(line, at, usual.size());
    TableRow row{line.number, split_row(replace_all(line.text, usual, "\t"), '\t')};
    std::erase(row.cells, "");
    return row;
  }
  std::pair<std::size_t, std::size_t> first{kNowhere, 0};
  for (const std::string_view other : kSureSeparators)
    first = std::min(first, {find_separator(line.text, other), other.size()});
  return parted(line, first.first, first.second);
}

/// "cat, dog, guinea pig" is a row of words, and not a word and its clue.
bool take_run_of_words(const TextLines& lines, char separator, ListTable& table) {
  std::vector<TableRow> words;
  for (const TextLine& line : lines) {
    const std::vector<std::string> cells = split_row(line.text, separator);
    const bool is_title = &line == &lines.front() && cells.size() == 1;
    if (is_title || is_remark(line.text)) {
      words.push_back({line.number, {is_title ? "# " + line.text : line.text}});
      continue;
    }
    if (cells.size() < 3 && (words.size() < 3 || &line != &lines.back())) return false;
    for (const std::string& cell : cells) {
      if (count_words(cell) > 3 || cell.find(':') != kNowhere || content_of(cell) == Content::Numbers) return false;
      words.push_back({line.number, {cell}});
    }
  }
  table.rows = std::move(words);
  return true;
}

/// For lines with no separator. Returns false if each is just an answer.
bool take_unparted(const TextLines& lines, ListTable& table) {
  TextLines items = lines;
  std::erase_if(items, [](const TextLine& line) { return is_remark(line.text); });
  if (items.size() < 2) return false;
  const auto part_each = [&](const auto& place) {
    for (const TextLine& line : lines)
      table.rows.push_back(parted(line, is_remark(line.text) ? kNowhere : place(line.text), 0));
    return true;
  };
  if (share_of(items, [](const TextLine& line) { return natural_break(line.text) != kNowhere; }) >= 0.7)
    return part_each(natural_break);

  // Each answer may have its clue on the line below.
  const auto alternates = [&](const TextLine& line) {
    return (count_words(line.text) > 3) == ((&items.back() - &line) % 2 == 0);
  };
  if (items.size() >= 4 && share_of(items, alternates) >= 0.85) {
    if (items.size() % 2 == 1) table.rows.push_back({items[0].number, {"# " + items[0].text}});
    for (std::size_t at = items.size() % 2; at < items.size(); at += 2)
      table.rows.push_back({items[at].number, {items[at].text, items[at + 1].text}});
    return true;
  }

  const auto first_space = [](const std::string& text) { return text.find(' '); };
  const auto is_name = [](const TextLine& line) {
    return starts_with_capital(line.text.substr(line.text.rfind(' ') + 1));
  };
  const auto may_have_clue = [&](const TextLine& line) {
    return count_words(line.text) > 1 && !is_article(line.text.substr(0, line.text.find_first_of(" '")));
  };
  const auto starts_clue = [](const TextLine& line) {
    return starts_with_capital(line.text.substr(line.text.find(' ') + 1));
  };
  const auto is_long = [](const TextLine& line) { return count_words(line.text) > 4; };
  if (share_of(items, is_long) < 0.5 && (share_of(items, may_have_clue) < 0.9 || share_of(items, is_name) > 0.7))
    return false;
  if (share_of(items, starts_clue) >= 0.8) return part_each(first_space);
  const TextLine& example = items[items.size() / 2];
  table.doubt = {
      {"", example.number},
      fmt::format("\"{}\" could be an answer and its clue, with the separator \"space\", or one answer, with \"none\"",
                  example.text),
      Code::Ambiguous,
      "separator"};
  return false;
}

void take_typed(const TextLines& lines, std::string_view separator, ListTable& table) {
  const bool is_marked = share_of(lines, [](const TextLine& line) { return line.had_marker; }) > 0.6;
  bool has_begun = false;
  for (const TextLine& line : lines) {
    TableRow row = typed_row(line, separator);
    // "Unit 3: Weather", above lines of another pattern, is a title.
    const bool stands_out = &line == &lines.front() && lines.size() > 2 && row.cells.size() > 1 && separator != ":" &&
                            line.text.starts_with(row.cells[0] + ": ") && count_words(row.cells[0]) > 1;
    has_begun |= line.had_marker;
    if (is_remark(line.text)) {
      row.cells = {line.text};
    } else if (stands_out || (is_marked && !line.had_marker && (!has_begun || row.cells.size() == 1))) {
      row.cells = {"# " + line.text};
    }
    table.rows.push_back(std::move(row));
  }
}

}  // namespace

ListTable split_text(std::string_view text, const ListOptions& options) {
  ListTable table;
  if (static_cast<std::size_t>(std::ranges::count_if(text, [](char c) { return c == '\n' || c == '\r'; })) >
      20 * kMostRows)
    throw Error(fmt::format("the list is over the limit of {} lines", kMostRows));
  std::vector<std::string> whole;
  for (const std::string_view line : split_lines(text))
    whole.push_back(replace_all(replace_all(line, "\u00A0", " "), "\u3000", " "));
  const std::string& asked = options.separator;
  Separator separator{asked == "tab" || asked == "\\t" ? "\t" : asked == "space" ? " " : asked};
  bool has_html = true;
  take_anki_headers(whole, table, separator.text, has_html);
  if (take_layout(whole, table) && (asked.empty() || asked == "|")) separator.text = "\t";

  TextLines lines;
  for (std::size_t at = 0; at < whole.size(); ++at) {
    if (!trim(whole[at]).empty()) lines.push_back({static_cast<int>(at) + 1, std::string(trim(whole[at]))});
  }
  const std::size_t count = lines.size();
  unfold_columns(lines);
  if (separator.text != ";") unfold_cards(lines);
  const bool is_unfolded = lines.size() != count;
  take_markers(lines);
  const std::vector<std::string> sample = sample_of(lines);
  const bool is_named = !separator.text.empty();
  if (is_named) {
    separator.parts_all = separator.text.size() == 1 && std::string_view("\t,;|").find(separator.text) != kNowhere;
  } else {
    separator = text.starts_with("sep=") ? Separator{{guess_separator(text)}, true} : usual_separator(sample);
  }

  const bool may_be_run =
      !is_named && (separator.text == "," || separator.text == ";") && (!separator.parts_all || lines.size() == 1);
  if (asked == "none") {
    for (const TextLine& line : lines) table.rows.push_back({line.number, {line.text}});
  } else if (may_be_run && take_run_of_words(lines, separator.text[0], table)) {
    return table;
  } else if (separator.parts_all && !is_unfolded) {
    for_each_row(join(whole, "\n"), separator.text[0],
                 [&](const std::vector<std::string>& cells, int line) { table.rows.push_back({line, cells}); });
  } else if (!separator.text.empty() || !take_unparted(lines, table)) {
    const auto has_hyphen = [](const std::string& line) { return line.find('-', 1) != kNowhere; };
    if (separator.text.empty() && sample.size() > 2 && share_of(sample, has_hyphen) >= 0.9) {
      table.doubt = {
          {"", lines.back().number},
          fmt::format("\"{}\" could be an answer and its clue, with the separator \"-\", or one answer, with \"none\"",
                      lines.back().text),
          Code::Ambiguous,
          "separator"};
    }
    take_typed(lines, separator.text, table);
  }
  for (TableRow& row : table.rows) {
    for (std::string& cell : row.cells) cell = without_card_markup(std::move(cell), has_html);
  }
  return table;
}

}  // namespace gridwright::vocabulary
