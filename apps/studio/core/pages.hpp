#pragma once

#include <QImage>

#include "layout/shapes.hpp"

namespace gridwright::studio {

/// The page on white, as large as fits in `room` on a screen of that pixel ratio. Any thread may call it.
QImage paint_page(const layout::Page& page, QSize room, double pixel_ratio);

}  // namespace gridwright::studio
