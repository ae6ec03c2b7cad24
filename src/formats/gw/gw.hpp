#pragma once

#include <vector>

#include "formats/format.hpp"
#include "formats/gw/container.hpp"

namespace gridwright {

/// Gridwright's own document: "gw" is zipped, "gw-json" is bare, and "gw-template" writes it zipped as a template.
std::vector<Format> gw_formats();

/// Whether the format of this name is one of those, which hold a whole Document.
inline bool is_gw_format(std::string_view name) { return name == "gw" || name.starts_with("gw-"); }

namespace gw {

/// Zipped or bare.
Loaded read_document(std::string_view bytes);
/// The same document always gives the same bytes.
Written write_document(const Document& document, Packing packing = Packing::Zipped);

}  // namespace gw
}  // namespace gridwright
