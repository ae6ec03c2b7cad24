#pragma once

#include "fill/suggestions.hpp"
#include "session/session.hpp"

namespace gridwright::session {

/// The words that fit the cursor's entry; kCandidates and kCandidateRows tell of changes. It also shades the grid,
/// whether or not the words are in view.
class Candidates {
 public:
  struct Row {
    int score;
    /// About how many words it leaves to each crossing entry.
    float room;
    /// Whether the whole grid can be filled with it.
    fill::Outcome verdict;
    /// Among all the suggestions.
    std::uint32_t index;
  };

  explicit Candidates(Session& session);

  EntryId entry() const { return entry_; }
  /// "17 Across   C·T".
  const std::string& heading() const { return heading_; }
  /// How many there are, or why there are none.
  const std::string& summary() const { return summary_; }
  std::size_t size() const { return shown_.size(); }
  const Row& row(std::size_t row) const { return listing_.rows[shown_[row]]; }
  /// In grid form.
  std::string answer(std::size_t row) const { return alphabet_->spell(word(row)); }
  /// As the lists write it.
  std::string spelling(std::size_t row) const;
  std::optional<std::size_t> row_of(const std::string& answer) const;

  /// Words are looked for only while they are in view, and proved only near the top row that is.
  void set_visible(bool visible);
  void set_top_row(std::size_t row);
  /// Rows stay where they are while one is being chosen.
  void hold_rows(bool held);
  /// Letters that a word holds, or a pattern. Moving to another entry clears it.
  void set_filter(const std::string& filter);
  const std::string& filter() const { return filter_; }

  void preview(std::size_t row);
  /// Writes the word, as an undo step. False if the rows are out of date.
  bool accept(std::size_t row);
  void go_to_tightest();

 private:
  /// In a few blocks of memory, which cost the session's thread nothing to take or to drop.
  struct Listing {
    Vacancy vacancy;
    /// Before the filter.
    std::size_t total = 0, length = 0;
    std::size_t proved = 0, dead_ends = 0;
    Letters letters;
    std::vector<Row> rows;
  };
  struct Advice;

  WordView word(std::size_t row) const;
  void follow_cursor();
  void invalidate();
  void refresh();
  void take(Listing listing);
  void prove();
  void show_problem(const std::string& problem);
  void arrange_rows(bool at_once);
  std::string describe() const;
  void shade();

  Session& session_;
  EntryId entry_{}, tightest_{};
  std::string filter_, heading_, summary_;
  Listing listing_;
  /// Places in the listing.
  std::vector<std::uint32_t> shown_;
  std::optional<Alphabet> alphabet_;
  std::shared_ptr<const LoadedLists> lists_;
  Tightness tightness_;
  std::size_t top_row_ = 0;
  std::chrono::milliseconds attempt_{};
  /// Whether the rows are for this entry, in the grid as it is.
  bool current_ = false;
  bool listing_due_ = false, visible_ = false, held_ = false, proving_ = false, paused_ = false;
  Timer refresh_, verdicts_, proofs_;
  /// For the runner's work alone.
  std::shared_ptr<Advice> advice_;
  std::unique_ptr<Runner> worker_;
};

}  // namespace gridwright::session
