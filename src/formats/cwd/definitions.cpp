#include "formats/cwd/definitions.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/support/text.hpp"

namespace gridwright::cwd {
namespace {

using formats::in_quotes;

constexpr std::string_view kNoBreakSpace = "\u00A0";

/// Text pasted from a web page has no-break spaces where it seems to have plain ones.
std::string_view without_spaces_around(std::string_view text) {
  for (text = trim(text); text.starts_with(kNoBreakSpace);) text = trim(text.substr(kNoBreakSpace.size()));
  while (text.ends_with(kNoBreakSpace)) text = trim(text.substr(0, text.size() - kNoBreakSpace.size()));
  return text;
}

/// Four fields and then the rest of the line; fewer if it has too few commas.
std::vector<std::string_view> fields_of(std::string_view line) {
  std::vector<std::string_view> fields;
  for (std::size_t comma = 0; fields.size() < 4 && (comma = line.find(',')) != std::string_view::npos;) {
    fields.push_back(without_spaces_around(line.substr(0, comma)));
    line.remove_prefix(comma + 1);
  }
  fields.push_back(without_spaces_around(line));
  return fields;
}

std::optional<std::int64_t> plain_number(std::string_view text) {
  return std::ranges::all_of(text, is_digit) ? parse_integer(text) : std::nullopt;
}

/// Written as 1, "1" or *1.
std::optional<std::int64_t> part_number_in(std::string_view text) {
  if (text.size() > 2 && text.front() == '"' && text.back() == '"') text = text.substr(1, text.size() - 2);
  if (text.starts_with('*')) text.remove_prefix(1);
  return plain_number(text);
}

bool starts_split(std::string_view text) { return text.size() > 1 && text[0] == '+' && is_digit(text[1]); }

bool needs_protection(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of('\\'), text.size()));
  return starts_split(text) || part_number_in(text) || text == kPlaceholder;
}

void read_definition(std::string_view text, Word& word) {
  if ((word.part_number = part_number_in(text))) return;
  if (starts_split(text)) {
    const std::string_view numbers = text.substr(0, std::min(text.find_first_of(" \t"), text.find(kNoBreakSpace)));
    for (const std::string_view piece : split(numbers.substr(1), '+')) {
      const std::optional<std::int64_t> number = plain_number(piece);
      if (!number) {
        throw Error(fmt::format("{} should name the later parts as +1+2, with a space before the definition",
                                in_quotes(numbers)));
      }
      word.later_parts.push_back(*number);
    }
    text = without_spaces_around(text.substr(numbers.size()));
  }
  if (text == kPlaceholder) return;
  word.definition = text.substr(text.starts_with('\\') && needs_protection(text) ? 1 : 0);
}

void check_length(std::string_view cells) {
  // Splitting a far longer text into characters would take a while.
  if (cells.size() > std::size_t{kMaxGridSide} * 64 || graphemes(cells).size() > std::size_t{kMaxGridSide} * 2) {
    throw Error(fmt::format("this is over the limit of {} squares", kMaxGridSide));
  }
}

bool is_hyphen(std::string_view character) { return character == "-" || character == "\u05BE"; }

bool parts_words(std::string_view character) {
  return is_hyphen(character) || formats::is_one_of(character, {"|", " ", "\t", kNoBreakSpace});
}

bool takes_no_cell(std::string_view character) {
  return formats::is_one_of(character, {"'", "’", "\"", ".", "׳", "״", "\u200E", "\u200F"});
}

void read_solution(std::string_view text, Word& word) {
  check_length(text);
  std::size_t counted_so_far = 0;
  char separator = ',';
  const auto end_word = [&](char next_separator) {
    if (word.characters.size() == counted_so_far) return;
    if (counted_so_far > 0) word.enumeration += separator;
    word.enumeration += std::to_string(word.characters.size() - counted_so_far);
    counted_so_far = word.characters.size();
    separator = next_separator;
  };
  for (std::string& character : graphemes(to_nfc(text))) {
    if (character == "*") throw Error(fmt::format("the solution {} holds a block", in_quotes(text)));
    if (parts_words(character)) {
      end_word(is_hyphen(character) ? '-' : ',');
    } else if (!takes_no_cell(character)) {
      word.characters.push_back(std::move(character));
    }
  }
  end_word(',');
  if (word.characters.empty()) throw Error("the solution is empty");
  word.answer = collapse_space(replace_all(replace_all(to_nfc(text), "|", " "), kNoBreakSpace, " "));
}

