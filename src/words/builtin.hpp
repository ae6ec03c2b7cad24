#pragma once

#include <string_view>

#include "words/list_stack.hpp"

namespace gridwright {

/// The built-in English list, with its ratings and spellings. Offensive words score 0 and have kOffensiveRating.
const ListFile& builtin_list();

/// Those of its words that the policy allows, in this alphabet. For children, set the level to kChildrenRating.
WordList builtin_words(const Alphabet& alphabet, const WordPolicy& policy = {}, Spellings spellings = Spellings::Drop);

/// Those of its words for which draft_clues finds something. A word's score is the length of its shortest draft.
const ListFile& draftable_words();

/// The copyright and licence notices of the works that it is made from.
std::string_view builtin_notices();

}  // namespace gridwright
