#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/format.hpp"

// Reading and writing by name, and short texts that show what was read.
namespace gridwright::testing {

using Texts = std::vector<std::string>;

/// Every format that is both written and read, by its name for --to.
inline const Texts kOtherPrograms{"jpz", "xml", "jpz-js", "puz", "ipuz", "xd", "across-text", "exolve", "xpf", "cfp"};

/// The file is called "in" in messages.
Document read_document(std::string_view bytes, const ReadOptions& options = {});
Written write_as(const Document& document, std::string_view format);
Document by_way_of(std::string_view format, const Document& document);
/// The message with which reading or writing is refused.
std::string read_error(std::string_view bytes, const ReadOptions& options = {});
std::string write_error(const Document& document, std::string_view format);

Texts messages_of(const Diagnostics& diagnostics);

/// The paths of the files in a folder of the project or of the outside data, and in those below it.
Texts files_in(const std::string& folder);
Texts fixture_paths();
Bytes fixture_bytes(std::string_view name);
Document fixture(std::string_view name);
/// Files of tests/formats/cases, which other programs wrote or once showed wrongly.
Bytes case_bytes(std::string_view name);
Document sample_case(std::string_view name);
/// `text` with its first `from` changed. Throws if it has none.
std::string with(std::string text, std::string_view from, std::string_view to);

/// The text grid, with / between its rows.
std::string rows_of(const Puzzle& puzzle);
/// Each clue as "1 CAT: Mouser", in order, with its styles as markup.
Texts clues_of(const Puzzle& puzzle);
/// The first clue of the first list.
Clue& first_clue(Document& document);

}  // namespace gridwright::testing
