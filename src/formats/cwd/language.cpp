#include <algorithm>
#include <set>

#include "base/alphabet.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/cwd/definitions.hpp"
#include "formats/support/text.hpp"

// A definition file does not name its language.
namespace gridwright::cwd {
namespace {

bool names_hebrew(std::string_view style_sheet) {
  return formats::is_one_of(ascii_lower(style_sheet), {"heb", "heb.css", "cwd-heb.css"});
}

/// The preset that has most of the header's words; null if none has its word for across or down.
const Language* language_named_by(const Header& header) {
  const Language* best = nullptr;
  int most = 1;
  for (const Language& language : language_presets()) {
    const auto same = [&](const std::string& a, const std::string& b) {
      return to_lower(a, language.tag) == to_lower(b, language.tag) ? 1 : 0;
    };
    const int score = 2 * same(header.across, language.across) + 2 * same(header.down, language.down) +
                      same(header.see, language.see);
    if (score <= most) continue;
    most = score;
    best = &language;
  }
  return best;
}

using Characters = std::set<std::string>;

Characters characters_in(const Definitions& file) {
  Characters all;
  for (const Word& word : file.words) all.insert(word.characters.begin(), word.characters.end());
  for (const Row& row : file.layout) all.insert(row.characters.begin(), row.characters.end());
  std::erase_if(all, [](std::string_view character) { return !is_letter_or_digit(take_code_point(character)); });
  return all;
}

std::size_t count_known(const Characters& characters, const Language& language) {
  const Alphabet alphabet(language);
  return static_cast<std::size_t>(
      std::ranges::count_if(characters, [&](const std::string& text) { return alphabet.fold(text).outsider.empty(); }));
}

const Language& likeliest_preset(const Definitions& file, const Characters& characters) {
  const Language* named = language_named_by(file.header);
  const Language* best = named ? named : names_hebrew(file.header.style_sheet) ? find_language("he") : &english();
  const auto fits = [&](const Language& language) {
    return 2 * count_known(characters, language) >= characters.size();
  };
  if (fits(*best)) return *best;
  const auto found = std::ranges::find_if(language_presets(), fits);
  return found == language_presets().end() ? *best : *found;
}

/// Presets spread some characters over two cells (Ä), and put some pairs in one (IJ). This format does neither.
void fit_to_characters(Language& language, const Definitions& file, const Characters& characters) {
  const auto is_pair = [](const std::string& letter) { return graphemes(letter).size() > 1; };
  const auto is_spelled_out = [&](const std::string& letter) {
    return is_pair(letter) && !characters.contains("Ĳ") && std::ranges::any_of(file.words, [&](const Word& word) {
             return formats::contains(to_upper(word.answer, language.tag), letter);
           });
  };
  if (std::ranges::any_of(language.letters, is_spelled_out)) {
    std::erase_if(language.letters, is_pair);
    language.folds.clear();
  }
  const Alphabet alphabet(language);
  for (const std::string& character : characters) {
    if (alphabet.fold(character).letters.size() < 2 || language.letters.size() >= kMaxLetters / 2 + 8) continue;
    const std::string letter = character == "ß" || character == "ẞ" ? "ß" : to_upper(character, language.tag);
    if (is_pair(letter) || std::ranges::count(language.letters, letter) > 0) continue;
    language.letters.push_back(letter);
    std::erase_if(language.folds, [&](const std::string& fold) { return fold.starts_with(letter + "="); });
  }
}

}  // namespace

Language language_of(const Definitions& file, const std::optional<Language>& asked) {
  const Characters characters = characters_in(file);
  Language language = asked ? *asked : likeliest_preset(file, characters);
  fit_to_characters(language, file, characters);
  const Header& header = file.header;
  if (!header.across.empty()) language.across = header.across;
  if (!header.down.empty()) language.down = header.down;
  if (!header.see.empty()) language.see = header.see;
  if (!asked && names_hebrew(header.style_sheet)) language.direction = ReadingDirection::RightToLeft;
  return language;
}

}  // namespace gridwright::cwd
