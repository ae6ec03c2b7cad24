#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"

namespace gridwright {

enum class HunspellForms { All, Stems };

/// Every word of a Hunspell dictionary, with the forms that its prefixes and suffixes make. Compounds, which have no
/// end, are left out, and so are words that it forbids or never suggests. Words in lower case come first. Throws,
/// naming `affix_name` and the line, on a broken rule, and if the words would pass kMaxFileBytes.
std::vector<std::string> expand_hunspell(const Bytes& dictionary, const Bytes& affixes, const std::string& affix_name,
                                         HunspellForms forms = HunspellForms::All);

/// The file that a name such as "en_GB" or "dutch" stands for, in $DICPATH or the system's folders; empty if there is
/// none.
std::string find_system_dictionary(std::string_view name);

}  // namespace gridwright
