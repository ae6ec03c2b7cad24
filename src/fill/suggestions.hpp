#pragma once

#include "fill/advisor.hpp"
#include "fill/proposals.hpp"

namespace gridwright {

/// How much of the grid some candidates are known to suit. Only for the whole grid can they be proved.
enum class Suits { Grid, Crossings, Entry };

/// Where an entry's candidates would go.
struct Vacancy {
  Suits suits = Suits::Grid;
  /// The entry is whole, and these would replace those of its letters that no other whole entry needs.
  bool replacing = false;
  /// The cells that a candidate writes, each with the place of its letter in the word.
  std::vector<std::pair<Pos, std::size_t>> cells;
};

struct Suggestions {
  Vacancy vacancy;
  std::vector<Candidate> candidates;
};

Lettering letters_of(WordView word, const Vacancy& vacancy, const Alphabet& alphabet);

/// The indexes of those that match a pattern (words/pattern.hpp), or hold a text that has no wild cards.
/// Throws on a bad pattern.
std::vector<std::uint32_t> filter_candidates(std::span<const Candidate> candidates, std::string_view filter,
                                             const Alphabet& alphabet);

/// An Advisor for a cursor that moves about one state of a grid. It has something to offer even for a whole entry,
/// and where some other part of the grid is a dead end. It serves one thread at a time.
class Suggester {
 public:
  /// The request's lists must outlive it. Throws as Advisor does.
  Suggester(const Puzzle& puzzle, const FillRequest& request);

  const Grid<LetterSet>& letters_left() const { return letters_left_; }
  /// The unfinished entry whose empty cells have the fewest letters left, on average; none if the grid is full.
  EntryId tightest_entry() const;

  /// Asked again for the same entry, it gives the same ones, with the verdicts reached so far.
  const Suggestions& suggest(EntryId entry);

  /// Gives verdicts to these of the latest suggestions. `on_verdict` is told the place in `wanted` of each that has
  /// one.
  void prove(std::span<const std::uint32_t> wanted, const fill::Limits& limits,
             const std::function<void(std::size_t, fill::Outcome)>& on_verdict);

 private:
  Suggestions find(const Entry& entry);

  Puzzle puzzle_;
  FillRequest request_;
  Advisor advisor_;
  Grid<LetterSet> letters_left_;
  std::optional<EntryId> entry_;
  Suggestions latest_;
  /// For the grid without that entry, if it is whole.
  std::unique_ptr<Advisor> replacer_;
};

}  // namespace gridwright
