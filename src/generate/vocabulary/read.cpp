#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/delimited.hpp"
#include "base/encoding.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/archive.hpp"
#include "formats/workbook.hpp"
#include "generate/vocabulary/vocabulary.hpp"

namespace gridwright {
namespace {

using Row = TableRow;
constexpr auto kNowhere = std::string_view::npos;
constexpr std::size_t kMostRows = 20'000;

constexpr std::string_view kTableSeparators[] = {"\t", ",", ";"};
constexpr std::string_view kTypedSeparators[] = {"\t", " - ", " -- ", "–", "—", "- ", " -", ":", "：", "=", "|"};

std::string tidy(std::string_view text) {
  std::string clean(text);
  for (const std::string_view invisible : {"\uFEFF", "\u200B", "\x1A"}) clean = replace_all(clean, invisible, "");
  return collapse_space(to_nfc(replace_all(clean, "\u00A0", " ")));
}

int count_words(std::string_view text) { return static_cast<int>(std::ranges::count(text, ' ')) + !text.empty(); }

bool is_number(std::string_view text) {
  return !text.empty() && is_digit(text[0]) && text.find_first_not_of("0123456789.)") == kNowhere;
}

/// Without "3. ", "3) ", "- " or "• ".
std::string_view without_bullet(std::string_view line) {
  line = trim(line);
  for (const std::string_view bullet : {"- ", "* ", "•", "– ", "·"}) {
    if (line.starts_with(bullet)) return trim(line.substr(bullet.size()));
  }
  const std::size_t end = line.find_first_not_of("0123456789");
  const bool numbered = end > 0 && end != kNowhere && (line[end] == '.' || line[end] == ')');
  return numbered && end + 1 < line.size() && !is_digit(line[end + 1]) ? trim(line.substr(end + 1)) : line;
}

/// The one that comes first in the line, and where.
std::pair<std::size_t, std::string_view> first_separator(std::string_view line,
                                                         std::span<const std::string_view> among) {
  std::pair<std::size_t, std::string_view> first{kNowhere, {}};
  for (const std::string_view separator : among) {
    if (const std::size_t at = line.find(separator); at < first.first) first = {at, separator};
  }
  return first;
}

/// What parts the answer from the clue on most lines; empty if nothing does.
std::string_view usual_separator(std::span<const std::string_view> lines) {
  std::map<std::string_view, int> votes;
  int filled = 0;
  for (const std::string_view whole : lines) {
    const std::string_view line = without_bullet(whole);
    filled += !line.empty();
    const auto first = std::min(first_separator(line, kTableSeparators), first_separator(line, kTypedSeparators));
    if (first.first != kNowhere) ++votes[line.find('\t') != kNowhere ? "\t" : first.second];
  }
  if (votes.empty()) return {};
  // A tab is never punctuation, so it needs no majority.
  if (votes.contains("\t") && 2 * votes["\t"] >= filled) return "\t";
  return std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; })->first;
}

std::vector<Row> typed_rows(std::span<const std::string_view> lines, std::string_view usual) {
  std::vector<Row> rows;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const std::string_view line = without_bullet(lines[index]);
    const auto [at, separator] = first_separator(line, kTypedSeparators);
    Row row{static_cast<int>(index) + 1, {std::string(line)}};
    if (at != kNowhere) row.cells = {std::string(line.substr(0, at)), std::string(line.substr(at + separator.size()))};
    // "Unit 3: Weather", above lines of another pattern, is a title.
    const bool stands_out = rows.empty() && separator == ":" && usual != ":" && lines.size() > 2;
    if (stands_out && (count_words(row.cells[0]) > 1 || row.cells[1].empty())) row.cells = {"# " + std::string(line)};
    if (!line.empty()) rows.push_back(std::move(row));
  }
  return rows;
}

/// "cat, dog, guinea pig" is a row of words, and not a word and its clue.
bool is_run_of_words(const std::vector<Row>& rows) {
  const auto is_word = [](const std::string& cell) { return count_words(cell) <= 3 && cell.find(':') == kNowhere; };
  return !rows.empty() && std::ranges::all_of(rows, [&](const Row& row) {
    const bool may_be_short = rows.size() > 1 && &row == &rows.back();
    return (row.cells.size() >= 3 || may_be_short) && std::ranges::all_of(row.cells, is_word);
  });
}