int coordinate(std::string_view text, std::string_view name) {
  const std::optional<std::int64_t> number = plain_number(text);
  if (!number) throw Error(fmt::format("the {} should be a number from 0 up, not {}", name, in_quotes(text)));
  if (*number >= kMaxGridSide) {
    throw Error(fmt::format("{} {} is past the limit of {} squares a side", name, *number, kMaxGridSide));
  }
  return static_cast<int>(*number);
}

Word read_word(std::string_view line, int number) {
  const std::vector<std::string_view> fields = fields_of(line);
  if (fields.size() < 5) {
    throw Error(fmt::format("expected row,col,dir,SOLUTION,Definition, but found {}", counted(fields.size(), "field")));
  }
  Word word{.line = number, .start = {coordinate(fields[0], "row"), coordinate(fields[1], "column")}};
  if (fields[2] != "0" && fields[2] != "1") {
    throw Error(fmt::format("the direction should be 0 for down or 1 for across, not {}", in_quotes(fields[2])));
  }
  word.axis = fields[2] == "1" ? Axis::Across : Axis::Down;
  read_solution(fields[3], word);
  read_definition(fields[4], word);
  return word;
}

Header read_header(std::string_view line) {
  const std::vector<std::string_view> fields = fields_of(line);
  if (fields.size() < 5 || (plain_number(fields[0]) && plain_number(fields[1]))) {
    throw Error("the first line should be the header, CSS,Across,Down,See,Title");
  }
  const auto field = [&](std::size_t place) { return to_nfc(fields[place]); };
  return {field(0), field(1), field(2), field(3), field(4)};
}

/// Some files part the L from its row with a space, a comma or a colon.
void remove_separators(std::vector<Row>& rows) {
  for (const std::string_view separator : {" ", "\t", ",", ":"}) {
    const auto has_just_that = [&](const Row& row) {
      return !row.characters.empty() && row.characters[0] == separator &&
             std::ranges::count(row.characters, separator) == 1;
    };
    if (!std::ranges::all_of(rows, has_just_that)) continue;
    for (Row& row : rows) row.characters.erase(row.characters.begin());
  }
}

}  // namespace

Path Word::cells() const {
  Path path{start};
  while (path.size() < characters.size()) {
    path.push_back(step(path.back(), axis == Axis::Across ? Direction::Right : Direction::Down));
  }
  return path;
}

Definitions parse_definitions(std::string_view text) {
  Definitions file;
  bool has_header = false;
  for (const formats::Line& line : formats::numbered_lines(text)) {
    std::string_view rest = without_spaces_around(line.text);
    if (rest.empty() || rest == "\x1A") continue;
    if (line.text.front() == kFaultMark) file.marked_lines.push_back(line.number);
    while (rest.starts_with(kFaultMark)) rest = trim(rest.substr(1));
    if (rest.empty()) continue;
    try {
      if (!std::exchange(has_header, true)) {
        file.header = read_header(rest);
      } else if (rest.front() == 'L') {
        check_length(rest);
        file.layout.push_back({line.number, graphemes(to_nfc(rest.substr(1)))});
      } else {
        file.words.push_back(read_word(rest, line.number));
      }
    } catch (const Error& error) {
      file.faults.push_back({line.place(), error.message()});
    }
  }
  if (!has_header) throw Error("the file is empty");
  remove_separators(file.layout);
  return file;
}

std::string protect_definition(const std::string& text) {
  if (text.empty()) return std::string(kPlaceholder);
  return needs_protection(text) ? "\\" + text : text;
}

std::string definition_line(const Path& cells, std::string_view solution, std::string_view definition) {
  return fmt::format("{},{},{},{},{}", cells[0].row, cells[0].col, axis_of(cells) == Axis::Down ? 0 : 1, solution,
                     definition);
}

std::optional<std::string> character_for(const std::string& solution) {
  if (solution.empty()) return std::string(kUnknown);
  if (solution == "IJ") return "Ĳ";
  const bool reserved =
      formats::is_one_of(solution, {"*", ",", "?", "_"}) || parts_words(solution) || takes_no_cell(solution);
  return formats::stands_alone(solution) && !reserved ? std::optional(solution) : std::nullopt;
}

}  // namespace gridwright::cwd
