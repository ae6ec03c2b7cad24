#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gridwright {

/// What becomes of a hyphen or an apostrophe between two letters.
enum class Joiners { Keep, SplitAtHyphens, Split };

/// The runs of letters and digits in prose, with their accents.
std::vector<std::string_view> words_of(std::string_view text, Joiners joiners);

/// In lower case, without accents or vowel points, so that a search finds it however it is typed.
std::string search_form(std::string_view text);

}  // namespace gridwright
