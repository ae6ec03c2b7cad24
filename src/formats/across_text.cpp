#include <fmt/core.h>

#include <algorithm>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/builtin.hpp"
#include "formats/support/assembler.hpp"
#include "formats/support/standard.hpp"
#include "formats/support/text.hpp"
#include "model/kinds.hpp"

namespace gridwright::formats {
namespace {

constexpr char kName[] = "across-text";
constexpr char kUnknown[] = "-";

bool is_tag(std::string_view line) {
  return line.starts_with('<') &&
         is_one_of(ascii_upper(line), {"<TITLE>", "<AUTHOR>", "<COPYRIGHT>", "<SIZE>", "<GRID>", "<REBUS>", "<ACROSS>",
                                       "<DOWN>", "<NOTEPAD>"});
}

bool recognises(std::string_view bytes) { return ascii_upper(text_head(bytes, 256)).starts_with("<ACROSS PUZZLE"); }

struct Section {
  Location place;
  Lines lines;
};
using Sections = std::map<std::string, Section>;

Sections split_sections(const Lines& lines) {
  Sections sections;
  std::string tag;
  for (const Line& line : lines) {
    if (const std::string_view text = trim(line.text); tag != "<NOTEPAD>" && is_tag(text)) {
      sections[tag = ascii_upper(text)].place = line.place();
    } else {
      sections[tag].lines.push_back({line.number, text});
    }
  }
  for (const char* needed : {"<SIZE>", "<GRID>", "<ACROSS>", "<DOWN>"}) {
    if (!sections.contains(needed)) throw Error(lines.back().place(), fmt::format("the file ends without {}", needed));
  }
  return sections;
}

/// "1:STAR:S" by its marker. "MARK;" is kept under that name.
std::map<std::string, std::string> read_rebuses(const Section& section) {
  std::map<std::string, std::string> rebuses;
  for (const Line& line : filled_lines(section.lines)) {
    const std::size_t first = line.text.find(':', 1), last = line.text.rfind(':');
    if (ascii_upper(line.text) == "MARK;") {
      rebuses["MARK;"];
    } else if (first < last && last - first < kLongestRebus) {
      rebuses[std::string(line.text.substr(0, first))] = to_nfc(line.text.substr(first + 1, last - first - 1));
    } else {
      throw Error(line.place(), fmt::format("{} should be MARK; or a rebus like 1:STAR:S", in_quotes(line.text)));
    }
  }
  return rebuses;
}

void read_grid(Sections& sections, Puzzle& puzzle) {
  const std::string size = ascii_lower(join_lines(sections["<SIZE>"].lines));
  const std::size_t x = size.find('x');
  const auto width = parse_integer(size.substr(0, x)), height = parse_integer(size.substr(x + 1));
  if (!width || !height || x == std::string::npos)
    throw Error(sections["<SIZE>"].place, "the size should be columns and rows, as in 15x15");
  Grid<Cell>& grid = puzzle.grid = new_grid(*width, *height, sections["<SIZE>"].place);
  const Lines rows = filled_lines(sections["<GRID>"].lines);
  const Grid<std::string> cells = rows.empty() ? Grid<std::string>() : character_grid(rows);
  if (cells.width() != grid.width() || cells.height() != grid.height()) {
    throw Error(sections["<GRID>"].place,
                fmt::format("the grid is {}x{}, but the size is {}", cells.width(), cells.height(), size));
  }
  const std::map<std::string, std::string> rebuses = read_rebuses(sections["<REBUS>"]);
  for (const Pos pos : grid.positions()) {
    const std::string& cell = cells[pos];
    if (cell == ":") puzzle.rules = Crossword{.diagramless = true};
    if (const auto rebus = rebuses.find(cell); rebus != rebuses.end()) {
      grid[pos].solution = rebus->second;
    } else if (cell == "." || cell == ":") {
      grid[pos].kind = CellKind::Block;
    } else if (cell != kUnknown) {
      grid[pos].solution = to_upper(cell, puzzle.language.tag);
    }
    if (rebuses.contains("MARK;") && to_upper(cell) != cell) grid[pos].style.shape = Shape::Circle;
  }
}

void read_clues(const Section& section, Axis axis, Assembler& assembler, Puzzle& puzzle) {
  std::vector<Path> runs = assembler.runs();
  std::erase_if(runs, [&](const Path& run) { return axis_of(run) != axis; });
  // A blank line is an empty clue only where the clues would otherwise be too few.
  const Lines filled = filled_lines(section.lines);
  Lines lines = filled.size() >= runs.size() ? filled : section.lines;
  while (lines.size() > runs.size() && lines.back().text.empty()) lines.pop_back();
  if (lines.size() != runs.size()) {
    throw Error(section.place,
                fmt::format("this list has {}, but the grid has {}", counted(filled.size(), axis_name(axis) + " clue"),
                            counted(runs.size(), "such entry", "such entries")));
  }
  ClueList& list = list_for(puzzle, role_of(axis));
  for (std::size_t i = 0; i < runs.size(); ++i) assembler.add_clue(list, {.text = RichText(lines[i].text)}, {runs[i]});
}

Loaded read(std::string_view bytes, const ReadOptions& options) {
  const std::string text = read_text(bytes, options);
  if (trim(text).empty()) throw Error("the file is empty");
  Sections sections = split_sections(numbered_lines(text));
  const auto one_line = [&](const char* tag) {
    return replace_all(join_lines(filled_lines(sections[tag].lines)), "\n", " ");
  };
  Loaded loaded = start_loading(options);
  Puzzle& puzzle = loaded.document.puzzle;
  puzzle.metadata = {.title = one_line("<TITLE>"),
                     .author = one_line("<AUTHOR>"),
                     .copyright = one_line("<COPYRIGHT>"),
                     .notes = RichText(join_lines(sections["<NOTEPAD>"].lines))};
  read_grid(sections, puzzle);
  Assembler assembler(puzzle);
  read_clues(sections["<ACROSS>"], Axis::Across, assembler, puzzle);
  read_clues(sections["<DOWN>"], Axis::Down, assembler, puzzle);
  assembler.finish();
  return loaded;
}

/// The <GRID> section, and <REBUS> if it is needed.
std::string grid_sections(Fitted& fitted) {
  const Grid<Cell>& grid = fitted.puzzle.grid;
  const std::map<std::string, std::string> markers = choose_symbols(fitted, is_one_letter, U"1234567890@#$%&+?");
  const bool diagramless = traits(fitted.puzzle.rules).hides_pattern;
  std::string rows, rebuses;
  std::size_t circles = 0, lost_circles = 0;
  for (const Pos pos : grid.positions()) {
    const Cell& cell = grid[pos];
    std::string symbol = markers.contains(cell.solution) ? markers.at(cell.solution) : cell.solution;
    if (symbol.empty()) symbol = cell.kind == CellKind::Letter ? kUnknown : diagramless ? ":" : ".";
    if (cell.style.shape) {
      const std::string small = to_lower(symbol);
      const bool shows = small != symbol && is_one_character(small) && to_upper(small) == symbol;
      if (shows) symbol = small;
      ++(shows ? circles : lost_circles);
    }
    rows += (pos.col == 0 ? "\t" : "") + symbol + (pos.col + 1 == grid.width() ? "\n" : "");
  }
  fitted.lose(lost_circles, "circle", "dropped", "has them only round single letters");
  fitted.lose(diagramless && !contains(rows, ":"), "the diagramless rule", "dropped", "marks it only by the blocks");
  if (circles > 0) rebuses = "\tMARK;\n";
  for (const auto& [answer, marker] : markers) rebuses += fmt::format("\t{}:{}:{}\n", marker, answer, stand_in(answer));
  return "<GRID>\n" + rows + (rebuses.empty() ? "" : "<REBUS>\n" + rebuses);
}

Written write(const Document& document) {
  using enum Feature;
  Fitted fitted(document, {kName, "Across Lite text", {Title, Copyright, Notes, Diagramless, Circles, Clues}});
  const std::vector<StandardEntry> entries = standard_entries(fitted);
  note_empty_clues(fitted, entries);
  std::size_t altered = 0;
  const auto line = [&](std::string text) {
    if (is_tag(text)) ++altered, text.replace(0, 1, "‹");
    return "\t" + text + "\n";
  };
  std::string clues[2];
  for (const StandardEntry& entry : entries) clues[entry.axis == Axis::Down] += line(entry.text().plain());
  const Metadata& about = fitted.puzzle.metadata;
  const std::string grid = grid_sections(fitted);
  std::string text =
      fmt::format("<ACROSS PUZZLE{}>\n<TITLE>\n{}<AUTHOR>\n{}<COPYRIGHT>\n{}<SIZE>\n\t{}x{}\n{}<ACROSS>\n{}<DOWN>\n{}",
                  contains(grid, "<REBUS>") ? " v2" : "", line(about.title), line(about.author), line(about.copyright),
                  fitted.puzzle.grid.width(), fitted.puzzle.grid.height(), grid, clues[0], clues[1]);
  if (!about.notes.empty()) text += "<NOTEPAD>\n" + about.notes.plain() + "\n";
  fitted.lose(altered, "text", "altered", "would take it for a tag");
  return fitted.written(std::move(text));
}

}  // namespace

Format across_text_format() { return {kName, "Across Lite text", {".puz.txt"}, recognises, read, write}; }

}  // namespace gridwright::formats
