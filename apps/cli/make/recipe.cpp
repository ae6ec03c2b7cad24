#include "cli/make/recipe.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/strings.hpp"
#include "cli/input.hpp"
#include "formats/registry.hpp"
#include "formats/workbook.hpp"
#include "model/links.hpp"
#include "model/settings/change.hpp"
#include "words/scored_text.hpp"

namespace gridwright::cli {
namespace {

bool names_a_language(const Arguments& arguments) {
  const std::vector<std::string> settings = arguments.all("--set");
  return arguments.has("--language") || arguments.has("--alphabet") ||
         std::ranges::any_of(settings, [](const std::string& setting) { return setting.starts_with("language"); });
}

WordsAndClues take_from_puzzle(std::string_view bytes, const std::string& path, const Arguments& arguments,
                               Recipe& recipe) {
  Loaded loaded =
      read_puzzle(bytes, recipe.source,
                  {.encoding = arguments.text("--encoding").value_or(""), .key = arguments.text("--key").value_or("")});
  loaded.document.home = home_of(path);
  recipe.frame = settings_from(arguments, std::move(loaded.document));
  if (is_distributable(recipe.frame)) throw Error({recipe.source}, "its answers are locked; unlock it first");
  recipe.frame.progress = {};
  WordsAndClues list{.words = words_of_puzzle(recipe.frame.puzzle), .warnings = std::move(loaded.warnings)};
  if (list.words.empty()) throw Error({recipe.source}, "this puzzle has no clues with answers to lay out");
  return list;
}

WordsAndClues take_from_list(std::string_view bytes, const Arguments& arguments, Recipe& recipe) {
  Puzzle& puzzle = recipe.frame.puzzle;
  WordsAndClues list =
      read_vocabulary(bytes, recipe.source, puzzle.language, arguments.text("--encoding").value_or(""));
  if (puzzle.metadata.title.empty()) puzzle.metadata.title = list.title;
  if (names_a_language(arguments)) return list;
  puzzle.language = language_by_script(list.words);
  const auto accented = std::ranges::find_if(list.words, [](const WrittenWord& word) {
    return std::ranges::any_of(word.clue.answer,
                               [](char byte) { return byte == '\xC3' || byte == '\xC4' || byte == '\xC5'; });
  });
  if (puzzle.language != english()) {
    list.warnings.push_back(
        {{recipe.source}, fmt::format("read as {}; --language names another", puzzle.language.name)});
  } else if (accented != list.words.end()) {
    list.warnings.push_back(
        {{recipe.source, accented->line},
         fmt::format("accents are dropped, as from \"{}\"; --language applies a language's own rules",
                     accented->clue.answer)});
  }
  return list;
}

}  // namespace

bool is_puzzle_file(std::string_view bytes) {
  return !is_workbook(bytes) && std::ranges::any_of(puzzle_formats(), [&](const Format& format) {
    return format.name != "text" && format.recognises && format.recognises(bytes);
  });
}

Document settings_from(const Arguments& arguments, Document defaults) {
  apply_settings(defaults, arguments);
  return defaults;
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
  constexpr std::size_t kMostBytes = std::size_t{64} << 20;
  const std::optional<std::string> path = arguments.text("INPUT");
  if (!path) throw Error("name a list of words, or - for standard input");
  recipe.source = display_name(*path);
  const Bytes bytes = read_file(*path, kMostBytes);
  const WordsAndClues list = is_puzzle_file(bytes) ? take_from_puzzle(bytes, *path, arguments, recipe)
                                                   : take_from_list(bytes, arguments, recipe);
  warn(list.warnings);
  Vocabulary vocabulary = fold_vocabulary(list.words, recipe.frame.puzzle.language, recipe.source);
  warn(vocabulary.warnings);
  recipe.left_out = vocabulary.left_out;
  return vocabulary;
}

}  // namespace gridwright::cli
