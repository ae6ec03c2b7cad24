#include "base/codes.hpp"

namespace gridwright {

std::string_view code_name(Code code) {
  switch (code) {
    case Code::General:
      return "general";
    case Code::BadValue:
      return "bad-value";
    case Code::MissingValue:
      return "missing-value";
    case Code::Chosen:
      return "chosen";
    case Code::Ambiguous:
      return "ambiguous";
    case Code::Encoding:
      return "encoding";
    case Code::Alphabet:
      return "alphabet";
    case Code::Language:
      return "language";
    case Code::UnknownVariable:
      return "unknown-variable";
    case Code::UnknownFormat:
      return "unknown-format";
    case Code::Locked:
      return "locked";
    case Code::MissingWordList:
      return "missing-word-list";
    case Code::MissingFile:
      return "missing-file";
    case Code::Loss:
      return "loss";
    case Code::WouldReplace:
      return "would-replace";
    case Code::KeptOld:
      return "kept-old";
    case Code::Changed:
      return "changed";
    case Code::LeftOut:
      return "left-out";
    case Code::Offensive:
      return "offensive";
    case Code::OutOfTime:
      return "out-of-time";
    case Code::NoResult:
      return "no-result";
  }
  return {};
}

}  // namespace gridwright
