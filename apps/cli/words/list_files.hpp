#pragma once

#include "cli/json_report.hpp"
#include "cli/lists.hpp"
#include "clues/word_import.hpp"

// What the actions of `words` share.
namespace gridwright::cli {

/// --words, and text_options.
Options stack_options();
ListStack read_stack(const Arguments& arguments);

/// --title, --over, --level and the rest of what a list says of itself, and --compress.
Options list_info_options();
/// `path` is where the list will be saved.
void apply_list_info(const Arguments& arguments, const std::string& path, ListInfo& info);

ListPacking read_packing(const Arguments& arguments, ListPacking otherwise);

/// --score, --rating and --status.
Options marks_options();
NamedMarks read_marks(const Arguments& arguments, const ListInfo& info);
WordStatus read_status(const std::string& name);

/// Scored text, or a spreadsheet for NAME.csv and NAME.tsv.
std::string export_text(std::span<const ListedWord> words, const std::string& path, const Arguments& arguments);

Report word_report(const ListedWord& word);
/// What `words info` and `info` print.
ExitStatus describe_list(const std::string& path, const Arguments& arguments);

}  // namespace gridwright::cli
