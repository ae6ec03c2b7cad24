#pragma once

#include <string>

#include "base/language_data.hpp"

namespace gridwright::layout {

/// Puts one of the English words that sheets and books add, such as "Solution", into the language. Any other text,
/// and any in a language that has no translations, stays as it is.
inline void translate(std::string& words, const Language& language) {
  if (std::string translated = caption(language, words); !translated.empty()) words = std::move(translated);
}

}  // namespace gridwright::layout
