#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/rich_text.hpp"

namespace gridwright::web {

/// The notation that a script writes, which decides how text is escaped.
enum class Target { Html, Latex, Json, Csv, Plain };

/// By the name's extension, with any ".mustache" after it passed over. Nothing if that names no target.
std::optional<Target> target_for(std::string_view file_name);

/// Text that stays text. HTML's is safe in a quoted attribute too; JSON's goes between quotation marks, and is safe
/// inside a script element; CSV's is a whole field.
std::string escape(std::string_view text, Target target);
/// With its styles and line breaks, where the target has them.
std::string escape(const RichText& text, Target target);
inline std::string html(std::string_view text) { return escape(text, Target::Html); }

/// A quoted CSS string that is safe in a style element and in a style attribute between double quotation marks.
std::string css_string(std::string_view text);
/// One segment of a URL.
std::string url_segment(std::string_view text);
/// With at most `decimals` places, and no zeros at the end.
std::string decimal(double number, int decimals = 2);
/// Twelve hexadecimal digits that are the same for the same text, on any machine.
std::string fingerprint(std::string_view text);

}  // namespace gridwright::web
