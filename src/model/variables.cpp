#include "model/variables.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/codes.hpp"
#include "base/strings.hpp"
#include "model/settings/table.hpp"

namespace gridwright {
namespace {

/// The one that `name` is or was meant for; empty if there is none.
std::string_view nearest_variable(const std::string& name) {
  for (const std::string_view known : {"answers", "spoilers", "progress", "solution", "interface"}) {
    const std::string typed = ascii_lower(trim(name));
    // Two letters that have changed places count as one slip.
    const std::size_t slips = std::ranges::is_permutation(typed, known) ? 2 : 1;
    if (edit_distance(typed, known) <= slips) return known;
  }
  return {};
}

}  // namespace

std::optional<bool> yes_or_no(std::string_view text) {
  const std::string word = ascii_lower(trim(text));
  if (word == "yes" || word == "true" || word == "on" || word == "1") return true;
  if (word == "no" || word == "false" || word == "off" || word == "0") return false;
  return std::nullopt;
}

std::optional<bool> choice_of(const Variables& variables, const std::string& name) {
  const auto found = variables.find(name);
  if (found == variables.end()) return std::nullopt;
  if (const std::optional<bool> choice = yes_or_no(found->second)) return choice;
  throw Error(fmt::format("the variable {} takes yes or no, not \"{}\"", name, found->second));
}

bool is_misspelt_variable(const std::string& name) {
  const std::string_view meant = nearest_variable(name);
  return !meant.empty() && meant != name;
}

void check_variable(const std::string& name, const std::string& value) {
  if (is_misspelt_variable(name)) {
    throw Error({}, fmt::format("nothing reads the variable \"{}\"; did you mean {}?", name, nearest_variable(name)),
                Code::UnknownVariable);
  }
  if (name == "answers" || name == "spoilers" || name == "progress") choice_of({{name, value}}, name);
}

}  // namespace gridwright
