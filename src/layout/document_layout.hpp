#pragma once

#include <vector>

#include "base/error.hpp"
#include "layout/measurer.hpp"
#include "model/document.hpp"

// Laying out throws on a setting that can't be followed, and on a sheet that a locked puzzle forbids.
namespace gridwright::layout {

struct LaidOut {
  std::vector<Page> pages;  // at least one
  Diagnostics warnings;
};

/// One copy of the sheets that the document's print settings ask for.
LaidOut lay_out_document(const Document& document, Measurer& measurer);

/// One page, no larger than the grid of the first of those sheets, at `width` points or else the theme's cell size.
LaidOut lay_out_grid(const Document& document, Measurer& measurer, std::optional<double> width = {});

/// Whether the document's seal, if it has one, lets the sheet of this name be printed.
bool may_print_sheet(const Document& document, std::string_view name);

}  // namespace gridwright::layout
