#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/files.hpp"

namespace gridwright {

/// A text file's bytes as UTF-8 without a byte-order mark. A mark decides first; then `encoding` if it is named;
/// then UTF-16 without a mark, and UTF-8. Lines that are not UTF-8 are read as `legacy`, so a file that two editors
/// have added to still reads rightly. Throws on an unknown encoding.
std::string decode_text(Bytes bytes, std::string_view encoding = {}, std::string_view legacy = "windows-1252");

/// `bytes` in the named encoding, as UTF-8. What can't be decoded becomes U+FFFD.
std::string from_encoding(std::string_view bytes, std::string_view encoding);
/// UTF-8 text in the named encoding, or nothing if that lacks one of its characters.
std::optional<Bytes> to_encoding(std::string_view text, std::string_view encoding);

}  // namespace gridwright
