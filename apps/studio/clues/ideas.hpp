#pragma once

#include <string>
#include <vector>

#include "studio/clues/choice.hpp"
#include "studio/clues/line_list.hpp"

namespace gridwright::studio {

enum class IdeaKind { Clues, Meanings, Wordplay };

/// A list of help with the chosen answer, found in the background while it is in view. `leave` gives the focus back.
LineList* make_ideas(ClueChoice& choice, IdeaKind kind, const std::function<void()>& leave);

}  // namespace gridwright::studio
