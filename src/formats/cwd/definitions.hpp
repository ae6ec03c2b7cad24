#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/format.hpp"
#include "model/entries.hpp"

// A definition file as its lines say it, faults and all. Reading and mending both start from here.
namespace gridwright::cwd {

inline constexpr char kFaultMark = '!';
/// The definition of a word that has none yet.
inline constexpr std::string_view kPlaceholder = "???";
/// Stands for a letter that is not known.
inline constexpr std::string_view kUnknown = "?";
/// The name of the puzzle's Extra that keeps the header's first field.
inline constexpr std::string_view kStyleSheetExtra = "style sheet";

struct Header {
  std::string style_sheet, across, down, see, title;
};

struct Word {
  int line = 0;
  Pos start;
  Axis axis = Axis::Across;
  std::vector<std::string> characters;  // one for each cell, as written
  std::string answer;                   // with spaces between its words
  std::string enumeration;
  std::string definition;
  /// Its own number if it is a later part of a split answer, and the numbers that it names if it is the first.
  std::optional<std::int64_t> part_number;
  std::vector<std::int64_t> later_parts;

  Path cells() const;
};

struct Row {
  int line = 0;
  std::vector<std::string> characters;
};

struct Definitions {
  Header header;
  std::vector<Row> layout;
  std::vector<Word> words;
  /// Lines that start with the fault mark, which is otherwise passed over.
  std::vector<int> marked_lines;
  Diagnostics faults;
};

Definitions parse_definitions(std::string_view text);
/// What to put in a definition's place so that it is read as plain text, and not as part of a split.
std::string protect_definition(const std::string& text);
/// "row,col,dir,SOLUTION,Definition".
std::string definition_line(const Path& cells, std::string_view solution, std::string_view definition);

/// The language that the header's words or the answers' letters show, made fit for a character a cell.
Language language_of(const Definitions& file, const std::optional<Language>& asked);

struct Drawn {
  Puzzle puzzle;  // its grid, language and title
  /// The grid's runs that no line speaks for.
  std::vector<Path> undefined;
};

/// Lays the words in the grid. It adds to the file's faults, and leaves them in the order of their lines.
Drawn draw_grid(Definitions& file, Language language);

/// The character that writes a cell's solution, or nothing if no one character does.
std::optional<std::string> character_for(const std::string& solution);

}  // namespace gridwright::cwd
