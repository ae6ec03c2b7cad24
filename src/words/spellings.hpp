#pragma once

#include <string>
#include <string_view>

#include "words/list_stack.hpp"

// Where the word breaks fall in an answer, which is given in grid form.
namespace gridwright {

bool has_word_breaks(std::string_view spelling);

/// The spelling in the language's built-in list, if it has word breaks.
std::string builtin_phrase(std::string_view answer, const Language& language);

/// The spelling in the setter's own lists, or empty. Many lists run every phrase together, so one without word breaks
/// counts only if its list has phrases and it is not in capitals.
std::string own_spelling(const ListStack& lists, std::string_view answer);
std::string own_spelling(const WordList& words, const Alphabet& alphabet, std::string_view answer);

}  // namespace gridwright
