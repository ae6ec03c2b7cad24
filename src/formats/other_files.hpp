#pragma once

#include <string>
#include <string_view>

namespace gridwright::formats {

/// What a well-known file that we can't read is, and what to do instead; empty for any other. The name has no say in
/// what a puzzle is, but it shows what its owner expected.
std::string describe_other_file(std::string_view bytes, const std::string& name);

/// Whether a ZIP archive is an office document or an e-book, and so no puzzle's.
bool is_document_archive(std::string_view bytes);

}  // namespace gridwright::formats
