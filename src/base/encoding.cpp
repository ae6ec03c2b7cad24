#include "base/encoding.hpp"

#include <fmt/core.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace gridwright {
namespace {

using namespace std::string_view_literals;

icu::LocalUConverterPointer open_converter(std::string_view encoding) {
  UErrorCode status = U_ZERO_ERROR;
  icu::LocalUConverterPointer converter(ucnv_open(std::string(encoding).c_str(), &status));
  if (U_FAILURE(status) || encoding.empty() || encoding[0] == '\0') {
    throw Error(fmt::format("unknown encoding \"{}\"; try a name such as utf-8 or windows-1252", encoding));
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

// Digits, punctuation and line breaks put zeros on one side of UTF-16's pairs, whatever the script.
std::string_view unmarked_utf16(std::string_view bytes) {
  if (bytes.size() % 2 != 0) return {};
  const std::string_view sample = bytes.substr(0, 1024);
  std::size_t zeros[2] = {};
  for (std::size_t i = 0; i < sample.size(); ++i) zeros[i % 2] += sample[i] == '\0';
  const auto only = [&](int side) { return zeros[side] * 20 > sample.size() && zeros[1 - side] * 20 < zeros[side]; };
  return only(1) ? "UTF-16LE" : only(0) ? "UTF-16BE" : "";
}

std::string decode_by_line(std::string_view bytes, std::string_view legacy) {
  const icu::LocalUConverterPointer converter = open_converter(legacy);
  std::string text;
  while (!bytes.empty()) {
    const std::string_view line = bytes.substr(0, std::min(bytes.find('\n'), bytes.size() - 1) + 1);
    if (is_valid_utf8(line)) {
      text += line;
    } else {
      text += decode(line, converter.getAlias());
    }
    bytes.remove_prefix(line.size());
  }
  return text;
}

}  // namespace

std::string decode_text(Bytes bytes, std::string_view encoding, std::string_view legacy) {
  constexpr std::pair<std::string_view, std::string_view> kWideMarks[] = {{"\xFF\xFE\0\0"sv, "UTF-32LE"},
                                                                          {"\0\0\xFE\xFF"sv, "UTF-32BE"},
                                                                          {"\xFF\xFE", "UTF-16LE"},
                                                                          {"\xFE\xFF", "UTF-16BE"}};
  for (const auto& [mark, name] : kWideMarks) {
    if (bytes.starts_with(mark)) return from_encoding(std::string_view(bytes).substr(mark.size()), name);
  }
  if (bytes.starts_with("\xEF\xBB\xBF")) {
    bytes.erase(0, 3);
  } else if (const std::string_view named = encoding.empty() ? unmarked_utf16(bytes) : encoding; !named.empty()) {
    return from_encoding(bytes, named);
  }
  if (is_valid_utf8(bytes)) return bytes;
  return decode_by_line(bytes, legacy);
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
