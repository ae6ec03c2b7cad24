#pragma once

#include <optional>

#include "edit/targets.hpp"
#include "model/document.hpp"

namespace gridwright {

/// Where drop_clue would take a pending clue that is let go over a cell: in a space of its own length through that
/// cell, or else starting there. The aim's axis is tried first. Nothing if it fits neither way.
std::optional<CellAndAxis> find_landing(const Document& document, ClueId id, CellAndAxis aim);

}  // namespace gridwright
