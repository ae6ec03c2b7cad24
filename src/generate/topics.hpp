#pragma once

#include "generate/vocabulary/vocabulary.hpp"

// The themed lists that are carried inside the program. All are fit for children.
namespace gridwright {

/// Such as "birds", in order.
std::vector<std::string> topic_names(const Language& language = english());

/// Its title, and its words with their clues. Throws, naming the nearest that there are, if there is no such topic.
WordsAndClues read_topic(std::string_view name, const Language& language = english());

}  // namespace gridwright
