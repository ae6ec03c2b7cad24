#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "words/list_file.hpp"
#include "words/wordnet.hpp"

namespace gridwright {

/// An answer's senses, however it is written: `spellings` knows that ICECREAM is "ice cream".
std::vector<Sense> senses_of(const WordNet& wordnet, const ListFile& spellings, std::string_view answer);

/// Whether an English clue holds the answer, a word of it, or a relative of either, as BAKER does for BAKING.
bool gives_away(std::string_view clue, std::string_view answer);

/// Definitions and synonyms, in the answer's own number and tense, that don't give it away. The commonest sense comes
/// first. Offensive senses are passed over.
std::vector<std::string> draft_clues(const WordNet& wordnet, const ListFile& spellings, std::string_view answer);

}  // namespace gridwright
