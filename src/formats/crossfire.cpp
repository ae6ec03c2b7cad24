#include <fmt/core.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/builtin.hpp"
#include "formats/support/assembler.hpp"
#include "formats/support/html.hpp"
#include "formats/support/standard.hpp"
#include "formats/support/text.hpp"
#include "formats/support/xml.hpp"

namespace gridwright::formats {
namespace {

constexpr char kName[] = "cfp";
constexpr char kUnknown[] = "-";
constexpr std::pair<const char*, std::string Metadata::*> kFields[] = {
    {"TITLE", &Metadata::title}, {"AUTHOR", &Metadata::author}, {"COPYRIGHT", &Metadata::copyright}};

void read_grid(const XmlFile& file, Puzzle& puzzle) {
  const XmlNode node = file.required_child(file.root(), "GRID");
  const std::string text = raw_text(node);
  Lines rows = filled_lines(numbered_lines(text));
  if (rows.empty()) file.fail(node, "the grid has no rows");
  for (Line& row : rows) row.number += file.place(node).line - 1;
  const Grid<std::string> cells = character_grid(rows);
  if (const std::int64_t width = file.take_required_integer(node, "width"); width != cells.width()) {
    file.fail(node, fmt::format("the rows have {}, but the width is {}",
                                counted(static_cast<std::size_t>(cells.width()), "square"), width));
  }
  std::map<std::string, std::string> rebuses;
  for (const XmlNode rebus : children_named(child_named(file.root(), "REBUSES"), "REBUS")) {
    const std::string letters = take_text(rebus, "letters").value_or("");
    if (letters.size() > kLongestRebus)
      file.fail(rebus, fmt::format("a rebus is over the limit of {} bytes", kLongestRebus));
    rebuses[take_text(rebus, "input").value_or("")] = letters;
  }
  puzzle.grid = new_grid(cells.width(), cells.height());
  for (const Pos pos : cells.positions()) {
    const auto rebus = rebuses.find(cells[pos]);
    if (rebus == rebuses.end() && cells[pos] == ".") {
      puzzle.grid[pos].kind = CellKind::Block;
    } else if (rebus != rebuses.end() || !is_one_of(cells[pos], {kUnknown, " "})) {
      puzzle.grid[pos].solution = to_upper(rebus == rebuses.end() ? cells[pos] : rebus->second, puzzle.language.tag);
    }
  }
}

void read_circles(const XmlFile& file, Grid<Cell>& grid) {
  const std::string list = replace_all(child_text(file.root(), "CIRCLES"), ",", " ");
  for (const std::string_view item : words_of(list)) {
    const std::int64_t index = parse_integer(item).value_or(-1);
    if (index < 0 || index >= std::int64_t{grid.width()} * grid.height()) {
      file.fail(child_named(file.root(), "CIRCLES"), fmt::format("there is no square {} to circle", in_quotes(item)));
    }
    grid.begin()[index].style.shape = Shape::Circle;
  }
}

void read_clues(const XmlFile& file, Loaded& loaded) {
  Assembler assembler(loaded.document.puzzle);
  assembler.add_all_runs();
  for (const XmlNode node : children_named(child_named(file.root(), "WORDS"), "WORD")) {
    const std::optional<Axis> axis = axis_named(take_text(node, "dir").value_or(""));
    if (!axis) file.fail(node, "a word's dir should be ACROSS or DOWN");
    const std::string number = take_text(node, "num").value_or("");
    const bool is_theme = take_flag(node, "isTheme").value_or(false);
    take_text(node, "id");
    Clue clue{.text = parse_html(raw_text(node)).text};
    keep_attributes(node, kName, clue.extras);
    for (const EntryId id :
         assembler.add_numbered_clue(*axis, number, std::move(clue), file.place(node), loaded.warnings).entries) {
      assembler.entry(id).theme = is_theme;
    }
  }
  assembler.finish();
}

Loaded read(std::string_view bytes, const ReadOptions& options) {
  const XmlFile file(read_xml_text(bytes, options));
  Loaded loaded = start_loading(options);
  Puzzle& puzzle = loaded.document.puzzle;
  for (const auto& [name, member] : kFields)
    puzzle.metadata.*member = replace_all(child_text(file.root(), name), "\n", " ");
  puzzle.metadata.notes = RichText(child_text(file.root(), "NOTES"));
  read_grid(file, puzzle);
  read_circles(file, puzzle.grid);
  read_clues(file, loaded);
  keep_unknown(file.root(), {"VERSION", "TITLE", "AUTHOR", "COPYRIGHT", "GRID", "CIRCLES", "REBUSES", "WORDS", "NOTES"},
               kName, puzzle.extras);
  return loaded;
}

void write_grid(const Fitted& fitted, XmlElement& root) {
  const Grid<Cell>& grid = fitted.puzzle.grid;
  const std::map<std::string, std::string> inputs =
      choose_symbols(fitted, is_one_letter, U"1234567890@#$%&*+=!?^~()[]{}<>/|;:_");
  std::string rows = "\n";
  std::vector<std::string> circles;
  for (const Pos pos : grid.positions()) {
    const std::string& answer = grid[pos].solution;
    rows += !is_letter(grid, pos)     ? "."
            : answer.empty()          ? kUnknown
            : inputs.contains(answer) ? inputs.at(answer)
                                      : answer;
    if (pos.col + 1 == grid.width()) rows += '\n';
    if (grid[pos].style.shape) circles.push_back(std::to_string(pos.row * grid.width() + pos.col));
  }
  root.add(XmlElement("GRID").set("width", grid.width()).add_text(rows));
  if (!circles.empty()) root.add("CIRCLES", join(circles, ","));
  XmlElement rebuses("REBUSES");
  for (const auto& [answer, input] : inputs) {
    rebuses.add(XmlElement("REBUS").set("display", input).set("input", input).set("letters", ascii_lower(answer)));
  }
  if (!rebuses.empty()) root.add(rebuses);
}

Written write(const Document& document) {
  using enum Feature;
  Fitted fitted(document,
                {kName, "CrossFire", {Title, Copyright, Notes, Circles, ThemeEntries, Clues, ClueStyles, LineBreaks}});
  const std::vector<StandardEntry> entries = standard_entries_by_axis(fitted);
  note_empty_clues(fitted, entries);
  XmlElement root("CROSSFIRE"), words("WORDS");
  root.add("VERSION", "1");
  for (const auto& [name, member] : kFields) root.add(name, fitted.puzzle.metadata.*member);
  write_grid(fitted, root);
  for (int id = 0; const StandardEntry& entry : entries) {
    XmlElement word("WORD");
    word.set("dir", ascii_upper(axis_name(entry.axis)))
        .set("id", id++)
        .set("isTheme", entry.entry.theme ? "true" : "false");
    if (entry.clue) word.restore(entry.clue->extras, kName);
    words.add(word.set("num", entry.number).add_text(to_html_if_needed(entry.text())));
  }
  root.add(words).add("NOTES", fitted.puzzle.metadata.notes.plain());
  return fitted.written(root.restore(fitted.puzzle.extras, kName).file());
}

}  // namespace

Format crossfire_format() {
  return {kName, "CrossFire", {".cfp"}, [](std::string_view bytes) { return xml_root_name(bytes) == "CROSSFIRE"; },
          read,  write};
}

}  // namespace gridwright::formats
