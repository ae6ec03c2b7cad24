#pragma once

#include "render/pictures.hpp"
#include "render/shaper.hpp"

namespace gridwright::render {

/// Paints a page in the context's present coordinates. On a surface of pixels, `crisp` moves level and upright edges
/// on to their boundaries.
void paint_page(cairo_t* context, const layout::Page& page, Shaper& shaper, PictureCache& pictures, bool crisp);

}  // namespace gridwright::render
