#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/files.hpp"

namespace gridwright {

/// What the user or the format has named, which is empty if neither has; nothing if there is no way to name one.
using NamedEncoding = std::optional<std::string_view>;

/// A text file's bytes as UTF-8. They are in the encoding of their byte-order mark, or else the one named, or else
/// UTF-8. Throws Code::Encoding, with the line, if they are not.
std::string decode_text(Bytes bytes, NamedEncoding encoding = {});
/// The same for a file, which any error names.
std::string read_text_file(const std::string& path, NamedEncoding encoding = {});

/// As decode_text, for a preview or the start of a file: what can't be decoded becomes U+FFFD.
std::string preview_text(std::string_view bytes, std::string_view encoding = {});
/// The encoding that the bytes' mark names; empty if they have none.
std::string_view marked_encoding(std::string_view bytes);

/// `bytes` in the named encoding, as UTF-8. What can't be decoded becomes U+FFFD.
std::string from_encoding(std::string_view bytes, std::string_view encoding);
/// UTF-8 text in the named encoding, or nothing if that lacks one of its characters.
std::optional<Bytes> to_encoding(std::string_view text, std::string_view encoding);

}  // namespace gridwright
