#pragma once

#include "model/document.hpp"

namespace gridwright {

/// The new puzzle that a template, or any other document, starts: all of it but the solver's progress.
Document start_from(Document pattern);

}  // namespace gridwright
