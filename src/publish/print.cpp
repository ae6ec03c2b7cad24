#include "publish/print.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/strings.hpp"
#include "base/version.hpp"
#include "layout/document_layout.hpp"
#include "layout/paper.hpp"
#include "publish/print_job.hpp"

namespace gridwright {
namespace {

constexpr double kLongestImageSide = 32767, kMostImagePixels = 256e6;

Diagnostics losses_of(const layout::LaidOut& laid_out) {
  Diagnostics losses = laid_out.warnings;
  std::ranges::move(drawing_losses(laid_out.pages, shared_renderer()), std::back_inserter(losses));
  return losses;
}

Written write_pdf(const Document& document) {
  const PrintJob job = print_job_for(document);
  return {to_pdf(job), job.losses, job.notes};
}

/// print.image.width in points, where a pixel is `pixel` of them.
std::optional<double> asked_width(const Document& document, double pixel) {
  const std::string& text = document.settings.print.image.width;
  if (trim(text).empty()) return std::nullopt;
  const double width = layout::parse_length(text, "print.image.width", "px", pixel);
  if (width < 8 * pixel || width > 1e6) throw Error(fmt::format("print.image.width is out of range at {}", text));
  return width;
}

layout::LaidOut lay_out_image(const Document& document, std::optional<double> width) {
  if (document.settings.print.image.area == ImageArea::Grid)
    return layout::lay_out_grid(document, shared_renderer(), width);
  layout::LaidOut laid_out = layout::lay_out_document(document, shared_renderer());
  if (laid_out.pages.size() > 1) {
    laid_out.warnings.push_back(
        {{}, fmt::format("an image holds only the first of the {} pages", laid_out.pages.size())});
    laid_out.pages.resize(1);
  }
  return laid_out;
}

Written write_svg(const Document& document) {
  const std::optional<double> width = asked_width(document, layout::kPixel);
  const layout::LaidOut laid_out = lay_out_image(document, width);
  const layout::Page& page = laid_out.pages[0];
  return {shared_renderer().to_svg(page, width.value_or(page.size.width)), losses_of(laid_out)};
}

Written write_png(const Document& document) {
  const int dpi = document.settings.print.image.dpi;
  const double pixel = layout::kInch / dpi;
  const std::optional<double> asked = asked_width(document, pixel);
  const layout::LaidOut laid_out = lay_out_image(document, asked);
  const layout::Size size = laid_out.pages[0].size;
  const double width = std::max(1.0, std::round(asked.value_or(size.width) / pixel));
  const double height = std::max(1.0, std::round(width * size.height / size.width));
  if (std::max(width, height) > kLongestImageSide || width * height > kMostImagePixels) {
    throw Error(fmt::format("a PNG of {:.0f} by {:.0f} pixels is too large; lower print.image.width or print.image.dpi",
                            width, height));
  }
  return {shared_renderer().to_png(laid_out.pages[0], static_cast<int>(width), static_cast<int>(height), dpi),
          losses_of(laid_out)};
}

}  // namespace

Renderer& shared_renderer() {
  thread_local const std::unique_ptr<Renderer> renderer = make_renderer();
  return *renderer;
}

PdfInfo pdf_info(const std::string& title, const std::string& author) {
  return {collapse_space(title), collapse_space(author), "Gridwright " + std::string(program_version())};
}

std::vector<Format> print_formats() {
  return {{.name = "pdf", .description = "Pages to print", .extensions = {".pdf"}, .write = write_pdf},
          {.name = "svg", .description = "The grid as a drawing", .extensions = {".svg"}, .write = write_svg},
          {.name = "png", .description = "The grid as an image", .extensions = {".png"}, .write = write_png}};
}

}  // namespace gridwright
