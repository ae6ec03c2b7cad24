#pragma once

#include <string>
#include <vector>

#include "check/rule_set.hpp"
#include "model/puzzle.hpp"
#include "words/list_stack.hpp"

namespace gridwright {

struct Finding {
  Rule rule{};
  Severity severity = Severity::Warning;
  std::string message;
  std::vector<Pos> cells;
};
using Findings = std::vector<Finding>;

struct CheckOptions {
  /// What answers are judged by, and codewords solved with. If null, the language's built-in list, if it has one.
  const ListStack* words = nullptr;
  /// False for a grid that is not meant to have clues yet.
  bool clues = true;
  /// False where the answers are locked or scrambled.
  bool answers = true;
};

/// All that the rules find, errors first.
Findings check_puzzle(const Puzzle& puzzle, const RuleSet& rules, const CheckOptions& options = {});
bool has_errors(const Findings& findings);

}  // namespace gridwright
