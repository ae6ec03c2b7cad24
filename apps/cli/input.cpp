#include "cli/input.hpp"

#include <algorithm>

#include "base/alphabet.hpp"
#include "base/strings.hpp"
#include "formats/gw/templates.hpp"
#include "formats/registry.hpp"
#include "model/links.hpp"
#include "model/settings/change.hpp"
#include "model/settings/setting.hpp"

namespace gridwright::cli {
namespace {

struct ShortForm {
  const char *option, *value_name, *key, *help;
};

constexpr ShortForm kShortForms[] = {
    {"--title", "TEXT", "title", "The puzzle's title"},
    {"--author", "TEXT", "author", "The puzzle's author"},
    {"--language", "NAME", "language", "The puzzle's language, by tag or name: nl, Hebrew"},
    {"--paper", "SIZE", "print.paper", "The paper to print on: a4, letter, 6x9in"},
    {"--sheets", "LIST", "print.sheets", "What to print; `gridwright help settings` has the choices"},
};

/// Each as KEY=VALUE. The short forms come first, so that --set can refine a preset language.
std::vector<std::string> assignments(const Arguments& arguments) {
  std::vector<std::string> all;
  for (const ShortForm& form : kShortForms) {
    if (const auto value = arguments.text(form.option)) all.push_back(std::string(form.key) + "=" + *value);
  }
  if (const auto letters = arguments.text("--alphabet")) {
    all.insert(all.end(), {"language.name=custom", "language.folds=", "language.accented_letters=",
                           "language.letters=" + join(split_letters(*letters), ",")});
  }
  for (const std::string& assignment : arguments.all("--set")) all.push_back(assignment);
  return all;
}

// A reader needs the language before there is a document to set it on.
std::optional<Language> asked_language(const std::vector<std::string>& all) {
  std::optional<Document> scratch;
  for (const std::string& assignment : all) {
    if (!assignment.starts_with("language")) continue;
    if (!scratch) scratch.emplace();
    apply_assignment(*scratch, assignment);
  }
  if (!scratch) return std::nullopt;
  try {
    [[maybe_unused]] const Alphabet throws_if_unusable(scratch->puzzle.language);
  } catch (const Error&) {
    // A fold may only make sense in the file's own language. apply_settings has the last word.
    const auto is_fold = [](const std::string& assignment) { return assignment.starts_with("language.folds+"); };
    if (std::ranges::any_of(all, is_fold)) return std::nullopt;
    throw;
  }
  return scratch->puzzle.language;
}

}  // namespace

Options input_options() {
  Options options{{"--set", "KEY=VALUE", "Change a setting; `gridwright help settings` lists them", true}};
  for (const ShortForm& form : kShortForms) options.push_back({form.option, form.value_name, form.help});
  return options + Options{{"--alphabet", "LETTERS", "An alphabet of your own: ABC012, or A,B,CH"},
                           {"--encoding", "NAME", "The encoding of text files that are not Unicode"},
                           {"--key", "DIGITS", "The four-digit key of a locked .puz"}};
}

void apply_settings(Document& document, const Arguments& arguments) {
  const Language before = document.puzzle.language;
  for (const std::string& assignment : assignments(arguments)) change_setting(document, assignment);
  if (document.puzzle.language != before) {
    [[maybe_unused]] const Alphabet throws_if_unusable(document.puzzle.language);
  }
}

ReadOptions read_options(const Arguments& arguments) {
  return {.language = asked_language(assignments(arguments)),
          .encoding = arguments.text("--encoding").value_or(""),
          .key = arguments.text("--key").value_or("")};
}

Loaded open_input(const std::string& path, const Arguments& arguments) {
  Loaded loaded = load_puzzle(path, read_options(arguments));
  loaded.document.home = home_of(path);
  return loaded;
}

void warn_of_missing_links(Loaded& loaded, const std::string& path) {
  for (const Diagnostic& missing : missing_links(loaded.document)) {
    loaded.warnings.push_back({{display_name(path)}, missing.message});
  }
}

Loaded load_input(const std::string& path, const Arguments& arguments) {
  Loaded loaded = open_input(path, arguments);
  if (loaded.document.is_template) loaded.document = start_from(std::move(loaded.document));
  apply_settings(loaded.document, arguments);
  warn_of_missing_links(loaded, path);
  return loaded;
}

}  // namespace gridwright::cli
