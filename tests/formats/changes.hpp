#pragma once

#include <string>
#include <string_view>

#include "formats/format.hpp"

// Judges conversions, knowing nothing of any format. Each function returns what is wrong, or "" if all is well.
namespace gridwright::testing {

/// The documents must be equal in every field.
std::string difference(const Document& before, const Document& after);

/// Through this format and back, nothing may change and no loss may be reported.
std::string faults_of_round_trip(const Document& document, std::string_view format);

struct Verdict {
  bool refused = false;
  std::string faults;
};

/// Unless the format refuses, each change must be reported, a reported loss must be real, and a second trip must
/// change nothing more.
Verdict judge_conversion(const Document& document, std::string_view format);

}  // namespace gridwright::testing
