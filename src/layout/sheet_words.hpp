#pragma once

#include <string>

#include "base/language.hpp"

namespace gridwright::layout {

/// Puts one of the English words that sheets and books add, such as "Solution", into the language. Any other text,
/// and any in a language that has no translations, stays as it is.
void translate(std::string& words, const Language& language);

}  // namespace gridwright::layout
