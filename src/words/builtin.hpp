#pragma once

#include <string_view>

#include "words/word_list.hpp"

namespace gridwright {

/// The built-in English list, folded by this alphabet. Offensive words score 0.
WordList builtin_words(const Alphabet& alphabet);

/// The copyright and licence notices of the works that it is made from.
std::string_view builtin_notices();

}  // namespace gridwright