std::vector<Row> table_rows(std::string_view text, char separator) {
  std::vector<Row> rows;
  for_each_row(text, separator,
               [&](const std::vector<std::string>& cells, int line) { rows.push_back({line, cells}); });
  // People put a space after a comma, and spreadsheets don't.
  const std::string spaced{separator, ' '};
  const bool is_typed = separator != '\t' && text.find(spaced) == text.find(separator);
  if ((is_typed || (separator != '\t' && rows.size() == 1)) && is_run_of_words(rows)) {
    std::vector<Row> words;
    for (const Row& row : rows) {
      for (const std::string& cell : row.cells) words.push_back({row.line, {cell}});
    }
    return words;
  }
  for (Row& row : rows) {
    const std::size_t clue = is_number(row.cells[0]) ? 2 : 1;
    if (!is_typed || row.cells.size() <= clue) continue;
    row.cells[clue] = join(std::span(row.cells).subspan(clue), spaced);
    row.cells.resize(clue + 1);
  }
  return rows;
}

/// Blanks Markdown's fences and rules, and parts the cells of its tables with tabs. Every line keeps its number.
std::string without_markdown(std::string_view text) {
  std::string plain;
  for (const std::string_view line : split_lines(text)) {
    if (!line.starts_with("```") && line.find_first_not_of("|-: ") != kNowhere)
      plain += line.starts_with('|') ? replace_all(line.substr(1), "|", "\t") : line;
    plain += '\n';
  }
  return plain;
}

std::vector<Row> text_rows(std::string_view bytes, std::string_view encoding) {
  if (is_zip(bytes) || bytes.starts_with("\xD0\xCF\x11\xE0") || bytes.starts_with("%PDF") ||
      bytes.starts_with("{\\rtf"))
    throw Error("this kind of document can't be read; save the list as .xlsx, CSV or plain text");
  std::string text = replace_all(decode_text(Bytes(bytes), encoding), "\u00A0", " ");
  if (static_cast<std::size_t>(std::ranges::count(text, '\n')) > 10 * kMostRows)
    throw Error(fmt::format("the list is over the limit of {} lines", kMostRows));
  text = without_markdown(text);
  const std::vector<std::string_view> lines = split_lines(text);
  const std::string_view separator = usual_separator(lines);
  const bool is_table = std::ranges::count(kTableSeparators, separator) > 0;
  return is_table ? table_rows(text, separator[0]) : typed_rows(lines, separator);
}

struct Columns {
  std::size_t answer = 0, clue = 1;
};

std::optional<Columns> columns_by_heading(const Row& row) {
  const auto find = [&](auto is_heading) {
    return static_cast<std::size_t>(std::ranges::find_if(row.cells, is_heading) - row.cells.begin());
  };
  const Columns columns{find(is_answer_heading), find(is_clue_heading)};
  if (std::max(columns.answer, columns.clue) < row.cells.size()) return columns;
  const auto is_language = [](const std::string& cell) { return cell.size() > 3 && find_language(cell); };
  if (row.cells.size() == 2 && std::ranges::all_of(row.cells, is_language)) return Columns{};
  return std::nullopt;
}

/// The first two columns of text; the answers come first unless that column is plainly sentences.
Columns columns_by_content(std::span<const Row> rows) {
  std::map<std::size_t, int> cells, words;
  for (const Row& row : rows) {
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      if (row.cells[column].empty() || is_number(row.cells[column])) continue;
      ++cells[column];
      words[column] += count_words(row.cells[column]);
    }
  }
  if (cells.size() > 1 && cells.begin()->second == 1 && std::next(cells.begin())->second > 2)
    cells.erase(cells.begin());
  if (cells.size() < 2) return {cells.empty() ? 0 : cells.begin()->first, kNowhere};
  const std::size_t first = cells.begin()->first, second = std::next(cells.begin())->first;
  const bool clues_first = 2 * words[first] > 5 * cells[first] && 2 * words[second] <= 3 * cells[second];
  return clues_first ? Columns{second, first} : Columns{first, second};
}

