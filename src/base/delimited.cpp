#include "base/delimited.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace gridwright {
namespace {

constexpr auto kNowhere = std::string_view::npos;

std::string_view trim_blanks(std::string_view text) {
  if (is_ascii(text)) return trim(text);
  for (const std::string_view blank : {"\u00A0", "\uFEFF", "\u200B"}) {
    while ((text = trim(text)).starts_with(blank)) text.remove_prefix(blank.size());
    while ((text = trim(text)).ends_with(blank)) text.remove_suffix(blank.size());
  }
  return text;
}

/// Also true of a cell that is guarded already, which needs another guard if it is to be read back as it was.
bool needs_guard(std::string_view cell) {
  cell.remove_prefix(std::min(cell.find_first_not_of("' \t\r\n"), cell.size()));
  if (cell.empty()) return false;
  if (std::string_view("=+-@").find(cell[0]) != kNowhere) return true;
  return cell.starts_with("＝") || cell.starts_with("＋") || cell.starts_with("－") || cell.starts_with("＠");
}

/// Excel's way to name the separator.
std::optional<char> named_separator(std::string_view text) {
  const bool named = text.size() > 5 && text.starts_with("sep=") && (text[5] == '\r' || text[5] == '\n');
  return named ? std::optional(text[4]) : std::nullopt;
}

class Scanner {
 public:
  Scanner(std::string_view text, char separator, bool quoting)
      : text_(text), separator_(separator), quoting_(quoting) {}

  bool done() const { return at_ >= text_.size(); }
  int line() const { return line_; }
  /// Whether a cell has had a quote in it without being quoted itself.
  bool saw_bare_quote() const { return saw_bare_quote_; }

  void read_row(std::vector<std::string>& cells) {
    cells.clear();
    do {
      cells.push_back(read_cell());
    } while (at_ < text_.size() && text_[at_++] == separator_);
    if (at_ < text_.size() && text_[at_ - 1] == '\r' && text_[at_] == '\n') ++at_;
    ++line_;
  }

 private:
  bool ends_cell(std::size_t at) const {
    return at >= text_.size() || text_[at] == separator_ || text_[at] == '\n' || text_[at] == '\r';
  }

  std::size_t after_spaces(std::size_t at) const { return std::min(text_.find_first_not_of(' ', at), text_.size()); }

  std::optional<std::string> read_quoted() {
    const std::size_t open = after_spaces(at_);
    if (!quoting_ || open == text_.size() || text_[open] != '"') return std::nullopt;
    std::size_t close = text_.find('"', open + 1);
    while (close != kNowhere && text_.substr(close, 2) == "\"\"") close = text_.find('"', close + 2);
    if (close == kNowhere || !ends_cell(after_spaces(close + 1))) return std::nullopt;
    const std::string_view inside = text_.substr(open + 1, close - open - 1);
    at_ = after_spaces(close + 1);
    line_ += static_cast<int>(std::ranges::count(inside, '\n'));
    return replace_all(replace_all(trim_blanks(inside), "\"\"", "\""), "\r\n", "\n");
  }

  std::string read_cell() {
    std::optional<std::string> cell = read_quoted();
    if (!cell) {
      const std::size_t start = at_;
      while (!ends_cell(at_)) ++at_;
      cell = trim_blanks(text_.substr(start, at_ - start));
      saw_bare_quote_ |= cell->find('"') != kNowhere;
    }
    if (cell->starts_with('\'') && needs_guard(*cell)) cell->erase(0, 1);
    return std::move(*cell);
  }

  std::string_view text_;
  char separator_;
  bool quoting_, saw_bare_quote_ = false;
  std::size_t at_ = 0;
  int line_ = 1;
};

/// Spreadsheets quote the cells of a TSV as they do those of a CSV; other programs never do, and then "Help!" is a
/// clue with its quotes. Only the second kind has a quote in an unquoted cell.
bool uses_quoting(std::string_view text, char separator) {
  if (separator != '\t') return true;
  if (text.find('"') == kNowhere) return false;
  Scanner scanner(text, separator, true);
  for (std::vector<std::string> cells; !scanner.done() && !scanner.saw_bare_quote();) scanner.read_row(cells);
  return !scanner.saw_bare_quote();
}

/// The names are in lower case, without accents, and each between bars.
bool is_one_of(std::string_view cell, std::string_view names) {
  constexpr std::size_t kLongestHeading = 80;
  if (cell.size() > kLongestHeading) return false;
  std::string name;
  for (const char32_t c : code_points(to_nfkd(to_lower(cell)))) {
    if (!is_accent(c)) name += is_letter_or_digit(c) ? to_utf8(c) : " ";
  }
  return names.find("|" + collapse_space(name) + "|") != kNowhere;
}

}  // namespace

bool is_answer_heading(std::string_view cell) {
  return is_one_of(cell,
                   "|word|words|answer|answers|term|terms|entry|solution|vocabulary|vocab|keyword|front|wort|worter|"
                   "begriff|antwort|losung|mot|mots|reponse|palabra|palabras|respuesta|woord|antwoord|parola|risposta|"
                   "palavra|ord|слово|ответ|מילה|");
}

bool is_clue_heading(std::string_view cell) {
  return is_one_of(cell,
                   "|clue|clues|clue text|text|definition|definitions|hint|hints|meaning|description|question|"
                   "translation|explanation|back|hinweis|frage|bedeutung|erklarung|indice|pista|definicion|"
                   "omschrijving|definizione|dica|вопрос|определение|הגדרה|רמז|");
}

char guess_separator(std::string_view text) {
  constexpr int kRowsToSample = 200;
  if (const std::optional<char> named = named_separator(text)) return *named;
  char best = ',';
  int most = 0;
  // Prose has more commas than semicolons, and no tabs, so the earlier wins a tie.
  for (const char separator : {'\t', ';', ',', '|'}) {
    std::map<std::size_t, int> widths;
    Scanner scanner(text.substr(0, std::size_t{1} << 18), separator, true);
    for (std::vector<std::string> cells; !scanner.done() && scanner.line() <= kRowsToSample;) {
      scanner.read_row(cells);
      if (cells.size() > 1) ++widths[separator == '\t' ? 2 : cells.size()];
    }
    for (const auto& [width, rows] : widths) {
      if (rows <= most) continue;
      most = rows;
      best = separator;
    }
  }
  return best;
}

void for_each_row(std::string_view text, char separator,
                  const std::function<void(const std::vector<std::string>&, int)>& visit) {
  Scanner scanner(text, separator, uses_quoting(text, separator));
  std::vector<std::string> cells;
  if (named_separator(text)) scanner.read_row(cells);
  while (!scanner.done()) {
    const int line = scanner.line();
    scanner.read_row(cells);
    if (!std::ranges::all_of(cells, &std::string::empty)) visit(cells, line);
  }
}

std::vector<std::string> split_row(std::string_view line, char separator) {
  std::vector<std::string> cells;
  Scanner(line, separator, true).read_row(cells);
  return cells;
}

std::string to_row(const std::vector<std::string>& cells, char separator) {
  std::string row;
  for (const std::string& cell : cells) {
    if (&cell != cells.data()) row += separator;
    const std::string guarded = needs_guard(cell) ? "'" + cell : cell;
    // Whichever separator the spreadsheet expects, no formula may start a cell of its own.
    const bool quoted = cell.find_first_of("\",;\t\r\n") != kNowhere || cell.find(separator) != kNowhere;
    row += quoted ? '"' + replace_all(guarded, "\"", "\"\"") + '"' : guarded;
  }
  return row + "\n";
}

}  // namespace gridwright
