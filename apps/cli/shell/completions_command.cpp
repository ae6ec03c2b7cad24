#include <fmt/core.h>

#include "base/embedded.hpp"
#include "base/files.hpp"
#include "base/strings.hpp"
#include "cli/command.hpp"
#include "cli/shell/suggestions.hpp"

namespace gridwright {
std::span<const EmbeddedFile> completion_files();
}

namespace gridwright::cli {
namespace {

/// What the scripts in packaging/completions read: "files", "folders", or "words" and then a line for each.
std::string answer(std::string_view lines) {
  const std::vector<std::string_view> typed = split_lines(lines);
  const auto [words, fallback] = suggest({typed.begin(), typed.end()});
  if (words.empty() && fallback != Fallback::Nothing) return fallback == Fallback::Files ? "files\n" : "folders\n";
  std::string text = "words\n";
  for (const auto& [word, meaning] : words) text += fmt::format("{}{}{}\n", word, meaning.empty() ? "" : "\t", meaning);
  return text;
}

std::string_view script_for(const std::string& shell) {
  for (const EmbeddedFile& file : completion_files()) {
    if (file.name == "gridwright." + shell) return file.bytes;
  }
  throw Error("name the shell: bash, fish or zsh");
}

ExitStatus completions(const Arguments& arguments) {
  constexpr std::size_t kLongestLine = std::size_t{4} << 20;
  if (arguments.has("--suggest")) {
    write_standard_output(answer(read_file("-", kLongestLine)));
  } else {
    write_standard_output(script_for(arguments.text("SHELL").value_or("")));
  }
  return ExitStatus::Done;
}

const Registration registration([] {
  return Command{
      "completions",
      "Print the script that lets a shell complete these commands",
      {{"SHELL", "", "bash, fish or zsh"},
       {"--suggest", "", "For those scripts: read the words typed, one a line, and say how the last may end"}},
      completions};
});

}  // namespace
}  // namespace gridwright::cli
