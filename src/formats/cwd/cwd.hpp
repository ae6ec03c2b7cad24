#pragma once

#include <string_view>

#include "formats/format.hpp"

// The definition files of cwd.pl, the Crossword Formatter.
namespace gridwright::cwd {

inline constexpr std::string_view kName = "cwd";

Format format();

/// Throws, listing every faulty line, unless the file is sound.
Loaded read(std::string_view bytes, const ReadOptions& options);
Written write(const Document& document);

/// The style sheet that the puzzle's header named; empty for none.
std::string style_sheet_of(const Puzzle& puzzle);

struct Mended {
  Bytes bytes;
  Diagnostics faults;  // one for each reason that a line is marked
  Diagnostics notes;
};

/// The same file with `!` before just the faulty lines, and a placeholder line for each word that has no line.
/// Everything else is kept byte for byte.
Mended mend(std::string_view bytes, const ReadOptions& options);

}  // namespace gridwright::cwd
