#pragma once

#include <optional>

#include "studio/clues/choice.hpp"

namespace gridwright::studio {

void add_pending(ClueChoice& choice);
/// Asks which entry the chosen answer runs on into.
void join_entries(ClueChoice& choice);

/// The title and order of the list at that place; without one, of the first with that role, which is made if need be.
void edit_list(Workbench& bench, ListRole role, std::optional<std::size_t> list);
void add_list(Workbench& bench);

/// The puzzle's list of categories.
void edit_categories(Workbench& bench);

}  // namespace gridwright::studio
