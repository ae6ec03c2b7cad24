#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "clues/clue_table.hpp"
#include "formats/sources.hpp"

// Clues into a pool from files of any kind, and out of it as a table.
namespace gridwright {

struct ClueImportOptions {
  /// Given to every clue, beside its own.
  std::vector<std::string> categories;
  /// When and where they were used, whatever the sources say.
  std::optional<std::string> date, source;
  TableOptions table;
  ReadOptions reading;
  /// Told of what is passed over.
  std::function<void(const Diagnostics&)> warn = [](const Diagnostics&) {};
  /// Told, after every thousand clues, how many have been read.
  std::function<void(std::size_t)> progress;
};

struct ImportedClues {
  /// Those that were new, and those that the pool had already.
  std::size_t added = 0, known = 0;
};

/// Adds the clues of puzzles, tables, other pools and kStarterName: all of them, or none if it throws.
ImportedClues import_clues(Pool& pool, std::span<const Source> sources, const ClueImportOptions& options = {});

/// Adds a puzzle's own clues, as clues_of gives them.
ImportedClues import_clues(Pool& pool, const Puzzle& puzzle, const ClueUse& use);

/// ',' for a name that ends in .csv, and a tab for any other. Throws if writing there would replace a pool.
char separator_for_export(const std::string& path);
/// The table, with its heading. A CSV that goes to a file starts with a byte-order mark, without which Excel takes it
/// to be in the system's old encoding.
std::string export_clues(const Pool& pool, const ClueQuery& query, char separator, bool to_file = true);

}  // namespace gridwright
