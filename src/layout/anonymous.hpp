#pragma once

#include "model/document.hpp"

namespace gridwright::layout {

/// What print.manuscript.anonymous prints: the document without its credits and addresses, and with an ellipsis for the
/// author's name wherever a title, note or running head has it.
Document without_author(Document document);

}  // namespace gridwright::layout
