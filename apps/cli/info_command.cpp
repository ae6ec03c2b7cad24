#include <fmt/core.h>

#include <algorithm>

#include "base/mapped_file.hpp"
#include "base/strings.hpp"
#include "cli/clues/pool_reports.hpp"
#include "cli/help/tree_report.hpp"
#include "cli/input.hpp"
#include "cli/json_report.hpp"
#include "cli/puzzle_statistics.hpp"
#include "cli/words/list_files.hpp"
#include "formats/summary.hpp"
#include "help/handbook.hpp"

namespace gridwright::cli {
namespace {

Report solution_rows(const Grid<Cell>& grid) {
  Report::Array rows;
  for (int row = 0; row < grid.height(); ++row) {
    Report::Array squares;
    for (int col = 0; col < grid.width(); ++col) {
      const Cell& cell = grid[{row, col}];
      if (cell.kind != CellKind::Letter) {
        squares.emplace_back(cell.kind == CellKind::Void ? "_" : "#");
      } else {
        squares.push_back(cell.solution.empty() ? Report() : Report(cell.solution));
      }
    }
    rows.emplace_back(std::move(squares));
  }
  return rows;
}

Report as_json(const Loaded& loaded, const Summary& summary) {
  const Puzzle& puzzle = loaded.document.puzzle;
  const auto or_null = [](const std::optional<std::string>& text) { return text ? Report(*text) : Report(); };
  Report::Array lists, warnings;
  for (const auto& [title, count] : summary.lists) lists.emplace_back(Report::Array{title, count});
  for (const Diagnostic& warning : loaded.warnings) warnings.emplace_back(to_string(warning));
  return Report::Object{{"format", loaded.format},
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
  const auto add = [&](std::string_view name, const std::string& value) {
    if (!value.empty()) text += fmt::format("{:<10} {}\n", name, collapse_space(value));
  };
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
  // The file's control characters must not drive the terminal.
  std::ranges::replace_if(text, [](unsigned char c) { return (c < ' ' && c != '\n') || c == 0x7F; }, '?');
  return text;
}

ExitStatus describe_puzzle(const std::string& path, const Arguments& arguments) {
  const Loaded loaded = load_input(path, arguments);
  warn(loaded.warnings);
  const Summary summary = summarise(loaded.document);
  if (arguments.has("--json")) {
    print_json(as_json(loaded, summary));
  } else {
    write_standard_output(as_text(loaded, summary));
  }
  return ExitStatus::Done;
}

ExitStatus info(const Arguments& arguments) {
  const std::string path = *arguments.text("IN"), head = file_head(path);
  if (is_list_file(head)) return describe_list(path, arguments);
  if (is_pool_file(head)) return describe_pool(path, arguments);
  try {
    return describe_puzzle(path, arguments);
  } catch (const Error&) {
    // A tree starts as a .gw does, so asking first would read every puzzle twice.
    if (!help::is_tree_file(path)) throw;
    return describe_tree(path, arguments);
  }
}

const Registration registration([] {
  const Options own{{"IN", "", "The file", false, true},
                    {"--json", "", "Describe it for programs; a puzzle, with its solution"}};
  return Command{"info", "Describe a puzzle, word list, clue pool or help tree", own + input_options(), info};
});

}  // namespace
}  // namespace gridwright::cli
