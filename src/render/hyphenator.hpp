#pragma once

#include <hyphen.h>

#include <map>
#include <string>
#include <vector>

#include "render/handles.hpp"

namespace gridwright::render {

/// Uses the system's dictionaries, each loaded when first needed.
class Hyphenator {
 public:
  /// As Measurer::hyphenation_points.
  std::vector<std::size_t> points(std::string_view word, const std::string& language);

 private:
  HyphenDict* dictionary_for(const std::string& language);

  std::map<std::string, Handle<HyphenDict, hnj_hyphen_free>> dictionaries_;
};

}  // namespace gridwright::render
