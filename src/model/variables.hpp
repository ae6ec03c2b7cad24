#pragma once

#include <map>
#include <optional>
#include <string>

// The variables of pages and scripts, as far as they can be judged without knowing the output.
namespace gridwright {

using Variables = std::map<std::string, std::string>;

/// Reads "yes", "no" and their usual synonyms; nothing for any other text.
std::optional<bool> yes_or_no(std::string_view text);

/// Nothing if the variable is not set. Throws if it is neither yes nor no.
std::optional<bool> choice_of(const Variables& variables, const std::string& name);

/// Whether the name is within a slip of the finger of one of ours, as "answer" and "Answers" are.
bool is_misspelt_variable(const std::string& name);

/// Throws if the name is misspelt, or is one of ours and does not take this value.
void check_variable(const std::string& name, const std::string& value);

}  // namespace gridwright
