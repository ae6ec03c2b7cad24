#pragma once

#include <string_view>

#include "base/error.hpp"

namespace gridwright {

/// Add one where a program would act differently on it, and its name to codes.cpp.
enum class Code {
  General,
  /// The parameter's value is wrong. The message goes on from the parameter's name: "takes a whole number".
  BadValue,
  /// The work needs the parameter, which was not given.
  MissingValue,
  /// The job chose the parameter's value, which is the whole message.
  Chosen,
  /// The input could be read in more than one way, and the parameter chooses.
  Ambiguous,
  /// Bytes that are not text in the encoding that applies.
  Encoding,
  /// Text that the puzzle's or the list's alphabet can't spell.
  Alphabet,
  /// The language was taken from the text, or something does not exist for it.
  Language,
  UnknownVariable,
  UnknownFormat,
  Locked,
  MissingWordList,
  MissingFile,
  /// A format can't hold something.
  Loss,
  /// An output would destroy something.
  WouldReplace,
  /// What an output replaced has been put aside.
  KeptOld,
  /// Another program changed the file during the work.
  Changed,
  LeftOut,
  Offensive,
  OutOfTime,
  NoResult,
};

/// As reports give it: "bad-value".
std::string_view code_name(Code code);

}  // namespace gridwright
