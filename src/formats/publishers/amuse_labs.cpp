// The JSON of Amuse Labs' PuzzleMe, once it is unscrambled. Its grids are lists of columns.
#include <fmt/core.h>

#include <algorithm>

#include "base/strings.hpp"
#include "formats/builtin.hpp"
#include "formats/publishers/publishers.hpp"
#include "formats/support/text.hpp"

namespace gridwright::formats::publishers {
namespace {

bool is_on(const Json& flag) { return ascii_lower(flag.text()) == "true"; }

/// Null where the columns have nothing.
const Json& item_at(const Json& columns, Pos pos) {
  static const Json none;
  const auto item = [](const Json& list, int at) -> const Json& {
    return at < std::ssize(list.items()) ? list.items()[static_cast<std::size_t>(at)] : none;
  };
  return item(item(columns, pos.col), pos.row);
}

Grid<Cell> read_box(const Json& json) {
  const Json &box = json.peek("box"), &numbers = json.peek("clueNums"), &givens = json.peek("preRevealIdxs");
  const std::size_t height = box.items().empty() ? 0 : box.items()[0].items().size();
  Grid<Cell> grid = grid_of(box.items().size(), height);
  for (int number = 1; const Json& column : box.items()) {
    if (column.items().size() != height)
      throw Error(fmt::format("column {} of \"box\" has {}, but the first has {}", number,
                              counted(column.items().size(), "square"), height));
    ++number;
  }
  for (const Pos pos : grid.positions()) {
    Cell& cell = grid[pos];
    const Json& square = item_at(box, pos);
    if (square.is_null() || square.text().starts_with('\0')) {
      cell.kind = CellKind::Block;
      continue;
    }
    set_solution(cell, square.text());
    cell.given = is_on(item_at(givens, pos)) && !cell.solution.empty();
    if (const Json& number = item_at(numbers, pos); number.text() != "0") cell.label = line_of(number);
  }
  return grid;
}

void read_looks(const Json& json, Grid<Cell>& grid) {
  constexpr std::pair<const char*, Side> kWalls[] = {
      {"topWall", Side::Top}, {"rightWall", Side::Right}, {"bottomWall", Side::Bottom}, {"leftWall", Side::Left}};
  for (const Json& look : json.peek("cellInfos").items()) {
    const Pos pos = cell_at(grid, look.peek("x"), look.peek("y"), "\"cellInfos\"");
    Cell& cell = grid[pos];
    if (is_on(look.peek("isVoid"))) cell = {.kind = CellKind::Void, .label = ""};
    if (is_on(look.peek("isCircled"))) cell.style.shape = Shape::Circle;
    if (const auto fill = parse_color(look.peek("bgColor").text()); fill != kWhite) cell.style.fill = fill;
    cell.style.ink = parse_color(look.peek("fgColor").text());
    for (const auto& [key, side] : kWalls) {
      if (is_on(look.peek(key))) set_bar(grid, pos, side);
    }
  }
  for (const Json& pair : json.peek("backgroundShapeBoxes").items()) {
    if (pair.items().size() == 2)
      grid[cell_at(grid, pair.items()[0], pair.items()[1], "\"backgroundShapeBoxes\"")].style.shape = Shape::Circle;
  }
}

void read_pictures(const Json& json, Loaded& loaded) {
  Puzzle& puzzle = loaded.document.puzzle;
  for (const Json& image : json.peek("imagesInGrid").items()) {
    const Pos pos = cell_at(puzzle.grid, image.peek("startX"), image.peek("startY"), "a picture");
    std::optional<Bytes> bytes = decode_base64(image.peek("image").text());
    if (!bytes || pos != cell_at(puzzle.grid, image.peek("endX"), image.peek("endY"), "a picture")) {
      loaded.warnings.push_back(
          {{}, fmt::format("the picture at {} is left out: it is damaged or covers several squares", to_string(pos))});
      continue;
    }
    const std::string type = replace_all(ascii_lower(line_of(image.peek("imageFormat"))), "jpg", "jpeg");
    puzzle.grid[pos].style.picture =
        add_picture(puzzle, {.media_type = "image/" + type, .data = SharedBytes(std::move(*bytes))});
  }
}

/// None for a word that the solver must place.
Path cells_of(const Json& word, const Grid<Cell>& grid, Axis axis, const std::string& what) {
  Path path;
  for (const Json& cell : word.peek("boxesForWord").items())
    path.push_back(cell_at(grid, cell.peek("x"), cell.peek("y"), what));
  if (path.empty() && word.peek("nBoxes").integer() > 0)
    path = straight_run(grid, cell_at(grid, word.peek("x"), word.peek("y"), what), axis, word.peek("nBoxes"), what);
  // A row of a Marching Bands runs over its block.
  std::erase_if(path, [&](Pos pos) { return !is_letter(grid, pos); });
  return path;
}

void read_words(const Json& json, Loaded& loaded) {
  Puzzle& puzzle = loaded.document.puzzle;
  Assembler assembler(puzzle);
  std::size_t loose = 0;
  for (int number = 0; const Json& word : json.peek("placedWords").items()) {
    const Axis axis = is_on(word.peek("acrossNotDown")) ? Axis::Across : Axis::Down;
    const Path path = cells_of(word, puzzle.grid, axis, fmt::format("item {} of \"placedWords\"", ++number));
    Clue clue{.label = line_of(word.peek("clueNum")),
              .text = html_of(word.peek("clue").peek("clue")),
              .explanation = html_of(word.peek("clue").peek("refText"))};
    if (!path.empty() && !json.find("clueNums")) puzzle.grid[path[0]].label = clue.label;
    if (path.empty()) clue.answer = line_of(word.peek("originalTerm"));
    loose += path.empty();
    if (is_on(json.peek("wordLengthsEnabled"))) {
      std::vector<std::string> lengths;
      for (const Json& length : word.peek("wordLens").items()) lengths.push_back(line_of(length));
      clue.enumeration = lengths.empty() ? std::to_string(path.size()) : join(lengths, ",");
    }
    const std::string section = line_of(word.peek("clueSection"));
    assembler.add_clue(list_titled(puzzle, section.empty() ? axis_name(axis) : section), std::move(clue),
                       assembler.split_into_runs(path));
  }
  std::ranges::stable_sort(puzzle.clue_lists, {}, &ClueList::role);
  if (loose > 0) loaded.warnings.push_back({{}, counted(loose, "clue is", "clues are") + " tied to no squares"});
  assembler.find_links();
  assembler.finish();
}

bool is_amuse_labs(std::string_view bytes) { return mentions_keys(bytes, {"box", "placedWords"}); }

Loaded read_amuse_labs(std::string_view bytes, const ReadOptions& options) {
  const Json root = parse(bytes, options);
  const Json& json = object_with(root, {"box", "placedWords"});
  if (const std::string type = ascii_lower(json.peek("puzzleType").text()); !type.empty() && !contains(type, "cross"))
    throw Error(
        fmt::format("this Amuse Labs puzzle is of the kind {}, and only their crosswords are read", in_quotes(type)));
  Loaded loaded = start_loading(options);
  Puzzle& puzzle = loaded.document.puzzle;
  const Language* language = find_language(replace_all(json.peek("locale").text(), "_", "-"));
  if (language && !options.language) puzzle.language = *language;
  puzzle.metadata = {.title = line_of(json.peek("title")),
                     .author = line_of(json.peek("author")),
                     .copyright = line_of(json.peek("copyright")),
                     .date = date_of(json.peek("publishTime")),
                     .instructions = html_of(json.peek("help")),
                     .notes = html_of(json.peek("description")),
                     .explanation = html_of(json.peek("endMessage"))};
  puzzle.grid = read_box(json);
  read_looks(json, puzzle.grid);
  read_pictures(json, loaded);
  read_words(json, loaded);
  return loaded;
}

}  // namespace

Format amuse_labs_format() { return {"amuse", "Amuse Labs' JSON", {}, is_amuse_labs, read_amuse_labs}; }

}  // namespace gridwright::formats::publishers
