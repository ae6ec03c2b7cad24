#pragma once

#include <string>
#include <string_view>
#include <vector>

// Text is UTF-8 everywhere inside the program.
namespace gridwright {

inline constexpr char32_t kReplacementCharacter = 0xFFFD;

bool is_valid_utf8(std::string_view text);
/// Removes the first code point of `text`, which must not be empty. Malformed bytes give U+FFFD.
char32_t take_code_point(std::string_view& text);
std::u32string code_points(std::string_view text);
std::string to_utf8(char32_t code_point);

std::string to_nfc(std::string_view text);
/// Compatibility decomposition: "É" is E and its accent, "ﬁ" is f and i.
std::string to_nfkd(std::string_view text);
/// Case by the rules of a language, given by its BCP 47 tag. The result is in NFC.
std::string to_upper(std::string_view text, std::string_view language_tag = "en");
std::string to_lower(std::string_view text, std::string_view language_tag = "en");
/// What a reader sees as single characters.
std::vector<std::string> graphemes(std::string_view text);

/// An accent, vowel point or other mark that takes no room of its own.
bool is_accent(char32_t code_point);
/// White space, punctuation, or an invisible formatting character.
bool is_space_or_punctuation(char32_t code_point);
bool is_letter_or_digit(char32_t code_point);

}  // namespace gridwright
