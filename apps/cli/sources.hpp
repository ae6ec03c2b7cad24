#pragma once

#include "cli/command.hpp"
#include "formats/sources.hpp"
#include "words/list_stack.hpp"

// For commands that read many files of mixed kinds, and print what they hold.
namespace gridwright::cli {

/// --language and --encoding, for the puzzles among the sources.
ReadOptions reading_options(const Arguments& arguments);
/// Warnings go to standard error.
std::optional<Document> read_solved_puzzle(std::string_view bytes, const Source& source, const Arguments& arguments);

/// --language, --alphabet and --encoding, for text that names none.
Options text_options();
TextOptions read_text_options(const Arguments& arguments);

/// On one line, and without the control characters that would drive a terminal.
std::string printable(std::string_view text);
/// A line for `info`, with its name in a column; nothing if the value is empty.
std::string info_line(std::string_view name, std::string_view value);

/// To the file that -o names, or else to standard output.
void write_text_output(const Arguments& arguments, std::string_view text);
/// On standard error.
void tell_done(const std::string& path, const std::string& message);

}  // namespace gridwright::cli
