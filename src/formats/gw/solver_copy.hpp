#pragma once

#include "model/document.hpp"

namespace gridwright::gw {

/// What a solver may have of a document, under this seal. It is built up from what is known to be safe, so a field
/// that the model gains later stays secret until it is named here.
Document solver_copy(const Document& original, Seal seal);

}  // namespace gridwright::gw
