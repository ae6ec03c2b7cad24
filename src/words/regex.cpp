#include "words/regex.hpp"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <fmt/core.h>
#include <pcre2.h>

#include "base/error.hpp"
#include "base/unicode.hpp"

namespace gridwright {
namespace {

std::string message_for(int code) {
  PCRE2_UCHAR text[256];
  pcre2_get_error_message(code, text, sizeof text);
  return reinterpret_cast<const char*>(text);
}

char as_letter(std::uint32_t unit) {
  const std::uint32_t capital = unit & ~0x20U;
  return capital >= 'A' && capital <= 'Z' ? static_cast<char>(capital) : '\0';
}

}  // namespace

struct Regex::Compiled {
  std::uint32_t fact(std::uint32_t which) const {
    std::uint32_t value = 0;
    pcre2_pattern_info(code.get(), which, &value);
    return value;
  }

  bool is_native = false;
  std::unique_ptr<pcre2_code, decltype(&pcre2_code_free)> code{nullptr, pcre2_code_free};
  std::unique_ptr<pcre2_match_data, decltype(&pcre2_match_data_free)> match{pcre2_match_data_create(1, nullptr),
                                                                            pcre2_match_data_free};
};

Regex::Regex(const std::string& expression) : compiled_(std::make_unique<Compiled>()) {
  if (!compiled_->match) throw std::bad_alloc();
  // \C could stop inside a character, after which PCRE2 promises nothing.
  constexpr std::uint32_t kOptions = PCRE2_UTF | PCRE2_UCP | PCRE2_CASELESS | PCRE2_NEVER_BACKSLASH_C;
  int code = 0;
  PCRE2_SIZE offset = 0;
  compiled_->code.reset(pcre2_compile(reinterpret_cast<PCRE2_SPTR>(expression.data()), expression.size(), kOptions,
                                      &code, &offset, nullptr));
  if (!compiled_->code) {
    throw Error(fmt::format("the regular expression \"{}\" is wrong at character {}: {}", expression,
                            code_points(expression.substr(0, offset)).size() + 1, message_for(code)));
  }
  // If this fails, the expression is interpreted.
  std::size_t native_size = 0;
  pcre2_jit_compile(compiled_->code.get(), PCRE2_JIT_COMPLETE);
  pcre2_pattern_info(compiled_->code.get(), PCRE2_INFO_JITSIZE, &native_size);
  compiled_->is_native = native_size > 0;
}

Regex::~Regex() = default;

char Regex::first_letter() const {
  const bool anchored = (compiled_->fact(PCRE2_INFO_ALLOPTIONS) & PCRE2_ANCHORED) != 0;
  return anchored ? as_letter(compiled_->fact(PCRE2_INFO_FIRSTCODEUNIT)) : '\0';
}

char Regex::needed_letter() const {
  const char last = as_letter(compiled_->fact(PCRE2_INFO_LASTCODEUNIT));
  return last != 0 ? last : as_letter(compiled_->fact(PCRE2_INFO_FIRSTCODEUNIT));
}

bool Regex::found_in(std::string_view text) const {
  const int result = (compiled_->is_native ? pcre2_jit_match : pcre2_match)(
      compiled_->code.get(), reinterpret_cast<PCRE2_SPTR>(text.data()), text.size(), 0, 0, compiled_->match.get(),
      nullptr);
  if (result < 0 && result != PCRE2_ERROR_NOMATCH) {
    throw Error(fmt::format("the regular expression can't be tried on {}: {}", text, message_for(result)));
  }
  return result >= 0;
}

}  // namespace gridwright
