#include "base/language.hpp"

#include "base/language_data.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace gridwright {
namespace {

std::vector<std::string> pieces(std::string_view text, char separator) {
  std::vector<std::string> result;
  for (const std::string_view piece : split(text, separator)) {
    if (!piece.empty()) result.emplace_back(piece);
  }
  return result;
}

Language read_preset(std::string_view tag) {
  Language language{.tag = std::string(tag)};
  for (const auto& [key, value] : key_values(language_file(tag, "language.txt"))) {
    if (key == "name") language.name = value;
    if (key == "across") language.across = value;
    if (key == "down") language.down = value;
    if (key == "see") language.see = value;
    if (key == "letters") language.letters = pieces(value, ' ');
    if (key == "accented") language.accented_letters = pieces(value, ' ');
    if (key == "fold") language.folds.emplace_back(value);
    if (key == "direction" && value == "rtl") language.direction = ReadingDirection::RightToLeft;
  }
  return language;
}

}  // namespace

std::span<const Language> language_presets() {
  static const std::vector<Language> presets = [] {
    std::vector<Language> all{english()};
    for (const EmbeddedFile& file : language_texts()) {
      const std::string_view tag = file.name.substr(0, file.name.find('/'));
      if (file.name.ends_with("/language.txt") && tag != english().tag) all.push_back(read_preset(tag));
    }
    return all;
  }();
  return presets;
}

const Language& english() {
  static const Language language = read_preset("en");
  return language;
}

const Language* find_language(std::string_view tag_or_name) {
  const std::string whole = replace_all(ascii_lower(trim(tag_or_name)), "_", "-");
  for (const std::string& wanted : {whole, main_language(whole)}) {
    for (const Language& language : language_presets()) {
      if (ascii_lower(language.tag) == wanted || ascii_lower(language.name) == wanted) return &language;
    }
  }
  return nullptr;
}

std::vector<std::string> split_letters(std::string_view text) {
  const std::string spaced = collapse_space(replace_all(to_nfc(text), ",", " "));
  return spaced.find(' ') == std::string::npos ? graphemes(spaced) : pieces(spaced, ' ');
}

}  // namespace gridwright
