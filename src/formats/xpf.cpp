#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/builtin.hpp"
#include "formats/support/assembler.hpp"
#include "formats/support/html.hpp"
#include "formats/support/standard.hpp"
#include "formats/support/text.hpp"
#include "formats/support/xml.hpp"
#include "model/kinds.hpp"

namespace gridwright::formats {
namespace {

constexpr char kName[] = "xpf";
constexpr std::pair<const char*, std::string Metadata::*> kFields[] = {{"Title", &Metadata::title},
                                                                       {"Author", &Metadata::author},
                                                                       {"Editor", &Metadata::editor},
                                                                       {"Publisher", &Metadata::publisher},
                                                                       {"Copyright", &Metadata::copyright}};

Pos take_position(const XmlFile& file, XmlNode node, const Grid<Cell>& grid) {
  const std::int64_t row = file.take_required_integer(node, "Row"), col = file.take_required_integer(node, "Col");
  if (row < 1 || row > grid.height() || col < 1 || col > grid.width()) {
    file.fail(node, fmt::format("<{}> is at row {}, column {}, outside the {}x{} grid", local_name(node), row, col,
                                grid.width(), grid.height()));
  }
  return {static_cast<int>(row) - 1, static_cast<int>(col) - 1};
}

void read_rows(const XmlFile& file, XmlNode node, Grid<Cell>& grid) {
  const XmlNode size = file.required_child(node, "Size"), rows_node = file.required_child(node, "Grid");
  const auto width = parse_integer(child_text(size, "Cols")), height = parse_integer(child_text(size, "Rows"));
  if (!width || !height) file.fail(size, "<Size> needs <Rows> and <Cols> with whole numbers");
  grid = new_grid(*width, *height, file.place(size));
  const std::vector<XmlNode> rows = children_named(rows_node, "Row");
  if (std::ssize(rows) != grid.height())
    file.fail(rows_node, fmt::format("the grid has {}, but its size says {}", counted(rows.size(), "row"), *height));
  for (int row = 0; const XmlNode line : rows) {
    const std::string text = to_nfc(raw_text(line));
    std::string_view rest = text;
    for (int col = 0; col < grid.width() && !rest.empty(); ++col) {
      const char32_t cell = take_code_point(rest);
      if (cell == '.' || cell == '~') {
        grid[{row, col}].kind = cell == '.' ? CellKind::Block : CellKind::Void;
      } else if (cell > ' ') {
        grid[{row, col}].solution = to_utf8(cell);
      }
    }
    if (!trim(rest).empty())
      file.fail(line, fmt::format("row {} is longer than the grid's {} columns", row + 1, *width));
    ++row;
  }
}

void read_marks(const XmlFile& file, XmlNode node, Grid<Cell>& grid) {
  for (const XmlNode circle : children_named(child_named(node, "Circles"), "Circle")) {
    grid[take_position(file, circle, grid)].style.shape = Shape::Circle;
  }
  for (const XmlNode shade : children_named(child_named(node, "Shades"), "Shade")) {
    const std::string name = ascii_lower(trim(raw_text(shade)));
    grid[take_position(file, shade, grid)].style.fill = name == "gray" ? kShade : parse_color(name).value_or(kShade);
  }
  for (const XmlNode rebus : children_named(child_named(node, "RebusEntries"), "Rebus")) {
    const Pos pos = take_position(file, rebus, grid);
    if (!is_letter(grid, pos))
      file.fail(rebus, fmt::format("this rebus is at {}, which is no letter square", to_string(pos)));
    grid[pos].solution = to_nfc(trim(raw_text(rebus)));
  }
}

void read_clues(const XmlFile& file, XmlNode clues, Loaded& loaded) {
  Puzzle& puzzle = loaded.document.puzzle;
  Assembler assembler(puzzle);
  assembler.add_all_runs();
  for (const XmlNode node : children_named(clues, "Clue")) {
    const std::string direction = take_text(node, "Dir").value_or(""), number = take_text(node, "Num").value_or("");
    const std::optional<Axis> axis = axis_named(direction);
    const std::optional<Pos> start =
        node.attribute("Row") ? std::optional(take_position(file, node, puzzle.grid)) : std::nullopt;
    const Path* run = start && axis ? assembler.run_at(*start, *axis) : nullptr;
    take_text(node, "Ans");
    Clue clue{.label = number.empty() ? std::nullopt : std::optional(number), .text = parse_html(raw_text(node)).text};
    keep_attributes(node, kName, clue.extras);
    if (!axis) file.fail(node, fmt::format("a clue's Dir is Across or Down, not {}", in_quotes(direction)));
    if (run) {
      assembler.add_clue(list_for(puzzle, role_of(*axis)), std::move(clue), {*run});
    } else {
      assembler.add_numbered_clue(*axis, number, std::move(clue), file.place(node), loaded.warnings);
    }
  }
  assembler.finish();
}

Loaded read(std::string_view bytes, const ReadOptions& options) {
  const XmlFile file(read_xml_text(bytes, options));
  const XmlNode node = file.required_child(file.root(), "Puzzle");
  Loaded loaded = start_loading(options);
  if (const std::vector<XmlNode> all = children_named(file.root(), "Puzzle"); all.size() > 1) {
    loaded.warnings.push_back({file.place(all[1]), "another puzzle starts here, and only the first was read"});
  }
  Puzzle& puzzle = loaded.document.puzzle;
  for (const auto& [name, member] : kFields) puzzle.metadata.*member = replace_all(child_text(node, name), "\n", " ");
  puzzle.metadata.date = from_american_date(child_text(node, "Date"));
  puzzle.metadata.notes = parse_html(child_text(node, "Notepad")).text;
  const std::string type = ascii_lower(child_text(node, "Type"));
  puzzle.rules = Crossword{.diagramless = type == "diagramless"};
  if (!is_one_of(type, {"", "normal", "diagramless"})) puzzle.extras.push_back({kName, ".type", type});
  read_rows(file, node, puzzle.grid);
  read_marks(file, node, puzzle.grid);
  read_clues(file, child_named(node, "Clues"), loaded);
  keep_unknown(node,
               {"Type", "Title", "Author", "Editor", "Publisher", "Copyright", "Date", "Notepad", "Size", "Grid",
                "Circles", "Shades", "RebusEntries", "Clues"},
               kName, puzzle.extras);
  return loaded;
}

XmlElement placed(const char* name, Pos pos) {
  return XmlElement(name).set("Row", pos.row + 1).set("Col", pos.col + 1);
}

void write_grid(const Grid<Cell>& grid, XmlElement& node) {
  XmlElement rows("Grid"), circles("Circles"), rebuses("RebusEntries"), shades("Shades");
  std::string row;
  for (const Pos pos : grid.positions()) {
    const Cell& cell = grid[pos];
    std::string symbol = cell.kind == CellKind::Void     ? "~"
                         : cell.kind != CellKind::Letter ? "."
                         : cell.solution.empty()         ? " "
                                                         : cell.solution;
    if (!cell.solution.empty() &&
        (!is_one_character(symbol) || !stands_alone(symbol) || is_one_of(symbol, {".", "~"}))) {
      symbol = std::string(1, stand_in(cell.solution));
      rebuses.add(placed("Rebus", pos).set("Short", symbol).add_text(cell.solution));
    }
    if (cell.style.shape) circles.add(placed("Circle", pos));
    if (cell.style.fill)
      shades.add(placed("Shade", pos).add_text(cell.style.fill == kShade ? "gray" : to_hex(*cell.style.fill)));
    row += symbol;
    if (pos.col + 1 == grid.width()) rows.add("Row", std::exchange(row, {}));
  }
  node.add(XmlElement("Size").add("Rows", std::to_string(grid.height())).add("Cols", std::to_string(grid.width())));
  for (const XmlElement* part : {&rows, &circles, &rebuses, &shades}) {
    if (!part->empty()) node.add(*part);
  }
}

Written write(const Document& document) {
  using enum Feature;
  Fitted fitted(document, {kName,
                           "XPF",
                           {Title, Copyright, Editor, Publisher, Date, Notes, NoteStyles, Diagramless, Voids, LowerCase,
                            Circles, Shading, Clues, ClueStyles, LineBreaks}});
  const std::vector<StandardEntry> entries = standard_entries_by_axis(fitted);
  const Puzzle& puzzle = fitted.puzzle;
  XmlElement node("Puzzle"), clues("Clues");
  const std::string* type = find_extra(puzzle.extras, kName, ".type");
  node.add("Type", traits(puzzle.rules).hides_pattern ? "diagramless" : type ? *type : "normal");
  for (const auto& [name, member] : kFields) node.add(name, puzzle.metadata.*member);
  if (!puzzle.metadata.date.empty()) node.add("Date", to_american_date(puzzle.metadata.date));
  write_grid(puzzle.grid, node);
  for (const StandardEntry& entry : entries) {
    if (!entry.clue) continue;
    clues.add(placed("Clue", entry.entry.cells[0])
                  .set("Num", entry.number)
                  .set("Dir", axis_name(entry.axis))
                  .set("Ans", solution_of(puzzle, entry.entry.cells, " "))
                  .add_text(to_html_if_needed(entry.text()))
                  .restore(entry.clue->extras, kName));
  }
  node.add(clues);
  if (!puzzle.metadata.notes.empty()) node.add("Notepad", to_html_if_needed(puzzle.metadata.notes));
  return fitted.written(XmlElement("Puzzles").set("Version", "1.0").add(node.restore(puzzle.extras, kName)).file());
}

}  // namespace

Format xpf_format() {
  return {kName, "XPF", {".xpf"}, [](std::string_view bytes) { return xml_root_name(bytes) == "Puzzles"; },
          read,  write};
}

}  // namespace gridwright::formats
