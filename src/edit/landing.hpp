#pragma once

#include <optional>

#include "edit/targets.hpp"
#include "model/document.hpp"

namespace gridwright {

/// Where drop_clue would take a pending clue that is let go over a square: in a space of its own length through that
/// square, or else starting there. The aim's axis is tried first. Nothing if it fits neither way.
std::optional<SquareAndAxis> find_landing(const Document& document, ClueId id, SquareAndAxis aim);

}  // namespace gridwright
