#include "schema.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "conversions.hpp"
#include "support/program.hpp"

namespace gridwright::testing {
namespace {

bool has_foreign_names(const Extras& extras) {
  const Texts in_schema{"clue@hint-url",
                        "clue@tags",
                        "word@solution",
                        "word@word-separator-bars",
                        "grid-look@collocation-separator-style",
                        "rectangular-puzzle@alphabet",
                        "font style"};
  return std::ranges::any_of(extras, [&](const Extra& extra) {
    const bool is_outside_puzzle = extra.name.starts_with("crossword-compiler") || extra.name.starts_with('.');
    return extra.format == "jpz" && !is_outside_puzzle && std::ranges::count(in_schema, extra.name) == 0;
  });
}

bool is_struck(const RichText& text) {
  return std::ranges::any_of(text.runs(), [](const TextRun& run) { return run.style.strike; });
}

}  // namespace

bool goes_beyond_schema(const Puzzle& puzzle) {
  const bool is_search = std::holds_alternative<WordSearch>(puzzle.rules);
  const bool is_sudoku = std::holds_alternative<Sudoku>(puzzle.rules);
  const int most_lists = std::holds_alternative<Crossword>(puzzle.rules) ? 2 : is_search;
  bool beyond = std::holds_alternative<Acrostic>(puzzle.rules) || puzzle.entries.empty() != is_sudoku ||
                has_foreign_names(puzzle.extras) || !puzzle.pictures.placements.empty() ||
                puzzle.theme.colors.pencil != ThemeColors{}.pencil || is_struck(puzzle.metadata.instructions);
  for (const Cell& cell : puzzle.grid) {
    beyond = beyond || cell.bars.right || cell.bars.bottom || has_foreign_names(cell.extras);
  }
  int lists = 0;
  for (const ClueList& list : puzzle.clue_lists) {
    lists += list.role != ListRole::InCells && !list.clues.empty();
    beyond = beyond || has_foreign_names(list.extras);
    for (const Clue& clue : list.clues) {
      beyond = beyond || (clue.entries.empty() && !clue.link) || is_struck(clue.text) || has_foreign_names(clue.extras);
    }
  }
  return beyond || lists > most_lists;
}

void SchemaCheck::add(const std::string& name, const Document& document) {
  const Bytes xml = write_as(document, "xml").bytes;
  const std::size_t start = xml.find("<rectangular-puzzle"), end = xml.rfind("</crossword-compiler");
  paths_.push_back(folder_.write(name.substr(name.rfind('/') + 1), xml.substr(start, end - start)));
}

std::string SchemaCheck::faults() const {
  Texts command{"xmllint", "--nonet", "--noout", "--schema", shared_path("puzzles/schema/rectangular-puzzle.xsd")};
  command.insert(command.end(), paths_.begin(), paths_.end());
  const Finished finished = run_program(command);
  std::string faults = finished.status == 0 ? "" : "xmllint failed\n";
  for (const std::string_view line : split_lines(finished.err)) {
    if (!line.ends_with(" validates")) faults.append(line).push_back('\n');
  }
  return faults;
}

}  // namespace gridwright::testing
