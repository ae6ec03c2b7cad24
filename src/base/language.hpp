#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gridwright {

enum class ReadingDirection { LeftToRight, RightToLeft };

/// The one definition of how a language's words become squares. Alphabet applies it.
struct Language {
  std::string tag;   // BCP 47; it also decides upper and lower case
  std::string name;  // in English
  /// In capitals. Each takes one square, and may be several characters, as Dutch IJ is.
  std::vector<std::string> letters;
  /// Spellings that stand for other letters, as "Ä=A E": the letters are parted by spaces, and there may be none.
  /// The longest spelling that fits wins; among equals, the later one.
  std::vector<std::string> folds;
  /// Letters that puzzles usually fold away. With `keep_accents` they join the alphabet instead.
  std::vector<std::string> accented_letters;
  bool keep_accents = false;
  ReadingDirection direction = ReadingDirection::LeftToRight;
  std::string across, down, see;
  bool operator==(const Language&) const = default;
};

/// English comes first.
std::span<const Language> language_presets();
const Language& english();
/// The preset with this tag ("nl", "nl-BE") or English name ("Dutch"), or null.
const Language* find_language(std::string_view tag_or_name);

/// Letters as people type an alphabet: run together ("ABC"), or parted by spaces or commas ("A B CH").
std::vector<std::string> split_letters(std::string_view text);

}  // namespace gridwright
