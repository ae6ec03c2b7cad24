#pragma once

#include <span>

#include "formats/format.hpp"
#include "model/variables.hpp"
#include "web/script.hpp"

// What variables mean for an output. A `script` is the one that writes it, built in or not, and null if none does.
namespace gridwright {

/// Throws unless one of the scripts reads the variable, or it is among those that every output obeys. It is for those
/// given for one run: a puzzle may hold others, for scripts that it is used with at other times.
void check_variable_is_read(const std::string& name, std::span<const web::Script> scripts);

/// Throws if one of the document's variables is misspelt, or has a value that it does not take.
void check_variables(const Document& document, const web::Script* script);

/// A copy with no answers, if the document's variables ask for that. `notes` gets what else had to be left out.
std::optional<Document> withhold_answers(const Document& document, Diagnostics& notes);

}  // namespace gridwright
