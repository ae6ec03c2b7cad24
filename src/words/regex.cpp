#include "words/regex.hpp"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <fmt/core.h>
#include <pcre2.h>

#include "base/error.hpp"

namespace gridwright {
namespace {

std::string message_for(int code) {
  PCRE2_UCHAR text[256];
  pcre2_get_error_message(code, text, sizeof text);
  return reinterpret_cast<const char*>(text);
}

}  // namespace

struct Regex::Compiled {
  std::unique_ptr<pcre2_code, decltype(&pcre2_code_free)> code{nullptr, pcre2_code_free};
  std::unique_ptr<pcre2_match_data, decltype(&pcre2_match_data_free)> match{pcre2_match_data_create(1, nullptr),
                                                                            pcre2_match_data_free};
};

Regex::Regex(const std::string& expression) : compiled_(std::make_unique<Compiled>()) {
  int code = 0;
  PCRE2_SIZE offset = 0;
  compiled_->code.reset(pcre2_compile(reinterpret_cast<PCRE2_SPTR>(expression.data()), expression.size(),
                                      PCRE2_UTF | PCRE2_UCP | PCRE2_CASELESS, &code, &offset, nullptr));
  if (!compiled_->code) {
    throw Error(fmt::format("the regular expression \"{}\" is wrong at character {}: {}", expression, offset + 1,
                            message_for(code)));
  }
  // If this fails, the expression is interpreted.
  pcre2_jit_compile(compiled_->code.get(), PCRE2_JIT_COMPLETE);
}

Regex::~Regex() = default;

bool Regex::found_in(std::string_view text) const {
  const int result = pcre2_match(compiled_->code.get(), reinterpret_cast<PCRE2_SPTR>(text.data()), text.size(), 0, 0,
                                 compiled_->match.get(), nullptr);
  if (result < 0 && result != PCRE2_ERROR_NOMATCH) {
    throw Error(fmt::format("the regular expression can't be tried on {}: {}", text, message_for(result)));
  }
  return result >= 0;
}

}  // namespace gridwright
