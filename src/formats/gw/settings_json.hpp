#pragma once

#include "formats/gw/fields.hpp"

// The "settings" object, which the settings table alone describes.
namespace gridwright::gw {

void describe_settings(Reader& io, Document& document);
void describe_settings(Writer& io, const Document& document);

}  // namespace gridwright::gw
