#pragma once

#include <string>
#include <string_view>

namespace gridwright {

bool is_docx(std::string_view bytes);

/// With Markdown, "# " starts a heading and "- " an item of a list, and cells are between bars. With None, tabs part
/// them.
enum class DocxMarks { None, Markdown };

/// A Word document, with a line for each paragraph and for each row of a table. Throws if it is damaged.
std::string docx_text(std::string_view bytes, DocxMarks marks);

}  // namespace gridwright
