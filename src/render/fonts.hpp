#pragma once

#include <pango/pangocairo.h>

#include <string>

// The fonts that print may use, and the order in which they stand in for one another.
namespace gridwright::render {

/// The caller owns it.
PangoFontMap* new_font_map();

bool is_installed(const std::string& family);

}  // namespace gridwright::render
