#include <fmt/core.h>

#include "base/codes.hpp"
#include "base/error.hpp"
#include "base/strings.hpp"
#include "model/settings/table.hpp"

namespace gridwright {
namespace {

void choose_preset(Document& document, const SettingValue& value) {
  const Language* preset = find_language(std::get<std::string>(value));
  if (!preset) {
    std::vector<std::string> known;
    for (const Language& language : language_presets()) known.push_back(language.tag + " (" + language.name + ")");
    throw Error({},
                fmt::format("there is no language \"{}\"; choose from {}, or give its letters",
                            std::get<std::string>(value), join(known, ", ")),
                Code::Language, "alphabet");
  }
  document.puzzle.language = *preset;
}

SettingValue preset_of(const Document& document) {
  const Language* preset = find_language(document.puzzle.language.tag);
  return (preset ? *preset : english()).tag;
}

}  // namespace

void add_language_settings(SettingTable& table) {
  table.push_back({.key = "language",
                   .help = "A preset, by tag or name, which sets all of language.*",
                   .get = preset_of,
                   .set = choose_preset,
                   .saving = Saving::Never});
  const std::size_t first = table.size();
  add_field(table, "language.tag", FIELD(puzzle.language.tag), "The BCP 47 tag, which decides case and hyphenation");
  add_field(table, "language.name", FIELD(puzzle.language.name), "What messages call the language");
  add_field(table, "language.letters", FIELD(puzzle.language.letters), "The alphabet; each letter takes one square");
  add_field(table, "language.folds", FIELD(puzzle.language.folds), "Spellings that stand for other letters, as Ä=A E");
  add_field(table, "language.accented_letters", FIELD(puzzle.language.accented_letters),
            "Letters that language.keep_accents adds");
  add_field(table, "language.keep_accents", FIELD(puzzle.language.keep_accents),
            "Give accented letters squares of their own instead of folding them");
  add_choice(table, "language.direction", FIELD(puzzle.language.direction), "Which way Across runs", {"ltr", "rtl"});
  add_field(table, "language.across", FIELD(puzzle.language.across), "The word for Across");
  add_field(table, "language.down", FIELD(puzzle.language.down), "The word for Down");
  add_field(table, "language.see", FIELD(puzzle.language.see), "The word for See, as in See 4");
  // A preset may be corrected in a later version, and a saved grid must still mean what it did.
  for (std::size_t row = first; row < table.size(); ++row) table[row].saving = Saving::Always;
}

}  // namespace gridwright
