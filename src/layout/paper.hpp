#pragma once

#include <string_view>

#include "layout/shapes.hpp"

// These throw, naming `what` (a setting or an option), on anything that they can't read.
namespace gridwright::layout {

/// "a4", "letter", "6x9" (inches), "6x9in", "150x200mm".
Size parse_paper(std::string_view text, std::string_view what);

/// "90mm", "9cm", "3.5in", "250pt" or "1200px", in points; a bare number is in `usual_unit`.
double parse_length(std::string_view text, std::string_view what, std::string_view usual_unit, double pixel = kPixel);

}  // namespace gridwright::layout
