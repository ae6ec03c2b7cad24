#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/jpz/jpz.hpp"
#include "formats/support/assembler.hpp"
#include "formats/support/text.hpp"
#include "model/kinds.hpp"

namespace gridwright::formats::jpz {
namespace {

constexpr Pos kNobody{-1, -1};

/// "3" or "7-3", counted from 0.
std::pair<int, int> take_ends(const XmlFile& file, XmlNode node, const char* axis, int size) {
  const std::string text = take_text(node, axis).value_or("");
  const std::size_t dash = text.find('-', 1);
  const auto first = parse_integer(std::string_view(text).substr(0, dash));
  const auto last = dash == std::string::npos ? first : parse_integer(std::string_view(text).substr(dash + 1));
  if (!first || !last) {
    file.fail(node,
              fmt::format("<{}> needs a number or a range as its {}, not {}", local_name(node), axis, in_quotes(text)));
  }
  if (std::min(*first, *last) < 1 || std::max(*first, *last) > size) {
    file.fail(node, fmt::format("<{}> has {}=\"{}\", outside the grid's 1 to {}", local_name(node), axis, text, size));
  }
  return {static_cast<int>(*first) - 1, static_cast<int>(*last) - 1};
}

/// "bold italic Arial": the model has only the family.
void read_font(XmlNode look, const char* attribute, std::string& family, Extras& extras) {
  const std::string font = take_text(look, attribute).value_or("");
  std::string_view rest = font;
  while (rest.starts_with("bold ") || rest.starts_with("italic ")) rest = trim(rest.substr(rest.find(' ')));
  family = rest;
  if (rest.size() < font.size()) {
    extras.push_back({kName, fmt::format("{} style", attribute), font.substr(0, font.size() - rest.size())});
  }
}

void read_look(XmlNode look, Puzzle& puzzle) {
  Theme& theme = puzzle.theme;
  const bool is_codeword = traits(puzzle.rules).has_key;
  const int scheme = take_choice(look, "numbering-scheme", kSchemes).value_or(is_codeword ? 2 : 0);
  puzzle.numbering.scheme = static_cast<NumberingScheme>(scheme);
  puzzle.bars_end_entries = !take_flag(look, "bars-in-collocations").value_or(false);
  theme.thick_border = take_flag(look, "thick-border").value_or(false);
  theme.italian_blocks = take_flag(look, "italian-style").value_or(false);
  theme.cell_pixels = take_integer(look, "cell-size-in-pixels", 1, 1000).value_or(theme.cell_pixels);
  theme.clue_divider = take_number(look, "clue-square-divider-width", 0, 1).value_or(theme.clue_divider);
  for (const auto& [name, member] : kColors)
    theme.colors.*member = take_color(look, name).value_or(theme.colors.*member);
  for (const auto& [name, member] : kFonts) read_font(look, name, theme.fonts.*member, puzzle.extras);
  keep_unknown(look, {"numbered-sides", "arrows"}, kName, puzzle.extras);

  // The schema leaves these untyped, so any other value, such as a style of numbering, also turns a side on.
  const XmlNode sides = child_named(look, "numbered-sides");
  puzzle.numbering.top_side = take_flag(sides, "top").value_or(false) || sides.attribute("top");
  puzzle.numbering.left_side = take_flag(sides, "left").value_or(false) || sides.attribute("left");
  keep_unknown(sides, {}, kName, puzzle.extras);

  const XmlNode arrows = child_named(look, "arrows");
  for (const auto& [name, member] : kArrowSizes) {
    theme.arrows.*member = take_number(arrows, name, 0, 1).value_or(theme.arrows.*member);
  }
  keep_unknown(arrows, {}, kName, puzzle.extras);
}

/// Nothing if the file only says where the picture is, since no address is ever followed.
std::optional<PictureId> read_picture(Reading& reading, XmlNode node) {
  const XmlNode encoded = child_named(node, "encoded-image");
  XmlNode svg = child_named(node, "svg");
  if (svg && !svg.attribute("xmlns")) svg.append_attribute("xmlns") = "http://www.w3.org/2000/svg";
  std::optional<Bytes> bytes = svg ? to_xml(svg) : decode_base64(raw_text(encoded));
  if (!bytes) reading.file.fail(encoded, "the picture's data is not Base64");
  if (bytes->empty()) {
    reading.warn(node, "this picture is missing from the file");
    return std::nullopt;
  }
  const int format = take_choice(node, "format", kPictureFormats).value_or(svg ? 4 : 0);
  Picture picture{.media_type = std::string(kMediaTypes[format]), .data = SharedBytes(std::move(*bytes))};
  keep_unknown(node, {"encoded-image", "svg"}, kName, picture.extras);
  return add_picture(reading.puzzle, std::move(picture));
}

std::pair<Pos, Span> area_of(const Range& range) {
  return {{std::min(range.first.row, range.last.row), std::min(range.first.col, range.last.col)},
          {std::abs(range.last.row - range.first.row) + 1, std::abs(range.last.col - range.first.col) + 1}};
}

void read_placement(Reading& reading, XmlNode node) {
  const Grid<Cell>& grid = reading.puzzle.grid;
  const Range whole{{0, 0}, {grid.height() - 1, grid.width() - 1}};
  const auto [corner, span] = area_of(node.attribute("x") ? reading.take_range(node) : whole);
  const bool solution_only = take_flag(node, "rebus").value_or(false);
  if (const std::optional<PictureId> picture = read_picture(reading, node)) {
    reading.puzzle.pictures.placements.push_back({*picture, static_cast<double>(corner.col),
                                                  static_cast<double>(corner.row), static_cast<double>(span.cols),
                                                  static_cast<double>(span.rows), false, true, solution_only});
  }
}

void read_style(XmlNode node, CellStyle& style) {
  constexpr std::string_view kShapes[] = {"circle"};
  if (take_choice(node, "background-shape", kShapes)) style.shape = Shape::Circle;
  for (const auto& [name, member] : kCellColors) style.*member = take_color(node, name);
  style.bold = take_flag(node, "bold");
  style.italic = take_flag(node, "italic");
  style.clue_lines = take_integer(node, "clue-font-lines", 1, 20);
}

Arrow read_arrow(const Reading& reading, XmlNode node) {
  const std::optional<int> from = take_choice(node, "from", kDirections), to = take_choice(node, "to", kDirections);
  if (!from || !to) reading.file.fail(node, "<arrow> needs a side or corner as its from and its to");
  Arrow arrow{.from = static_cast<Direction>(*from),
              .offset = take_number(node, "from-fraction", 0, 1).value_or(0.5),
              .to = static_cast<Direction>(*to),
              .continues_word = take_flag(node, "continue-word").value_or(false),
              .hidden = take_flag(node, "hidden").value_or(false)};
  keep_unknown(node, {}, kName, arrow.extras);
  return reading.mirror(std::move(arrow));
}

void read_children(Reading& reading, XmlNode node, Pos pos) {
  Cell& cell = reading.puzzle.grid[pos];
  for (const XmlNode clue : children_named(node, "clue")) reading.clues_in_cells.emplace_back(pos, clue);
  for (const XmlNode arrow : children_named(node, "arrow")) cell.arrows.push_back(read_arrow(reading, arrow));
}

void read_cell_picture(Reading& reading, XmlNode picture, Cell& cell) {
  const bool solution_only = take_flag(picture, "rebus").value_or(false);
  cell.style.picture = read_picture(reading, picture);
  if (cell.style.picture && solution_only) cell.style.picture_in_solution_only = true;
  if (!cell.style.picture) keep_element(picture, kName, cell.extras);
}

void read_letters(XmlNode node, Cell& cell, Guess& guess) {
  const bool is_printed =
      cell.kind == CellKind::Clue && *node.attribute("solution").value() && !child_named(node, "clue");
  if (is_printed) {
    cell.kind = CellKind::Letter;
    cell.extras.push_back({kName, kPrintedExtra, ""});
  }
  if (cell.kind != CellKind::Letter) return;
  cell.solution = to_nfc(take_text(node, "solution").value_or(""));
  guess.text = to_nfc(take_text(node, "solve-state").value_or(""));
  guess.status = static_cast<GuessStatus>(take_choice(node, "solve-status", kStatuses).value_or(0));
  cell.given = take_flag(node, "hint").value_or(false) || is_printed;
  // A file without answers still shows its given letters, as entered ones.
  if (cell.given && cell.solution.empty()) cell.solution = guess.text;
  if (cell.given && guess.text == cell.solution) guess.text.clear();
  if (cell.solution.empty()) cell.given = false;
}

/// False if the cell's first cell belongs to another cell.
bool claim_cells(Reading& reading, XmlNode node, Pos corner, Span span) {
  if (reading.owners[corner] != kNobody) {
    reading.warn(node, fmt::format("this is a second cell for {}, so it is left out", to_string(corner)));
    return false;
  }
  for (const Pos by : Positions{span.cols, span.rows}) {
    const Pos pos{corner.row + by.row, corner.col + by.col};
    const Pos owner = std::exchange(reading.owners[pos], corner);
    if (owner != kNobody && (owner != pos || reading.puzzle.grid[pos].kind != CellKind::Void)) {
      reading.file.fail(node, fmt::format("this merged cell overlaps the cell at {}", to_string(pos)));
    }
  }
  return true;
}

void read_cell(Reading& reading, XmlNode node, std::map<Pos, XmlNode>& pictures) {
  Grid<Cell>& grid = reading.puzzle.grid;
  const auto [pos, span] = area_of(reading.take_range(node));
  const auto kind = static_cast<CellKind>(take_choice(node, "type", kCellTypes).value_or(0));
  if (kind == CellKind::Void && reading.owners[pos] != kNobody) return;
  if (!claim_cells(reading, node, pos, span)) return;
  Cell& cell = grid[pos];
  cell.kind = kind;
  cell.span = span;
  read_letters(node, cell, reading.loaded.document.progress.guesses[pos]);
  cell.label = take_text(node, "number");
  // Most cells have nothing more, and looking for the rest is a large part of reading a file.
  if (!node.first_attribute() && !node.first_child()) return;
  cell.corner_label = take_text(node, "top-right-number");
  cell.bottom_label = take_text(node, "bottom-right-number");
  const int no_clue = take_integer(node, "noclue", 0, 3).value_or(0);
  cell.no_entry = {(no_clue & 1) != 0, (no_clue & 2) != 0};
  for (const Side side : {Side::Top, Side::Right, Side::Bottom, Side::Left}) {
    if (take_flag(node, kBars[static_cast<int>(side)]) == true) set_bar(grid, pos, reading.mirror(side));
  }
  read_style(node, cell.style);
  if (node.first_child()) read_children(reading, node, pos);
  if (const XmlNode picture = child_named(node, "background-picture")) pictures.emplace(pos, picture);
  keep_unknown(node, {"clue", "arrow", "background-picture"}, kName, cell.extras);
}

}  // namespace

Range Reading::take_range(XmlNode node) const {
  const auto [first_col, last_col] = take_ends(file, node, "x", puzzle.grid.width());
  const auto [first_row, last_row] = take_ends(file, node, "y", puzzle.grid.height());
  return {{first_row, mirror(first_col)}, {last_row, mirror(last_col)}};
}

void read_grid(Reading& reading, XmlNode node) {
  Puzzle& puzzle = reading.puzzle;
  const std::int64_t width = reading.file.take_required_integer(node, "width");
  const std::int64_t height = reading.file.take_required_integer(node, "height");
  Grid<Cell>& grid = puzzle.grid = new_grid(width, height, reading.file.place(node));
  for (Cell& cell : grid) cell.kind = CellKind::Void;
  reading.mirror.width = grid.width();
  reading.owners = {grid.width(), grid.height(), kNobody};
  Grid<Guess>& guesses = reading.loaded.document.progress.guesses = {grid.width(), grid.height()};

  read_look(child_named(node, "grid-look"), puzzle);
  // Pictures are read in the grid's order, so that their ids don't depend on the file's.
  std::map<Pos, XmlNode> pictures;
  for (const XmlNode cell : children_named(node, "cell")) read_cell(reading, cell, pictures);
  for (const auto& [pos, picture] : pictures) read_cell_picture(reading, picture, grid[pos]);
  for (const XmlNode picture : children_named(node, "background-picture")) read_placement(reading, picture);
  keep_unknown(node, {"grid-look", "cell", "background-picture"}, kName, puzzle.extras);

  if (std::ranges::all_of(guesses, [](const Guess& guess) { return guess == Guess{}; })) guesses = {};
  // A file that numbers no cell at all leaves that to its scheme.
  if (std::ranges::none_of(grid, [](const Cell& cell) { return cell.label.has_value(); })) return;
  for (Cell& cell : grid) cell.label = cell.label.value_or("");
}

}  // namespace gridwright::formats::jpz
