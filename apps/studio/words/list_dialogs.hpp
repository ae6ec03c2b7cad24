#pragma once

#include "studio/words/list_rows.hpp"

// Each opens a dialog over the window of `rows`.
namespace gridwright::studio {

/// `text` is offered as the words to add.
void ask_to_add(ListDocument& document, ListRows& rows, const QString& text = {});
/// The selected words' scores, categories and states.
void ask_to_change(ListDocument& document, ListRows& rows);
void ask_to_import(ListDocument& document, ListRows& rows);
void ask_to_export(ListDocument& document, ListRows& rows);
void ask_properties(ListDocument& document, ListRows& rows);

}  // namespace gridwright::studio
