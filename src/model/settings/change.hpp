#pragma once

#include <string_view>

#include "model/document.hpp"

namespace gridwright {

/// Stored documents and books may have it. It has no effect.
inline constexpr std::string_view kRetiredSetting = "language.legacy_encoding";

/// Applies a user's KEY=VALUE with what follows from it: a link's path is taken from the working directory, and the
/// entries are found again if the rule for them has changed.
void change_setting(Document& document, std::string_view assignment);

}  // namespace gridwright
