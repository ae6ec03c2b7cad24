#pragma once

#include <string_view>

#include "model/clue.hpp"

namespace gridwright {

/// The category of a clue that was drafted from a definition, and that no one has looked at yet.
inline constexpr std::string_view kDraftCategory = "draft";

/// Gives the clue this text. With new words it is a draft no longer.
inline void reword(Clue& clue, RichText text) {
  if (text != clue.text) std::erase(clue.categories, kDraftCategory);
  clue.text = std::move(text);
}

}  // namespace gridwright
