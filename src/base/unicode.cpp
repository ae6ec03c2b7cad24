#include "base/unicode.hpp"

#include <unicode/brkiter.h>
#include <unicode/bytestream.h>
#include <unicode/casemap.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <memory>

#include "base/error.hpp"
#include "base/strings.hpp"

namespace gridwright {
namespace {

void check(UErrorCode status) {
  if (U_FAILURE(status)) throw Error(std::string("Unicode processing failed: ") + u_errorName(status));
}

icu::StringPiece piece(std::string_view text) { return {text.data(), static_cast<int32_t>(text.size())}; }

/// Negative for malformed bytes.
UChar32 take(std::string_view& text) {
  UChar32 c = 0;
  int32_t length = 0;
  U8_NEXT(text.data(), length, static_cast<int32_t>(std::min<std::size_t>(text.size(), 4)), c);
  text.remove_prefix(static_cast<std::size_t>(length));
  return c;
}

template <const icu::Normalizer2* (*Instance)(UErrorCode&)>
std::string normalize(std::string_view text) {
  if (is_ascii(text)) return std::string(text);
  static const icu::Normalizer2* const normalizer = [] {
    UErrorCode loading = U_ZERO_ERROR;
    const icu::Normalizer2* loaded = Instance(loading);
    check(loading);
    return loaded;
  }();
  UErrorCode status = U_ZERO_ERROR;
  std::string result;
  icu::StringByteSink<std::string> sink(&result);
  normalizer->normalizeUTF8(0, piece(text), sink, nullptr, status);
  check(status);
  return result;
}

bool cases_like_ascii(std::string_view text, std::string_view tag) {
  // ICU reads a tag in either case, and knows Turkish as "tur" too.
  const std::string start = ascii_lower(tag.substr(0, 2));
  return is_ascii(text) && start != "tr" && start != "tu" && start != "az";
}

using CaseMapper = void (*)(const char*, uint32_t, icu::StringPiece, icu::ByteSink&, icu::Edits*, UErrorCode&);

std::string map_case(std::string_view text, std::string_view tag, CaseMapper mapper) {
  UErrorCode status = U_ZERO_ERROR;
  std::string result;
  icu::StringByteSink<std::string> sink(&result);
  // An empty name would mean the user's locale.
  const std::string locale(tag.empty() ? "en" : tag);
  mapper(locale.c_str(), 0, piece(to_nfc(text)), sink, nullptr, status);
  check(status);
  return to_nfc(result);
}

bool in_categories(char32_t code_point, uint32_t mask) {
  return (U_GET_GC_MASK(static_cast<UChar32>(code_point)) & mask) != 0;
}

}  // namespace

bool is_valid_utf8(std::string_view text) {
  if (is_ascii(text)) return true;
  while (!text.empty()) {
    if (take(text) < 0) return false;
  }
  return true;
}

char32_t take_code_point(std::string_view& text) {
  const UChar32 c = take(text);
  return c < 0 ? kReplacementCharacter : static_cast<char32_t>(c);
}

std::u32string code_points(std::string_view text) {
  std::u32string result;
  while (!text.empty()) result += take_code_point(text);
  return result;
}

std::string to_utf8(char32_t code_point) {
  if (code_point > 0x10FFFF || U_IS_SURROGATE(code_point)) code_point = kReplacementCharacter;
  char bytes[4];
  std::size_t length = 0;
  U8_APPEND_UNSAFE(bytes, length, code_point);
  return {bytes, length};
}

std::string to_nfc(std::string_view text) { return normalize<icu::Normalizer2::getNFCInstance>(text); }
std::string to_nfkd(std::string_view text) { return normalize<icu::Normalizer2::getNFKDInstance>(text); }

std::string to_upper(std::string_view text, std::string_view language_tag) {
  if (cases_like_ascii(text, language_tag)) return ascii_upper(text);
  return map_case(text, language_tag, icu::CaseMap::utf8ToUpper);
}

std::string to_lower(std::string_view text, std::string_view language_tag) {
  if (cases_like_ascii(text, language_tag)) return ascii_lower(text);
  return map_case(text, language_tag, icu::CaseMap::utf8ToLower);
}

std::vector<std::string> graphemes(std::string_view text) {
  std::vector<std::string> result;
  if (is_ascii(text)) {
    for (const char c : text) result.emplace_back(1, c);
    return result;
  }
  // The rules are loaded once, and each thread gets a copy to move about.
  static const std::unique_ptr<const icu::BreakIterator> rules = [] {
    UErrorCode loading = U_ZERO_ERROR;
    std::unique_ptr<icu::BreakIterator> made(
        icu::BreakIterator::createCharacterInstance(icu::Locale::getRoot(), loading));
    check(loading);
    return made;
  }();
  thread_local const std::unique_ptr<icu::BreakIterator> breaks(rules->clone());
  if (!breaks) throw std::bad_alloc();
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUTextPointer source(utext_openUTF8(nullptr, text.data(), static_cast<int64_t>(text.size()), &status));
  check(status);
  breaks->setText(source.getAlias(), status);
  check(status);
  for (int32_t start = breaks->first(), end; (end = breaks->next()) != icu::BreakIterator::DONE; start = end) {
    result.emplace_back(text.substr(static_cast<std::size_t>(start), static_cast<std::size_t>(end - start)));
  }
  return result;
}

bool is_accent(char32_t code_point) { return in_categories(code_point, U_GC_MN_MASK | U_GC_ME_MASK); }

bool is_space_or_punctuation(char32_t code_point) {
  // The rest are typed for apostrophes, or are Hawaiian's okina.
  return in_categories(code_point, U_GC_Z_MASK | U_GC_P_MASK | U_GC_CF_MASK) ||
         u_isUWhiteSpace(static_cast<UChar32>(code_point)) || code_point == U'`' || code_point == U'\u00B4' ||
         code_point == U'\u02BB' || code_point == U'\u02BC';
}

bool is_letter_or_digit(char32_t code_point) { return in_categories(code_point, U_GC_L_MASK | U_GC_N_MASK); }

}  // namespace gridwright
