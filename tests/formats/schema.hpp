#pragma once

#include <string>
#include <vector>

#include "model/document.hpp"
#include "support/files.hpp"

namespace gridwright::testing {

/// Whether the puzzle has something that JPZ holds and Crossword Compiler's schema doesn't.
bool goes_beyond_schema(const Puzzle& puzzle);

/// Has xmllint judge puzzles, as we write them, by the schema in the outside data.
class SchemaCheck {
 public:
  void add(const std::string& name, const Document& document);
  int size() const { return static_cast<int>(paths_.size()); }
  /// Empty if all are valid.
  std::string faults() const;

 private:
  ScratchFolder folder_;
  std::vector<std::string> paths_;
};

}  // namespace gridwright::testing
