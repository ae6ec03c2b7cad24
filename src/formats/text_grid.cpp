#include "formats/text_grid.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/alphabet.hpp"
#include "base/encoding.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/support/assembler.hpp"
#include "formats/support/fitted.hpp"
#include "formats/support/text.hpp"
#include "model/kinds.hpp"
#include "model/reconcile.hpp"

namespace gridwright {
namespace {

struct Token {
  std::string text;
  bool bracketed = false, bar_right = false, bar_below = false;
};

struct Row {
  int line = 0;
  std::vector<Token> cells;
};

bool is_blank(std::string_view character) {
  return trim(character).empty() || character == "\u00A0" || character == "\uFEFF" || character == "\u200B" ||
         character == "\x1A";
}

Row read_row(std::string_view line, int number) {
  // No real row is this long, and splitting one into graphemes would take a while.
  if (line.size() > std::size_t{kMaxGridSide} * 256) {
    throw Error({"", number}, fmt::format("this row is over the limit of {} squares", kMaxGridSide));
  }
  Row row{number};
  bool in_brackets = false;
  // Word processors turn three full stops into one character.
  for (const std::string& character : graphemes(replace_all(to_nfc(line), "…", "..."))) {
    if (in_brackets) {
      in_brackets = character != "]";
      if (in_brackets) row.cells.back().text += character;
    } else if (character == "[") {
      row.cells.push_back({.bracketed = in_brackets = true});
    } else if (character == "|" && !row.cells.empty()) {
      row.cells.back().bar_right = true;
    } else if (!is_blank(character)) {
      row.cells.push_back({character});
    }
  }
  if (in_brackets) throw Error({"", number}, "a [ is never closed by ]");
  return row;
}

/// A line of bars has one mark for each cell of the row above: - for a bar and + for none.
bool is_bar_line(const Row& row) {
  return std::ranges::all_of(
      row.cells, [](const Token& mark) { return !mark.bracketed && (mark.text == "-" || mark.text == "+"); });
}

void add_bars_below(Row& row, const Row& marks) {
  if (marks.cells.size() != row.cells.size()) {
    throw Error({"", marks.line},
                fmt::format("this line of bars has {}, but the row above has {}", counted(marks.cells.size(), "mark"),
                            counted(row.cells.size(), "square")));
  }
  for (std::size_t i = 0; i < row.cells.size(); ++i) row.cells[i].bar_below = marks.cells[i].text == "-";
}

std::vector<Row> read_rows(std::string_view text) {
  std::vector<Row> rows;
  for (int number = 0; !text.empty();) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    Row row = read_row(text.substr(0, end), ++number);
    text.remove_prefix(std::min(text.size(), end + (text.substr(end, 2) == "\r\n" ? 2 : 1)));
    if (row.cells.empty()) continue;
    if (!rows.empty() && is_bar_line(row)) {
      add_bars_below(rows.back(), row);
      continue;
    }
    if (std::ssize(rows) == kMaxGridSide || std::ssize(row.cells) > kMaxGridSide) {
      throw Error({"", number}, fmt::format("the grid is over the limit of {} squares a side", kMaxGridSide));
    }
    rows.push_back(std::move(row));
  }
  if (rows.empty()) throw Error("the file is empty");
  return rows;
}

/// Dutch IJ or Welsh LL typed as two characters makes a row too long; joins them if that mends it.
void join_digraphs(Row& row, std::size_t width, const Alphabet& alphabet) {
  std::vector<Token> joined;
  for (const Token& cell : row.cells) {
    const auto is_one_letter = [&](const std::string& text) { return alphabet.fold(text).letters.size() == 1; };
    if (!joined.empty() && !joined.back().bar_right && is_one_letter(joined.back().text) && is_one_letter(cell.text) &&
        is_one_letter(joined.back().text + cell.text)) {
      joined.back() = {joined.back().text + cell.text, true, cell.bar_right, cell.bar_below};
    } else {
      joined.push_back(cell);
    }
  }
  if (joined.size() == width) row.cells = std::move(joined);
}

/// The width that most rows have, so that the odd one out is the one blamed.
std::size_t usual_width(const std::vector<Row>& rows) {
  std::map<std::size_t, int> counts;
  for (const Row& row : rows) ++counts[row.cells.size()];
  return std::ranges::max_element(rows, {}, [&](const Row& row) { return counts[row.cells.size()]; })->cells.size();
}

Cell read_cell(const Token& cell, const Alphabet& alphabet, const Language& language, const Location& place) {
  if (!cell.bracketed) {
    if (cell.text == "#") return {.kind = CellKind::Block};
    if (cell.text == "_") return {.kind = CellKind::Void};
    if (cell.text == ".") return {};
    if (!is_letter_or_digit(code_points(cell.text)[0])) {
      throw Error(place, fmt::format("\"{}\" is not a square: use # for a block, . for an empty square, _ for a "
                                     "void, or a letter",
                                     cell.text));
    }
  }
  const Folded folded = alphabet.fold(cell.text);
  const bool is_one_letter = folded.outsider.empty() && folded.letters.size() == 1;
  const bool plain = std::ranges::none_of(code_points(cell.text), is_space_or_punctuation);
  // An accented letter stays as typed, since the file may be in another language than we were told.
  const bool keep = !is_one_letter || !plain || to_nfkd(cell.text).size() > cell.text.size();
  return {.solution = keep ? to_upper(cell.text, language.tag) : alphabet.letter(folded.letters[0])};
}

Loaded read(std::string_view bytes, const ReadOptions& options) {
  Loaded loaded;
  Puzzle& puzzle = loaded.document.puzzle;
  if (options.language) puzzle.language = *options.language;
  const Alphabet alphabet(puzzle.language);
  std::vector<Row> rows = read_rows(decode_text(Bytes(bytes), options.encoding));

  const std::size_t width = usual_width(rows);
  puzzle.grid = Grid<Cell>(static_cast<int>(width), static_cast<int>(rows.size()));
  for (int r = 0; r < puzzle.grid.height(); ++r) {
    Row& row = rows[static_cast<std::size_t>(r)];
    if (row.cells.size() > width) join_digraphs(row, width, alphabet);
    if (row.cells.size() != width) {
      throw Error({"", row.line}, fmt::format("row {} has {}, but the grid is {} wide", r + 1,
                                              counted(row.cells.size(), "square"), width));
    }
    for (int c = 0; c < puzzle.grid.width(); ++c) {
      puzzle.grid[{r, c}] =
          read_cell(row.cells[static_cast<std::size_t>(c)], alphabet, puzzle.language, {"", row.line, c + 1});
    }
  }
  for (const Pos pos : puzzle.grid.positions()) {
    const Token& cell = rows[static_cast<std::size_t>(pos.row)].cells[static_cast<std::size_t>(pos.col)];
    if (cell.bar_right) set_bar(puzzle.grid, pos, Side::Right);
    if (cell.bar_below) set_bar(puzzle.grid, pos, Side::Bottom);
  }
  reconcile(puzzle);
  return loaded;
}

// Generous, so that a grid with a slip in it gets the reader's exact message: nearly all of it must be cells.
bool recognises(std::string_view bytes) {
  const std::string sample = preview_text(bytes.substr(0, 8192));
  std::size_t cells = 0, others = 0, words = 0;
  for (const std::string_view line : split_lines(sample)) {
    std::string outside;  // of brackets, where a rebus may hold words
    bool in_brackets = false;
    for (const char32_t c : code_points(collapse_space(line))) {
      if (c == U'\0') return false;
      in_brackets = c == U'[' || (in_brackets && c != U']');
      if (!in_brackets) outside += to_utf8(c);
      const bool mark =
          in_brackets || std::u32string_view(U"#._[]|-+ …\u00A0\uFEFF\x1A").find(c) != std::u32string_view::npos;
      ++(mark || is_letter_or_digit(c) || (c > 0x7F && !is_space_or_punctuation(c)) ? cells : others);
    }
    const std::vector<std::string_view> pieces = split(outside, ' ');
    const auto is_word = [](std::string_view piece) { return piece.size() > 4; };
    if (pieces.size() > 1) words += static_cast<std::size_t>(std::ranges::count_if(pieces, is_word));
  }
  return cells > 0 && words <= 1 && others <= 1 + cells / 50;
}

std::string cell_as_text(const Cell& cell) {
  if (cell.kind == CellKind::Void) return "_";
  if (cell.kind != CellKind::Letter) return "#";
  if (cell.solution.empty()) return ".";
  if (cell.solution == "IJ") return "Ĳ";
  const bool bare = formats::stands_alone(cell.solution) && is_letter_or_digit(code_points(cell.solution)[0]);
  return bare ? cell.solution : "[" + cell.solution + "]";
}

/// Such as a ], which would end its own brackets, or an ellipsis, which is read as three dots.
void clear_unwritable_cells(formats::Fitted& fitted) {
  std::size_t count = 0;
  for (Cell& cell : fitted.puzzle.grid) {
    if (cell_as_text(cell)[0] != '[') continue;
    const std::vector<std::string> marks = graphemes("[" + cell.solution + "]");
    const bool is_closed = marks.front() == "[" && marks.back() == "]" && std::ranges::count(marks, "]") == 1;
    if (is_closed && !formats::contains(cell.solution, "…")) continue;
    cell.solution.clear();
    ++count;
  }
  fitted.lose(count, "square", "emptied", "can't put such text between its brackets");
}

/// The grid is worth having whatever else goes, so this format never refuses.
void report_entries(formats::Fitted& fitted) {
  Puzzle& puzzle = fitted.puzzle;
  const bool is_crossword = traits(puzzle.rules).is_crossword();
  fitted.lose(!is_crossword, fmt::format("the kind of puzzle ({})", kind_name(puzzle)), "dropped",
              "is always a crossword");
  for (Cell& cell : puzzle.grid) cell.no_entry = {};
  const std::vector<Path> all = find_runs(puzzle);
  std::set<Path> runs(all.begin(), all.end());
  std::size_t paths = 0, labels = 0;
  for (const Entry& entry : puzzle.entries) paths += runs.erase(entry.cells) == 0;
  const Grid<int> numbers = formats::number_runs(puzzle.grid, all);
  for (const Pos pos : numbers.positions())
    labels += puzzle.grid[pos].label != (numbers[pos] ? std::to_string(numbers[pos]) : "");
  fitted.lose(paths, "entry", "dropped", "has only runs across and down", "entries");
  fitted.lose(runs.size(), "run", "turned into entries", "can't mark a run as no entry");
  fitted.lose(labels, "square number", "replaced", "has only standard numbering");
}

Written write(const Document& document) {
  using enum formats::Feature;
  // A language is how such a file is read, and never something that it says.
  const auto any_language = [](const Language& language) { return language; };
  formats::Fitted fitted(document, {"text", "the text grid", {Voids, Bars, TrailingEdgeBars}, any_language});
  report_entries(fitted);
  clear_unwritable_cells(fitted);
  return fitted.written(grid_as_text(fitted.puzzle));
}

}  // namespace

std::string grid_as_text(const Puzzle& puzzle) {
  const Grid<Cell>& grid = puzzle.grid;
  std::string text;
  for (int row = 0; row < grid.height(); ++row) {
    std::string below;
    for (int col = 0; col < grid.width(); ++col) {
      text += cell_as_text(grid[{row, col}]);
      below += puzzle.bars_end_entries && has_bar(grid, {row, col}, Side::Bottom) ? '-' : '+';
      if (puzzle.bars_end_entries && has_bar(grid, {row, col}, Side::Right)) text += '|';
    }
    text += '\n';
    if (below.find('-') != std::string::npos) text += below + '\n';
  }
  return text;
}

Format text_grid_format() { return {"text", "The text grid", {".txt"}, recognises, read, write}; }

}  // namespace gridwright
