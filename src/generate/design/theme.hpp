#pragma once

#include "generate/design/designer.hpp"

namespace gridwright::design {

enum class GridStyle { American, Lattice, Barred, French };

/// Writes the answers where each one's images under the symmetry are entries too, holding others of its length as far
/// as there are any, and fixes what ends them. Returns each one's run, or nothing if no places were found.
std::optional<std::vector<Run>> place_theme(Pattern& pattern, std::span<const Letters> answers, const Orbits& orbits,
                                            Symmetry symmetry, GridStyle style, Random& random);

}  // namespace gridwright::design
