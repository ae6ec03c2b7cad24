#include "cli/sources.hpp"

#include <fmt/core.h>

#include "base/strings.hpp"

namespace gridwright::cli {

ReadOptions reading_options(const Arguments& arguments) {
  ReadOptions options{.encoding = arguments.text("--encoding").value_or("")};
  if (arguments.has("--language")) options.language = read_text_options(arguments).language;
  return options;
}

std::optional<Document> read_solved_puzzle(std::string_view bytes, const Source& source, const Arguments& arguments) {
  Diagnostics warnings;
  std::optional<Document> document = read_solved_puzzle(bytes, source, reading_options(arguments), warnings);
  warn(warnings);
  return document;
}

Options text_options() {
  return {{"--language", "NAME", "The words' language, by tag or name (default: English)"},
          {"--alphabet", "LETTERS", "An alphabet of your own: ABC012, or A,B,CH"},
          {"--encoding", "NAME", "The encoding of text files that are not Unicode"}};
}

TextOptions read_text_options(const Arguments& arguments) {
  TextOptions options{.encoding = arguments.text("--encoding").value_or("")};
  if (const auto name = arguments.text("--language")) {
    const Language* language = find_language(*name);
    if (!language)
      throw Error(fmt::format("there is no language \"{}\"; `gridwright help settings` lists them", *name));
    options.language = *language;
  }
  if (const auto letters = arguments.text("--alphabet")) {
    options.language.name = "custom";
    options.language.letters = split_letters(*letters);
    options.language.folds.clear();
    options.language.accented_letters.clear();
  }
  return options;
}

std::string printable(std::string_view text) {
  std::string line(text);
  for (char& c : line) c = is_space(c) ? ' ' : static_cast<unsigned char>(c) < ' ' || c == 0x7F ? '?' : c;
  return line;
}

std::string info_line(std::string_view name, std::string_view value) {
  return value.empty() ? "" : fmt::format("{:<10} {}\n", name, printable(value));
}

void write_text_output(const Arguments& arguments, std::string_view text) {
  const std::string path = arguments.text("--output").value_or("-");
  path == "-" ? write_standard_output(text) : replace_file(path, text);
}

void tell_done(const std::string& path, const std::string& message) { report_error(Error({path}, message)); }

}  // namespace gridwright::cli
