#include "publish/variables.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/codes.hpp"
#include "formats/gw/solver_copy.hpp"
#include "formats/gw/spoilers.hpp"
#include "web/page.hpp"

namespace gridwright {

void check_variable_is_read(const std::string& name, std::span<const web::Script> scripts) {
  if (name == "answers" || name == "spoilers" || name == "progress") return;
  if (std::ranges::any_of(scripts, [&](const web::Script& script) { return web::reads_variable(script, name); }))
    return;
  check_variable(name, "no");
  throw Error({}, fmt::format("nothing that is being written reads the variable \"{}\"", name), Code::UnknownVariable);
}

void check_variables(const Document& document, const web::Script* script) {
  const Variables& variables = document.settings.web.variables;
  for (const auto& [name, value] : variables) {
    if (!script || !is_misspelt_variable(name) || !web::reads_variable(*script, name)) check_variable(name, value);
  }
  if (script && script->target == web::Target::Latex) choice_of(variables, "solution");
}

std::optional<Document> withhold_answers(const Document& document, Diagnostics& notes) {
  const Variables& variables = document.settings.web.variables;
  if (choice_of(variables, "answers").value_or(true)) return std::nullopt;
  Document copy = document;
  if (!document.seal) {
    copy = gw::solver_copy(document, Seal{});
    if (!choice_of(variables, "spoilers").value_or(false)) gw::remove_spoilers(copy, document.puzzle, notes);
  } else if (document.seal->answer_list) {
    copy = gw::solver_copy(document, Seal{});
  }
  copy.settings.web = document.settings.web;
  copy.settings.print = document.settings.print;
  return copy;
}

}  // namespace gridwright
