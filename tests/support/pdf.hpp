#pragma once

#include <string>
#include <string_view>
#include <vector>

// Reading PDFs back, with Poppler's tools.
namespace gridwright::testing {

/// Each page's text, as pdftotext gives it with its usual guesses at columns.
std::vector<std::string> pdf_pages(std::string_view pdf);
/// The whole text, in the order in which it was drawn.
std::string pdf_text(std::string_view pdf);
/// pdffonts' line for each font that is not embedded. Throws if the file has no fonts at all.
std::vector<std::string> fonts_not_embedded(std::string_view pdf);

/// Without what extraction can't be expected to keep: white space, hyphens and marks of direction.
std::string squeezed(std::string_view text);

}  // namespace gridwright::testing
