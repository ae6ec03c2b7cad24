#pragma once

#include <functional>
#include <string>

#include "fill/search/enumerate.hpp"
#include "fill/search/seeker.hpp"

namespace gridwright::fill {

/// Where a long search stands.
struct Checkpoint {
  /// Of the grid, words and rules, so that no other search can carry on from it.
  std::uint64_t fingerprint = 0;
  /// How many times the search has been taken up, so that it doesn't retrace its steps.
  std::uint64_t runs = 0;
  Enumeration enumeration;
  SearchMemory memory;
  Solution best;
};

/// How a search keeps its place.
struct Checkpointing {
  /// What an earlier run saved, or empty; and the name to call it by.
  std::string saved, name;
  std::function<void(const std::string& text)> save;
  Clock::duration interval = std::chrono::seconds(5);
};

std::string to_text(const Checkpoint& checkpoint);
bool is_checkpoint(std::string_view text);

/// The saved checkpoint, or a fresh one. `purpose` tells apart searches of one problem. Throws if the text is
/// damaged or belongs to another search.
Checkpoint resume(const Checkpointing& checkpointing, const Problem& problem, std::string_view purpose);

}  // namespace gridwright::fill
