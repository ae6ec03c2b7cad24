// The JSON of the New York Times's own site: version 6 of its interface, and what its pages once held.
#include <fmt/core.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/builtin.hpp"
#include "formats/publishers/publishers.hpp"
#include "formats/support/text.hpp"

namespace gridwright::formats::publishers {
namespace {

Metadata read_metadata(const Json& about) {
  std::vector<std::string> authors;
  for (const Json& name : about.peek("constructors").items()) authors.push_back(line_of(name));
  Metadata metadata{.title = line_of(about.peek("title")),
                    .author = join(authors, " and "),
                    .editor = line_of(about.peek("editor")),
                    .copyright = line_of(about.peek("copyright")),
                    .date = line_of(about.peek("publicationDate"))};
  for (const Json& note : about.peek("notes").items()) {
    if (note.peek("platforms").peek("web").text() == "false") continue;
    if (!metadata.notes.empty()) metadata.notes.append("\n");
    metadata.notes.append(html_of(note.peek("text")));
  }
  return metadata;
}

void read_cell(const Json& square, Cell& cell) {
  enum Type { kBlock, kPlain, kCircled, kShaded, kVoid };
  const std::int64_t type = square.peek("type").integer().value_or(kBlock);
  if (type == kBlock || type == kVoid) return void(cell.kind = type == kVoid ? CellKind::Void : CellKind::Block);
  set_solution(cell, square.peek("answer").text());
  for (const Json& other : square.peek("moreAnswers").peek("valid").items())
    add_alternative(cell, to_upper(line_of(other)));
  cell.label = line_of(square.peek("label"));
  if (type == kCircled) cell.style.shape = Shape::Circle;
  if (type == kShaded) cell.style.fill = kShade;
}

Grid<Cell> read_grid(const Json& body) {
  const Json& size = body.peek("dimensions");
  Grid<Cell> grid = size.find("width") ? grid_of(size.peek("width"), size.peek("height"))
                                       : grid_of(size.peek("columnCount"), size.peek("rowCount"));
  const Json::Array& cells = body.peek("cells").items();
  if (std::ssize(cells) != grid.width() * grid.height()) {
    throw Error(fmt::format("\"cells\" has {}, but \"dimensions\" says {}x{}", counted(cells.size(), "square"),
                            grid.width(), grid.height()));
  }
  for (auto square = cells.begin(); Cell & cell : grid) read_cell(*square++, cell);
  return grid;
}

RichText clue_text(const Json& text) {
  if (text.items().empty()) return html_of(text);
  const Json& first = text.items()[0];
  return first.peek("formatted").text().empty() ? RichText(trim(first.peek("plain").text()))
                                                : html_of(first.peek("formatted"));
}

void read_clues(const Json& body, Puzzle& puzzle) {
  Assembler assembler(puzzle);
  const Json::Array& clues = body.peek("clues").items();
  std::vector<bool> listed(clues.size());
  for (const Json& list : body.peek("clueLists").items()) {
    for (const Json& place : list.peek("clues").items()) {
      const auto at = static_cast<std::size_t>(place.integer().value_or(-1));
      if (at >= clues.size() || listed[at])
        throw Error(
            fmt::format("\"clueLists\" names clue {}, which is missing or listed twice", in_quotes(place.text())));
      listed[at] = true;
      const std::string what = fmt::format("item {} of \"clues\"", at + 1);
      Path path;
      for (const Json& cell : clues[at].peek("cells").items()) {
        const std::int64_t index = cell.integer().value_or(-1);
        const Pos pos = cell_at(puzzle.grid, index % puzzle.grid.width(), index / puzzle.grid.width(), what);
        // A trick answer may jump a block.
        if (is_letter(puzzle.grid, pos)) path.push_back(pos);
      }
      assembler.add_clue(list_titled(puzzle, line_of(list.peek("name"))),
                         {.label = line_of(clues[at].peek("label")), .text = clue_text(clues[at].peek("text"))},
                         assembler.split_into_runs(path));
    }
  }
  assembler.find_links();
  assembler.finish();
}

bool is_new_york_times(std::string_view bytes) { return mentions_keys(bytes, {"clueLists", "cells", "dimensions"}); }

Loaded read_new_york_times(std::string_view bytes, const ReadOptions& options) {
  const Json root = parse(bytes, options);
  const Json& body = object_with(root, {"clueLists", "cells", "dimensions"});
  Loaded loaded = start_loading(options);
  Puzzle& puzzle = loaded.document.puzzle;
  puzzle.metadata = read_metadata(body.find("meta") ? body.peek("meta") : root);
  puzzle.grid = read_grid(body);
  read_clues(body, puzzle);
  if (body.peek("overlays").peek("beforeStart").is_scalar())
    loaded.warnings.push_back({{}, "the grid has a picture that is not in the file, and its address is not followed"});
  return loaded;
}

}  // namespace

Format new_york_times_format() {
  return {"nyt", "The New York Times's JSON", {}, is_new_york_times, read_new_york_times};
}

}  // namespace gridwright::formats::publishers
