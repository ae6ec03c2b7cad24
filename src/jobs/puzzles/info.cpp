#include <fmt/core.h>

#include "base/mapped_file.hpp"
#include "formats/summary.hpp"
#include "help/handbook.hpp"
#include "jobs/clues/pool_reports.hpp"
#include "jobs/puzzles/statistics.hpp"
#include "jobs/table.hpp"
#include "jobs/text.hpp"
#include "jobs/words/list_files.hpp"

namespace gridwright::jobs {
namespace {

Json solution_rows(const Grid<Cell>& grid) {
  Json::Array rows;
  for (int row = 0; row < grid.height(); ++row) {
    Json::Array cells;
    for (int col = 0; col < grid.width(); ++col) {
      const Cell& cell = grid[{row, col}];
      if (cell.kind != CellKind::Letter) {
        cells.emplace_back(cell.kind == CellKind::Void ? "_" : "#");
      } else {
        cells.push_back(cell.solution.empty() ? Json() : Json(cell.solution));
      }
    }
    rows.emplace_back(std::move(cells));
  }
  return rows;
}

Json as_json(const Loaded& loaded, const Summary& summary) {
  const Puzzle& puzzle = loaded.document.puzzle;
  const auto or_null = [](const std::optional<std::string>& text) { return text ? Json(*text) : Json(); };
  Json::Array lists, warnings;
  for (const auto& [title, count] : summary.lists) lists.emplace_back(Json::Array{title, count});
  for (const Diagnostic& warning : loaded.warnings) warnings.emplace_back(to_string(warning));
  return Json::Object{{"format", loaded.format},
                      {"kind", kind_name(puzzle)},
                      {"width", puzzle.grid.width()},
                      {"height", puzzle.grid.height()},
                      {"title", summary.title},
                      {"author", summary.author},
                      {"copyright", puzzle.metadata.copyright},
                      {"language", puzzle.language.tag},
                      {"solution", solution_rows(puzzle.grid)},
                      {"clues", lists},
                      {"first_clue", or_null(summary.first_clue)},
                      {"last_clue", or_null(summary.last_clue)},
                      {"entries", puzzle.entries.size()},
                      {"letters", summary.letters},
                      {"unknown", summary.unknown},
                      {"blocks", summary.blocks},
                      {"voids", summary.voids},
                      {"clue_cells", summary.clue_cells},
                      {"circled", summary.circled},
                      {"rebus", summary.rebuses},
                      {"bars", summary.bars},
                      {"given", summary.given},
                      {"pictures", puzzle.pictures.library.size()},
                      {"locked", summary.locked},
                      {"guesses", summary.guesses},
                      {"seconds", loaded.document.progress.elapsed.count()},
                      {"statistics", report_statistics(puzzle, summary.locked).json},
                      {"warnings", warnings}};
}

/// Those that aren't 0, as "3 blocks, 1 circle".
std::string tally(std::initializer_list<std::pair<std::size_t, const char*>> counts) {
  std::vector<std::string> parts;
  for (const auto& [count, noun] : counts) {
    if (count > 0) parts.push_back(counted(count, noun));
  }
  return join(parts, ", ");
}

std::string as_text(const Loaded& loaded, const Summary& summary) {
  const Puzzle& puzzle = loaded.document.puzzle;
  std::string text;
  const auto add = [&](std::string_view name, const std::string& value) { text += info_line(name, value); };
  add("Title", summary.title);
  add("Author", summary.author);
  add("Editor", puzzle.metadata.editor);
  add("Date", puzzle.metadata.date);
  add("Copyright", puzzle.metadata.copyright);
  add("Format", loaded.format);
  add("Kind",
      fmt::format("{}, {}x{}, {}", kind_name(puzzle), puzzle.grid.width(), puzzle.grid.height(), puzzle.language.name));
  add("Squares", tally({{summary.letters, "letter"},
                        {summary.blocks, "block"},
                        {summary.voids, "void"},
                        {summary.clue_cells, "clue square"}}));
  add("Features", tally({{summary.circled, "circle"},
                         {summary.rebuses, "rebus square"},
                         {summary.bars, "bar"},
                         {summary.given, "given letter"},
                         {puzzle.pictures.library.size(), "picture"}}));
  add("Answers", summary.locked        ? "locked"
                 : summary.unknown > 0 ? counted(summary.unknown, "square") + " unknown"
                                       : "complete");
  add("Entries", std::to_string(puzzle.entries.size()));
  std::vector<std::string> lists;
  lists.reserve(summary.lists.size());
  for (const auto& [title, count] : summary.lists) lists.push_back(fmt::format("{} {}", count, title));
  add("Clues", lists.empty() ? "none" : join(lists, ", "));
  text += report_statistics(puzzle, summary.locked).text;
  add("Solved", tally({{summary.guesses, "square"},
                       {static_cast<std::size_t>(loaded.document.progress.elapsed.count()), "second"}}));
  return text;
}

Status describe_puzzle(const std::string& path, const Call& call) {
  const Loaded loaded = load_input(call, path);
  call.warn(loaded.warnings);
  const Summary summary = summarise(loaded.document);
  call.wants_report() ? call.answer(as_json(loaded, summary)) : call.print(as_text(loaded, summary));
  return Status::Done;
}

Status describe_tree(const std::string& path, const Call& call) {
  const help::Handbook handbook = help::Handbook::open(path);
  call.warn(handbook.warnings());
  const help::Tree& tree = handbook.tree();
  const std::size_t topics = help::all_topics(tree).size();
  call.answer(
      Json::Object{{"kind", "help tree"}, {"title", tree.title}, {"topics", topics}},
      info_line("Title", tree.title) + info_line("Kind", "help tree") + info_line("Topics", std::to_string(topics)));
  return Status::Done;
}

Status info(const Call& call) {
  const std::string path = *call.text("file"), head = file_head(path);
  if (is_list_file(head)) return describe_list(path, call);
  if (is_pool_file(head)) return describe_pool(path, call);
  try {
    return describe_puzzle(path, call);
  } catch (const Error&) {
    // A tree starts as a .gw does, so asking first would read every puzzle twice.
    if (!help::is_tree_file(path)) throw;
    return describe_tree(path, call);
  }
}

}  // namespace

Job info_job() {
  const Parameters own{input("file", "IN", "The file").positional(),
                       flag("json", "Describe it for programs; a puzzle, with its solution")};
  return {"info", "Describe a puzzle, word list, clue pool or help tree", own + input_parameters(), info};
}

}  // namespace gridwright::jobs
