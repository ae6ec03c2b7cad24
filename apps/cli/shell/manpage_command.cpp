#include <fmt/core.h>

#include "base/files.hpp"
#include "base/strings.hpp"
#include "base/version.hpp"
#include "cli/command.hpp"

namespace gridwright::cli {
namespace {

constexpr const char* kOpening = R"(.nh
.ad l
.SH NAME
gridwright, cwd \- make and publish grid word puzzles
.SH SYNOPSIS
.B gridwright
.I COMMAND
.RI [ ARGUMENT ...]
.SH DESCRIPTION
Gridwright makes crosswords, codewords, word searches and sudoku, and writes them for print, for the web and for other
programs.
An input's format is known by its content, and an output's by its extension.
The name \- stands for standard input or output.
.B gridwright help
has the whole manual.
The program
.B cwd
is the same as
.BR "gridwright cwd" .
.SH EXAMPLES
.EX
gridwright make crisscross words.txt \-o worksheet.pdf \-o puzzle.html
gridwright new american \-o grid.gw
gridwright fill grid.gw \-o filled.gw
gridwright convert puzzle.puz \-o puzzle.pdf
.EE
.SH COMMANDS
)";

constexpr const char* kClosing = R"(.SH EXIT STATUS
.TP
0
Done.
.TP
1
The answer is no: no fill exists, or a check found an error.
.TP
2
Bad usage or bad input.
.TP
3
Time ran out, or the work was interrupted, before there was an answer.
.SH ENVIRONMENT
.TP
.B DICPATH
Folders to look in for spelling dictionaries, before the system's.
.TP
.B GRIDWRIGHT_KERNELS
The filler's code: portable, avx2 or avx512. The default is the best that the processor has.
.TP
.B SOURCE_DATE_EPOCH
The time to print as today's, in seconds since 1970.
.TP
.B WNSEARCHDIR
The folder of WordNet's database, from which clues are drafted.
.SH SEE ALSO
.BR gridwright\-studio (1)
)";

/// Text that roff will print as it stands, even at the start of a line.
std::string literal(std::string_view text) {
  std::string roff = text.starts_with('.') ? "\\&" : "";
  for (const char c : text) {
    switch (c) {
      case '\\':
        roff += "\\e";
        break;
      case '-':
        roff += "\\-";
        break;
      case '\'':
        roff += "\\(aq";
        break;
      case '`':
        roff += "\\(ga";
        break;
      case '^':
        roff += "\\(ha";
        break;
      case '~':
        roff += "\\(ti";
        break;
      default:
        roff += c;
    }
  }
  return roff;
}

std::string bold(std::string_view text) { return "\\fB" + literal(text) + "\\fR"; }
std::string italic(std::string_view text) { return "\\fI" + literal(text) + "\\fR"; }

std::string tag_of(const Option& option) {
  if (!option.names.starts_with('-')) return italic(option.names);
  return bold(replace_all(option.names, ",", ", ")) +
         (option.value_name.empty() ? "" : " " + italic(option.value_name));
}

std::string synopsis(const Command& command) {
  std::string line = bold("gridwright " + command.name);
  bool has_options = false;
  for (const Option& option : command.options) {
    if (option.names.starts_with('-') && !option.required) {
      has_options = true;
      continue;
    }
    const std::string word = tag_of(option) + (option.repeatable ? "..." : "");
    line += option.required ? " " + word : " [" + word + "]";
  }
  return has_options ? line + " [" + italic("OPTION") + "...]" : line;
}

ExitStatus write_manpage(const Arguments&) {
  std::string page = fmt::format(".TH GRIDWRIGHT 1 \"\" \"Gridwright {}\" \"User Commands\"\n", program_version());
  page += kOpening;
  for (const Command& command : all_commands()) {
    if (!command.run) continue;
    page += fmt::format(".SS {}\n{}\n.PP\n{}.\n", literal(command.name), synopsis(command), literal(command.summary));
    for (const Option& option : command.options) {
      page += fmt::format(".TP\n{}\n{}\n", tag_of(option), literal(option.help));
    }
  }
  write_standard_output(page + kClosing);
  return ExitStatus::Done;
}

const Registration registration([] { return Command{"manpage", "Print the man page, in roff", {}, write_manpage}; });

}  // namespace
}  // namespace gridwright::cli
