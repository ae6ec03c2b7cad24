#include "studio/core/pages.hpp"

#include <algorithm>

#include "publish/print.hpp"

namespace gridwright::studio {

QImage paint_page(const layout::Page& page, QSize room, double pixel_ratio) {
  if (room.isEmpty() || page.size.width <= 0 || page.size.height <= 0) return {};
  const double scale = pixel_ratio * std::min(room.width() / page.size.width, room.height() / page.size.height);
  QImage image(qRound(page.size.width * scale), qRound(page.size.height * scale), QImage::Format_RGB32);
  if (image.isNull()) return {};
  image.fill(Qt::white);
  const PixelBuffer pixels{image.bits(), image.width(), image.height(), static_cast<int>(image.bytesPerLine())};
  shared_renderer().paint(page, pixels, scale, {});
  image.setDevicePixelRatio(pixel_ratio);
  return image;
}

}  // namespace gridwright::studio
