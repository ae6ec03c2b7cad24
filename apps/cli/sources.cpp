#include "cli/sources.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "base/strings.hpp"
#include "formats/registry.hpp"
#include "formats/summary.hpp"

namespace gridwright::cli {

namespace fs = std::filesystem;

std::vector<Source> list_sources(const std::vector<std::string>& paths) {
  std::vector<Source> sources;
  for (const std::string& path : paths) {
    std::error_code problem, ignored;
    if (!fs::is_directory(path, ignored)) {
      sources.push_back({path});
      continue;
    }
    const auto start = std::ssize(sources);
    for (fs::recursive_directory_iterator at(path, problem), end; !problem && at != end; at.increment(problem)) {
      if (at->path().filename().string().starts_with('.')) {
        at.disable_recursion_pending();
      } else if (at->is_regular_file(ignored)) {
        sources.push_back({at->path().string(), true});
      }
    }
    if (problem) throw Error({path}, "cannot read: " + problem.message());
    std::ranges::sort(sources.begin() + start, sources.end(), {}, &Source::path);
  }
  return sources;
}

bool is_puzzle(std::string_view bytes) {
  const std::span<const Format> formats = puzzle_formats();
  return std::ranges::any_of(formats, [&](const Format& format) {
    return format.name != "text" && format.recognises && format.recognises(bytes);
  });
}

std::optional<Document> read_solved_puzzle(std::string_view bytes, const Source& source, const Arguments& arguments) {
  const std::string name = display_name(source.path);
  ReadOptions options{.encoding = arguments.text("--encoding").value_or("")};
  if (arguments.has("--language")) options.language = read_text_options(arguments).language;
  try {
    Loaded loaded = read_puzzle(bytes, name, options);
    if (!summarise(loaded.document).locked) return std::move(loaded.document);
    warn({{{name}, "skipped, as its answers are locked"}});
  } catch (const Error& error) {
    if (!source.found) throw;
    warn({{error.location(), "skipped: " + error.message()}});
  }
  return std::nullopt;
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
