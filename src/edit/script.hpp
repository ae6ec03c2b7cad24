#pragma once

#include <string_view>
#include <vector>

#include "model/document.hpp"

// Edits written as text, such as "block r3c5" or "clue 17A Mouser".
namespace gridwright {

struct EditSyntax {
  std::string_view verb, arguments, help;
};

std::vector<EditSyntax> edit_syntax();

/// Applies one edit and settles the document. If it throws Error, nothing has changed. A distributable is refused.
void run_edit(Document& document, std::string_view edit);

}  // namespace gridwright
