#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/references.hpp"

// Reading the text of a clue.
namespace gridwright {

/// Markup without its styles.
std::string plain_text(std::string_view markup);
std::size_t character_count(std::string_view text);
/// Two clues are the same if this is: it ignores case, spacing and the curl of quotes.
std::string comparable_text(std::string_view plain);
/// False for a dash or the like, which only stands in for a clue. A lone "€" is a clue.
bool says_something(std::string_view plain);
/// Its words in lower case and without accents, parted by spaces.
std::string searchable_words(std::string_view plain);
/// Names parted by bars, semicolons or commas.
std::vector<std::string> split_categories(std::string_view text);
/// The name, tidied. Throws unless it is exactly one.
std::string one_category(std::string_view name);

struct Enumeration {
  std::vector<int> lengths;
  /// Between each two lengths: ',' for a new word, '-' for a hyphen, '\'' for an apostrophe.
  std::string breaks;
  /// What a barred puzzle's "(9, two words)" says; otherwise 0.
  int words = 0;
  int total() const;
};

/// Reads "4,3", "5-2" or "9, two words", with no brackets.
std::optional<Enumeration> parse_enumeration(std::string_view text);
/// What is inside the brackets that end a clue, if it is an enumeration. "(1984)" is a year.
std::optional<std::string> trailing_enumeration(std::string_view plain);
/// The cells with the enumeration's breaks among them; empty if it does not add up.
std::string spell_by(const Enumeration& enumeration, const std::vector<std::string>& cells);

}  // namespace gridwright
