#pragma once

#include "fill/search/limits.hpp"
#include "fill/search/quality.hpp"
#include "fill/search/style.hpp"

namespace gridwright::fill {

/// Improves the incumbent, in the order of Quality's fields, until `work` is done or a limit is reached.
/// Returns true as soon as no better fill can exist. Threads may do this side by side, with different seeds.
bool improve(const Problem& problem, const Goal& goal, const Style& style, Incumbent& incumbent, Work work,
             const Limits& limits, std::uint64_t seed);

}  // namespace gridwright::fill
