#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "words/ratings.hpp"
#include "words/wordnet.hpp"

namespace gridwright {

/// An answer's senses, however it is written: `spellings` knows that ICECREAM is "ice cream".
std::vector<Sense> senses_of(const WordNet& wordnet, const ListFile& spellings, std::string_view answer);

/// Whether an English clue holds the answer, a word of it, or a relative of either, as BAKER does for BAKING.
bool gives_away(std::string_view clue, std::string_view answer);

struct Draft {
  std::string text;
  int rating = kChildrenRating;
};

/// Definitions and synonyms, in the answer's own number and tense, that don't give it away. The commonest sense comes
/// first. Only common senses are used, and only innocent ones, unless the answer is as grown-up as BEER is.
std::vector<Draft> rated_drafts(const WordNet& wordnet, const ListFile& spellings, const Rater& rater,
                                std::string_view answer);
/// The texts of those that are rated no higher than `level`.
std::vector<std::string> draft_clues(const WordNet& wordnet, const ListFile& spellings, std::string_view answer,
                                     int level = kGeneralRating);

}  // namespace gridwright