std::vector<std::string> filled_cells(const Row& row) {
  std::vector<std::string> cells = row.cells;
  std::erase(cells, "");
  return cells;
}

/// The first row, if it is set apart from the rest.
std::optional<std::string> find_title(std::span<const Row> rows) {
  const std::vector<std::string> cells = filled_cells(rows[0]);
  if (rows.size() < 2) return std::nullopt;
  const std::string& first = cells[0];
  if (cells.size() == 2 && first == "Title") return cells[1];
  if (cells.size() > 1) return std::nullopt;
  if (first.starts_with('#'))
    return std::string(trim(first.substr(std::min(first.size(), first.find_first_not_of('#')))));
  const std::span<const Row> rest = rows.subspan(1);
  const auto clued = std::ranges::count_if(rest, [](const Row& row) { return filled_cells(row).size() > 1; });
  const bool alone_has_no_clue = clued >= 2 && 10 * clued >= 9 * std::ssize(rest);
  const bool is_above_the_only_gap =
      rest.size() > 2 && rest[0].line > rows[0].line + 1 && rest.back().line - rest[0].line < std::ssize(rest);
  const bool is_much_longer =
      rest.size() > 2 && count_words(first) > 3 &&
      std::ranges::all_of(rest, [](const Row& row) { return count_words(filled_cells(row)[0]) < 3; });
  return alone_has_no_clue || is_above_the_only_gap || is_much_longer ? std::optional(first) : std::nullopt;
}

WordsAndClues interpret(std::span<const Row> rows, const std::string& name) {
  constexpr std::size_t kLastHeadingRow = 4;
  WordsAndClues list;
  std::optional<Columns> columns;
  for (std::size_t index = 0; index < std::min(rows.size(), kLastHeadingRow) && !columns; ++index) {
    if (!(columns = columns_by_heading(rows[index]))) continue;
    if (index > 0) list.title = find_title(rows).value_or(join(filled_cells(rows[0]), ": "));
    rows = rows.subspan(index + 1);
  }
  if (const auto title = columns || rows.empty() ? std::nullopt : find_title(rows)) {
    list.title = title->ends_with(':') ? title->substr(0, title->size() - 1) : *title;
    // One word with no clue might have been meant as an answer.
    if (count_words(filled_cells(rows[0])[0]) == 1 && filled_cells(rows[0]).size() == 1)
      list.warnings.push_back({{name, rows[0].line}, fmt::format("\"{}\" is taken as the title", *title)});
    rows = rows.subspan(1);
  }
  if (!columns && rows.size() > 1 && filled_cells(rows[0]).size() == 1) {
    const std::string heading = " " + to_lower(filled_cells(rows[0])[0]) + " ";
    if (std::string_view(" word words vocabulary answers terms ").find(heading) != kNowhere) rows = rows.subspan(1);
  }
  if (!columns) columns = columns_by_content(rows);
  for (const Row& row : rows) {
    const auto cell = [&](std::size_t column) { return column < row.cells.size() ? row.cells[column] : ""; };
    const std::string answer(without_bullet(cell(columns->answer)));
    if (answer.empty()) list.warnings.push_back({{name, row.line}, "this line has no answer, and is passed over"});
    if (answer.empty() || answer.starts_with('#')) continue;
    list.words.push_back({{.answer = answer, .text = RichText(cell(columns->clue))}, row.line});
  }
  return list;
}

}  // namespace

WordsAndClues read_vocabulary(std::string_view bytes, const std::string& name, const Language&,
                              std::string_view encoding) try {
  std::vector<Row> rows = is_workbook(bytes) ? read_workbook(bytes) : text_rows(bytes, encoding);
  if (rows.size() > kMostRows) throw Error(fmt::format("the list is over the limit of {} lines", kMostRows));
  for (Row& row : rows) std::ranges::transform(row.cells, row.cells.begin(), tidy);
  std::erase_if(rows, [](const Row& row) { return filled_cells(row).empty(); });
  WordsAndClues list = interpret(rows, name);
  if (list.words.empty()) throw Error("there are no words in it");
  return list;
} catch (const Error& error) {
  throw error.in_file(name);
}

}  // namespace gridwright
