#pragma once

#include <memory>
#include <string>
#include <vector>

#include "clues/pool.hpp"
#include "model/puzzle.hpp"
#include "words/word_list.hpp"

namespace gridwright {

class WordNet;

/// The category of a clue that was drafted from a definition, and that no one has looked at yet.
inline constexpr std::string_view kDraftCategory = "draft";

struct ClueWishes {
  /// A pool's clue must have one of these, if any are named; earlier ones are preferred.
  std::vector<std::string> categories;
  /// The most characters that a clue may have; 0 for any number.
  int max_length = 0;
  /// What to fall back on. Both are English, and are passed over for other languages.
  bool starter = true, drafts = true;
};

enum class ClueOrigin { Pool, Starter, Draft };

struct FoundClue {
  PoolClue clue;
  ClueOrigin origin = ClueOrigin::Pool;
  std::size_t pool = 0;  // which of the finder's, if it came from one
};

/// Clues for answers: from the user's pools, then the starter pool, then WordNet. One with no pools can be shared by
/// threads.
class ClueFinder {
 public:
  explicit ClueFinder(const Language& language, ClueWishes wishes = {}, std::vector<Pool> pools = {});

  const ClueWishes& wishes() const { return wishes_; }
  std::vector<Pool>& pools() { return pools_; }

  /// Best first: by category, and then by least recent use. There are drafts only if nothing else was found.
  std::vector<FoundClue> clues_for(std::string_view answer) const;
  /// Those of `words`, in the language's alphabet, for which clues_for finds something.
  WordList cluable(const WordList& words) const;

 private:
  Language language_;
  ClueWishes wishes_;
  std::vector<Pool> pools_;
  std::shared_ptr<const WordNet> wordnet_;
};

struct ApplyOptions {
  /// Also replace the clues that are there already.
  bool replace = false;
  /// Chooses among clues that are otherwise equal.
  std::uint64_t seed = 1;
};

struct AppliedClue {
  EntryId entry{};
  FoundClue found;
};

struct Applied {
  std::vector<AppliedClue> clues;
  /// Entries that still have no clue.
  std::vector<EntryId> missing;
};

/// Gives each filled entry that has no clue, or a blank one, the best that is found, with its answer's spelling. No
/// clue is used twice, and one that holds another of the puzzle's answers is a last resort. In an arrowword, clues go
/// into the cells that file_clue picks. Nothing is written to the pools.
Applied apply_clues(Puzzle& puzzle, const ClueFinder& finder, const ApplyOptions& options = {});

}  // namespace gridwright
