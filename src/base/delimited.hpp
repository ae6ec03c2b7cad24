#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

// CSV and TSV, as spreadsheets and people write them. The text is UTF-8.
namespace gridwright {

struct TableRow {
  int line = 0;
  std::vector<std::string> cells;
};

// Whether a cell, whatever its case and accents, is what people put above such a column, in any of several languages.
bool is_answer_heading(std::string_view cell);
bool is_clue_heading(std::string_view cell);

/// Tab, semicolon, comma or bar: whichever parts the first rows most evenly, or what a "sep=" line names.
char guess_separator(std::string_view text);

/// Visits each row that is not blank, with its cells trimmed and the line that it starts on. Quotes that are no
/// quoting, as in `"Hamlet" role`, stay. The guard that to_row puts on a cell is taken off.
void for_each_row(std::string_view text, char separator,
                  const std::function<void(const std::vector<std::string>& cells, int line)>& visit);

/// The cells of one line, as for_each_row reads them.
std::vector<std::string> split_row(std::string_view line, char separator);

/// One line, with its break. A cell that a spreadsheet would run as a formula gets an apostrophe in front.
std::string to_row(const std::vector<std::string>& cells, char separator);

}  // namespace gridwright
