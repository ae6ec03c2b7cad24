#include "cli/make/recipe.hpp"

#include <algorithm>

#include "base/files.hpp"
#include "cli/input.hpp"
#include "model/settings/change.hpp"
#include "words/scored_text.hpp"

namespace gridwright::cli {
namespace {

bool names_a_language(const Arguments& arguments) {
  const std::vector<std::string> settings = arguments.all("--set");
  return arguments.has("--language") || arguments.has("--alphabet") ||
         std::ranges::any_of(settings, [](const std::string& setting) { return setting.starts_with("language"); });
}

}  // namespace

Recipe with_settings(Recipe recipe, const Arguments& arguments) {
  apply_settings(recipe.frame, arguments);
  return recipe;
}

std::optional<GridSize> size_option(const Arguments& arguments, const std::string& name) {
  const std::optional<std::string> text = arguments.text(name);
  return text ? std::optional(parse_grid_size(*text)) : std::nullopt;
}

Symmetry choose_symmetry(const Arguments& arguments, Document& frame, Symmetry usual) {
  Document scratch;
  scratch.settings.editing.symmetry = usual;
  apply_settings(scratch, arguments);
  if (const auto name = arguments.text("--symmetry")) change_setting(scratch, "edit.symmetry=" + *name);
  return frame.settings.editing.symmetry = scratch.settings.editing.symmetry;
}

WordList banned_words(const Arguments& arguments, const Language& language) {
  WordList banned;
  for (const std::string& path : arguments.all("--ban-list")) {
    LoadedWords loaded = load_word_list(path, language, arguments.text("--encoding").value_or(""));
    warn(loaded.warnings);
    banned.override_with(std::move(loaded.words));
  }
  return banned;
}

Vocabulary read_input_words(const Arguments& arguments, Recipe& recipe) {
  const std::optional<std::string> path = arguments.text("INPUT");
  if (!path) throw Error("name a list of words, or - for standard input");
  const Bytes bytes = read_file(*path, kMaxVocabularyBytes);
  return take_words(recipe, {.bytes = bytes,
                             .path = *path,
                             .encoding = arguments.text("--encoding").value_or(""),
                             .key = arguments.text("--key").value_or(""),
                             .language_is_chosen = names_a_language(arguments),
                             .adjust = [&](Document& frame) { apply_settings(frame, arguments); }});
}

}  // namespace gridwright::cli
