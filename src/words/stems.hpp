#pragma once

#include <string>
#include <string_view>

namespace gridwright {

/// What inflections of a word have in common: EATS, EATING and EATER all give "eat". It goes by rule (Snowball), so
/// it misses ATE and joins a few strangers, such as CORN and CORNER. In a language without rules a word is its own
/// stem.
std::string stem_of(std::string_view word, std::string_view language_tag);

}  // namespace gridwright
