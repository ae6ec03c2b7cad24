#include "layout/segmentation.hpp"

#include <unicode/ubidi.h>
#include <unicode/ubrk.h>
#include <unicode/uchar.h>
#include <unicode/utext.h>

#include <memory>
#include <string>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace gridwright::layout {
namespace {

void check(UErrorCode status) {
  if (U_FAILURE(status)) throw Error(std::string("text could not be set: ") + u_errorName(status));
}

UBreakIterator* line_breaker() {
  thread_local const std::unique_ptr<UBreakIterator, decltype(&ubrk_close)> breaker(
      [] {
        UErrorCode status = U_ZERO_ERROR;
        UBreakIterator* opened = ubrk_open(UBRK_LINE, "", nullptr, 0, &status);
        check(status);
        return opened;
      }(),
      ubrk_close);
  return breaker.get();
}

}  // namespace

std::vector<bool> line_break_chances(std::string_view text) {
  std::vector<bool> chances(text.size() + 1);
  UErrorCode status = U_ZERO_ERROR;
  UText source = UTEXT_INITIALIZER;
  utext_openUTF8(&source, text.data(), static_cast<std::int64_t>(text.size()), &status);
  UBreakIterator* breaker = line_breaker();
  ubrk_setUText(breaker, &source, &status);
  check(status);
  for (int at = ubrk_next(breaker); at != UBRK_DONE; at = ubrk_next(breaker)) chances[at] = true;
  utext_close(&source);
  return chances;
}

bool reads_right_to_left(std::string_view text, bool usually) {
  if (!usually && is_ascii(text)) return false;
  bool leftward = false, rightward = false;
  while (!text.empty()) {
    const char32_t c = take_code_point(text);
    if (is_invisible(c)) continue;
    const UCharDirection direction = u_charDirection(static_cast<UChar32>(c));
    rightward |= direction == U_LEFT_TO_RIGHT;
    leftward |= direction == U_RIGHT_TO_LEFT || direction == U_RIGHT_TO_LEFT_ARABIC;
  }
  return leftward == rightward ? usually : leftward;
}

std::vector<std::uint8_t> bidi_levels(std::string_view text, bool right_to_left) {
  std::vector<std::uint8_t> levels(text.size());
  if (text.empty() || (!right_to_left && is_ascii(text))) return levels;

  std::u16string units;
  std::vector<int> unit_of_byte;
  for (std::string_view rest = text; !rest.empty();) {
    const char32_t c = take_code_point(rest);
    unit_of_byte.resize(text.size() - rest.size(), static_cast<int>(units.size()));
    if (c > 0xFFFF) units += U16_LEAD(c);
    units += c > 0xFFFF ? U16_TRAIL(c) : static_cast<char16_t>(c);
  }
  const std::unique_ptr<UBiDi, decltype(&ubidi_close)> bidi(ubidi_open(), ubidi_close);
  UErrorCode status = U_ZERO_ERROR;
  ubidi_setPara(bidi.get(), units.data(), static_cast<int>(units.size()), right_to_left, nullptr, &status);
  const UBiDiLevel* unit_levels = ubidi_getLevels(bidi.get(), &status);
  check(status);
  for (std::size_t i = 0; i < levels.size(); ++i) levels[i] = unit_levels[unit_of_byte[i]];
  return levels;
}

std::vector<std::int32_t> visual_order(std::span<const std::uint8_t> levels) {
  std::vector<std::int32_t> order(levels.size());
  ubidi_reorderVisual(levels.data(), static_cast<int>(levels.size()), order.data());
  return order;
}

bool is_invisible(char32_t c) {
  if (c < 0xA0) return c < ' ' || c >= 0x7F;
  return c == 0xAD || c == 0x200B || c == 0x2060 || c == 0xFEFF ||
         u_hasBinaryProperty(static_cast<UChar32>(c), UCHAR_BIDI_CONTROL);
}

}  // namespace gridwright::layout
