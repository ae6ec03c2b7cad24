#pragma once

#include "fill/suggestions.hpp"
#include "studio/fill/lists.hpp"
#include "studio/words/tables.hpp"

namespace gridwright::studio {

/// An entry's candidates in a few blocks of memory, which cost the UI thread nothing to take or to drop.
struct CandidateListing {
  struct Row {
    int score;
    float room;
    fill::Outcome verdict;
    /// Among all the suggestions.
    std::uint32_t index;
  };

  CandidateListing() = default;
  CandidateListing(const Suggestions& all, std::span<const std::uint32_t> wanted);

  Vacancy vacancy;
  /// Before the filter.
  std::size_t total = 0, length = 0;
  std::size_t proved = 0, dead_ends = 0;
  Letters letters;
  std::vector<Row> rows;
};

class CandidateModel : public WordTableModel {
 public:
  explicit CandidateModel(QObject* parent);

  void show(CandidateListing listing, const Language& language, std::shared_ptr<const LoadedLists> lists);
  const CandidateListing& listing() const { return listing_; }
  /// By its place in the listing. It is not drawn until `update`.
  void set_verdict(std::size_t place, fill::Outcome verdict);
  /// The places of those with no verdict, among the next `count` from a row on that are not dead ends.
  std::vector<std::uint32_t> unproved(int row, std::size_t count) const;
  /// With `rearrange`, dead ends leave the rows, or come back.
  void update(bool rearrange, bool hide_dead_ends);

  std::string answer(int row) const;
  Lettering letters(int row) const;
  /// -1 if it is not shown.
  int row_of(const std::string& answer) const;

 protected:
  std::size_t size() const override { return shown_.size(); }
  QVariant cell(std::size_t row, int column, int role) const override;

 private:
  WordView word(std::size_t row) const;

  CandidateListing listing_;
  std::vector<std::uint32_t> shown_;
  std::optional<Alphabet> alphabet_;
  std::string language_tag_;
  std::shared_ptr<const LoadedLists> lists_;
};

}  // namespace gridwright::studio
