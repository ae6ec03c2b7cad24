#include "conversions.hpp"

#include <algorithm>
#include <filesystem>

#include "base/strings.hpp"
#include "formats/registry.hpp"
#include "formats/text_grid.hpp"
#include "model/clue_index.hpp"
#include "model/markup.hpp"
#include "support/files.hpp"
#include "support/puzzles.hpp"

namespace gridwright::testing {

Document read_document(std::string_view bytes, const ReadOptions& options) {
  return read_puzzle(bytes, "in", options).document;
}

Written write_as(const Document& document, std::string_view format) {
  const auto found = std::ranges::find(puzzle_formats(), format, &Format::name);
  if (found == puzzle_formats().end()) throw std::logic_error("no format " + std::string(format));
  return found->write(document);
}

Document by_way_of(std::string_view format, const Document& document) {
  return read_document(write_as(document, format).bytes);
}

std::string read_error(std::string_view bytes, const ReadOptions& options) {
  return error_from([&] { read_document(bytes, options); });
}

std::string write_error(const Document& document, std::string_view format) {
  return error_from([&] { write_as(document, format); });
}

Texts messages_of(const Diagnostics& diagnostics) {
  Texts messages;
  for (const Diagnostic& diagnostic : diagnostics) messages.push_back(to_string(diagnostic));
  return messages;
}

Texts files_in(const std::string& folder) {
  Texts paths;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file()) paths.push_back(entry.path().string());
  }
  std::ranges::sort(paths);
  return paths;
}

Texts fixture_paths() { return files_in(project_path("tests/formats/fixtures")); }

Bytes fixture_bytes(std::string_view name) {
  return read_file(project_path("tests/formats/fixtures/" + std::string(name)));
}

Document fixture(std::string_view name) { return read_document(fixture_bytes(name)); }

Bytes case_bytes(std::string_view name) { return read_file(project_path("tests/formats/cases/").append(name)); }
Document sample_case(std::string_view name) { return read_document(case_bytes(name)); }

std::string with(std::string text, std::string_view from, std::string_view to) {
  return text.replace(text.find(from), from.size(), to);
}

std::string rows_of(const Puzzle& puzzle) { return replace_all(trim(grid_as_text(puzzle)), "\n", "/"); }

Texts clues_of(const Puzzle& puzzle) {
  const ClueIndex index(puzzle);
  Texts clues;
  for (const ClueList& list : puzzle.clue_lists) {
    for (const Clue& clue : list.clues) {
      const std::string name = index.label(clue) + " " + solution_of(puzzle, index.cells(clue));
      clues.push_back(std::string(trim(name)) + ": " + to_markup(clue.text));
    }
  }
  return clues;
}

Clue& first_clue(Document& document) { return document.puzzle.clue_lists.at(0).clues.at(0); }

}  // namespace gridwright::testing
