#pragma once

#include "formats/gw/fields.hpp"

namespace gridwright::gw {

/// Throws if an entry leaves the grid. An id that is used twice, or that names nothing, is only a warning, since an
/// inconsistent puzzle must still open.
void check_references(const Document& document, ReadContext& context);

}  // namespace gridwright::gw
