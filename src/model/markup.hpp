#pragma once

#include <string>
#include <string_view>

#include "model/rich_text.hpp"

// Rich text as it is typed and saved. <b>, <i>, <u>, <s>, <sub>, <sup> and their closing tags are styles, &lt; and
// &amp; are < and &, and everything else stands for itself.
namespace gridwright {

RichText from_markup(std::string_view markup);
/// Escapes only what from_markup would otherwise misread.
std::string to_markup(const RichText& text);

}  // namespace gridwright
