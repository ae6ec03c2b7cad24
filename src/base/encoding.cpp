#include "base/encoding.hpp"

#include <fmt/core.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include "base/codes.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace gridwright {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kUtf8 = "UTF-8";

icu::LocalUConverterPointer open_converter(std::string_view encoding) {
  UErrorCode status = U_ZERO_ERROR;
  icu::LocalUConverterPointer converter(ucnv_open(std::string(encoding).c_str(), &status));
  if (U_FAILURE(status) || encoding.empty() || encoding[0] == '\0') {
    throw Error({}, fmt::format("unknown encoding \"{}\"; try a name such as utf-8 or windows-1252", encoding),
                Code::Encoding, "encoding");
  }
  return converter;
}

std::string decode(std::string_view bytes, UConverter* converter) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::UnicodeString wide(bytes.data(), static_cast<int32_t>(bytes.size()), converter, status);
  if (U_FAILURE(status)) throw Error(fmt::format("cannot decode the text: {}", u_errorName(status)));
  std::string text;
  wide.toUTF8String(text);
  // Short of memory, ICU gives an empty text and no error.
  if (wide.isBogus() || text.empty() != wide.isEmpty()) throw std::bad_alloc();
  return text;
}

/// Decodes as far as the first bad byte. Returns whether that is all the way.
bool decode_strictly(Bytes& bytes, std::string_view encoding) {
  if (encoding == kUtf8 && is_valid_utf8(bytes)) return true;
  const icu::LocalUConverterPointer converter = open_converter(encoding);
  UErrorCode status = U_ZERO_ERROR;
  ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
  std::u16string wide(2 * bytes.size() + 1, u'\0');
  char16_t* target = wide.data();
  const char* source = bytes.data();
  ucnv_toUnicode(converter.getAlias(), &target, target + wide.size(), &source, source + bytes.size(), nullptr, true,
                 &status);
  const auto length = static_cast<int32_t>(target - wide.data());
  bytes.clear();
  icu::UnicodeString(false, wide.data(), length).toUTF8String(bytes);
  // Short of memory, ICU gives an empty text and no error.
  if (bytes.empty() && length > 0) throw std::bad_alloc();
  return U_SUCCESS(status);
}

std::string_view encoding_for(std::string_view bytes, std::string_view named) {
  const std::string_view marked = marked_encoding(bytes);
  return !marked.empty() ? marked : !named.empty() ? named : kUtf8;
}

std::string without_mark(std::string text) {
  if (text.starts_with("\uFEFF")) text.erase(0, 3);
  return text;
}

}  // namespace

std::string_view marked_encoding(std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  const char* name = ucnv_detectUnicodeSignature(bytes.data(), static_cast<int32_t>(bytes.size()), nullptr, &status);
  // The mark of UTF-7 is plain text.
  return name && name != "UTF-7"sv ? name : "";
}

std::string decode_text(Bytes bytes, NamedEncoding encoding) {
  const std::string_view name = encoding_for(bytes, encoding.value_or(""));
  const bool can_choose = encoding && marked_encoding(bytes).empty(), is_whole = decode_strictly(bytes, name);
  // Some servers pad a file with zeros, but no text has one inside.
  while (is_whole && bytes.ends_with('\0')) bytes.pop_back();
  const std::size_t zero = bytes.find('\0');
  if (is_whole && zero == Bytes::npos) return without_mark(std::move(bytes));
  throw Error({"", static_cast<int>(split_lines(bytes.substr(0, zero) + "?").size())},
              fmt::format("this is not text in {}; save the file as UTF-8 text{}", name,
                          can_choose ? ", or name its encoding, such as windows-1252" : ""),
              Code::Encoding, can_choose ? "encoding" : "");
}

std::string read_text_file(const std::string& path, NamedEncoding encoding) try {
  return decode_text(read_file(path), encoding);
} catch (const Error& error) {
  throw error.in_file(display_name(path));
}

std::string preview_text(std::string_view bytes, std::string_view encoding) {
  const std::string_view name = encoding_for(bytes, encoding);
  return without_mark(name == kUtf8 && is_valid_utf8(bytes) ? std::string(bytes) : from_encoding(bytes, name));
}

std::string from_encoding(std::string_view bytes, std::string_view encoding) {
  return decode(bytes, open_converter(encoding).getAlias());
}

std::optional<Bytes> to_encoding(std::string_view text, std::string_view encoding) {
  const icu::LocalUConverterPointer converter = open_converter(encoding);
  const icu::UnicodeString wide = icu::UnicodeString::fromUTF8({text.data(), static_cast<int32_t>(text.size())});
  if (wide.isBogus()) throw std::bad_alloc();
  UErrorCode status = U_ZERO_ERROR;
  const int32_t room = UCNV_GET_MAX_BYTES_FOR_STRING(wide.length(), ucnv_getMaxCharSize(converter.getAlias()));
  Bytes bytes(static_cast<std::size_t>(room), '\0');
  bytes.resize(static_cast<std::size_t>(wide.extract(bytes.data(), room, converter.getAlias(), status)));
  // ICU substitutes or silently skips what it can't encode, so only the way back proves that nothing was lost.
  if (U_FAILURE(status) || decode(bytes, converter.getAlias()) != text) return std::nullopt;
  return bytes;
}

}  // namespace gridwright
