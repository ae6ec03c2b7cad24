#pragma once

#include "cli/command.hpp"
#include "model/document.hpp"
#include "words/list_stack.hpp"

// For commands that read many files of mixed kinds, and print what they hold.
namespace gridwright::cli {

struct Source {
  std::string path;
  /// It was found in a folder, so it is no fault if it is not what was wanted.
  bool found = false;
};

/// The files themselves, and those in or below each folder, in order of name. Hidden ones are passed over.
std::vector<Source> list_sources(const std::vector<std::string>& paths);

/// Whether the bytes are in a puzzle format. The text grid doesn't count, as a short list of words looks like one.
bool is_puzzle(std::string_view bytes);

/// Nothing, with a warning, if its answers are locked, or it was found in a folder and can't be read.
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
