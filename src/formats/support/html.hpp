#pragma once

#include <string>
#include <string_view>

#include "model/extras.hpp"
#include "model/rich_text.hpp"

namespace gridwright::formats {

struct Markup {
  RichText text;
  /// False if the source said more than styled text can, as a link does.
  bool complete = true;
};

/// Reads HTML as styled text. Whatever only looks like a tag or an entity stays text. The result is trimmed.
Markup parse_html(std::string_view html);
/// Well-formed as XML too. With `span_plain_runs`, unstyled runs of a styled text are put in spans.
std::string to_html(const RichText& text, bool span_plain_runs = false);
/// For formats whose text only some programs take for HTML: plain where that can't be misread.
std::string to_html_if_needed(const RichText& text);
/// With &, < and > as entities.
std::string escape_html(std::string_view text);

/// The length of the "&name;" or "&#number;" that `text` starts with, or 0.
std::size_t entity_length(std::string_view text);
/// What an entity stands for; itself if HTML has no such name.
std::string entity_text(std::string_view entity);
/// The flag of `style` that a tag such as "b" or "sub" sets, or null.
bool* style_flag(TextStyle& style, std::string_view tag);

/// The name of the Extra in which a clue keeps a source that was not complete.
inline constexpr std::string_view kMarkupExtra = "markup";

}  // namespace gridwright::formats
