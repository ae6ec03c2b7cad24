#include "studio/fill/candidate_model.hpp"

#include <QFont>
#include <algorithm>
#include <utility>

#include "base/unicode.hpp"
#include "studio/core/text.hpp"
#include "studio/core/theme.hpp"

namespace gridwright::studio {
namespace {

using fill::Outcome;

enum { WordColumn, ScoreColumn, RoomColumn, ProofColumn };

}  // namespace

CandidateListing::CandidateListing(const Suggestions& all, std::span<const std::uint32_t> wanted)
    : vacancy(all.vacancy), total(all.candidates.size()) {
  rows.reserve(wanted.size());
  for (const std::uint32_t index : wanted) {
    const Candidate& candidate = all.candidates[index];
    length = candidate.letters.size();
    letters.insert(letters.end(), candidate.letters.begin(), candidate.letters.end());
    rows.push_back({candidate.score, static_cast<float>(candidate.room), candidate.verdict, index});
    proved += candidate.verdict == Outcome::Filled;
    dead_ends += candidate.verdict == Outcome::Impossible;
  }
}

CandidateModel::CandidateModel(QObject* parent)
    : WordTableModel({{"Word"},
                      {"Score", "Score", true},
                      {"Room", "Room", true, "About how many words it leaves to each crossing entry"},
                      {"Fills", "Fills", false, "Whether the whole grid can be filled with it"}},
                     parent) {}

void CandidateModel::show(CandidateListing listing, const Language& language,
                          std::shared_ptr<const LoadedLists> lists) {
  beginResetModel();
  listing_ = std::move(listing);
  shown_.clear();
  if (!listing_.rows.empty()) alphabet_.emplace(language);
  language_tag_ = language.tag;
  lists_ = std::move(lists);
  endResetModel();
}

void CandidateModel::set_verdict(std::size_t place, Outcome verdict) {
  if (std::exchange(listing_.rows[place].verdict, verdict) != Outcome::Unknown) return;
  ++(verdict == Outcome::Filled ? listing_.proved : listing_.dead_ends);
}

std::vector<std::uint32_t> CandidateModel::unproved(int row, std::size_t count) const {
  std::vector<std::uint32_t> places;
  std::uint32_t place = row > 0 && row < rowCount() ? shown_[static_cast<std::size_t>(row)] : 0;
  for (; place < listing_.rows.size() && count > 0; ++place) {
    const Outcome verdict = listing_.rows[place].verdict;
    count -= verdict != Outcome::Impossible;
    if (verdict == Outcome::Unknown) places.push_back(place);
  }
  return places;
}

void CandidateModel::update(bool rearrange, bool hide_dead_ends) {
  const std::size_t wanted = listing_.rows.size() - (hide_dead_ends ? listing_.dead_ends : 0);
  if (!rearrange || wanted == shown_.size()) return redraw();
  beginResetModel();
  shown_.resize(wanted);
  std::uint32_t* next = shown_.data();
  for (const CandidateListing::Row *first = listing_.rows.data(), *row = first, *end = first + listing_.rows.size();
       row != end; ++row) {
    if (!hide_dead_ends || row->verdict != Outcome::Impossible) *next++ = static_cast<std::uint32_t>(row - first);
  }
  endResetModel();
}

WordView CandidateModel::word(std::size_t row) const {
  return WordView(listing_.letters).subspan(shown_[row] * listing_.length, listing_.length);
}

std::string CandidateModel::answer(int row) const { return alphabet_->spell(word(static_cast<std::size_t>(row))); }

Lettering CandidateModel::letters(int row) const {
  return letters_of(word(static_cast<std::size_t>(row)), listing_.vacancy, *alphabet_);
}

int CandidateModel::row_of(const std::string& answer) const {
  if (answer.empty() || shown_.empty()) return -1;
  const Letters sought = alphabet_->fold(answer).letters;
  for (std::size_t row = 0; row < shown_.size(); ++row) {
    if (std::ranges::equal(word(row), sought)) return static_cast<int>(row);
  }
  return -1;
}

QVariant CandidateModel::cell(std::size_t row, int column, int role) const {
  const CandidateListing::Row& known = listing_.rows[shown_[row]];
  const bool dead = known.verdict == Outcome::Impossible;
  if (role == Qt::ForegroundRole) {
    if (column == ProofColumn && known.verdict == Outcome::Filled) return hue(Hue::Good);
    return dead || column >= RoomColumn ? hue(Hue::Muted) : QVariant();
  }
  if (role == Qt::FontRole && dead && column == WordColumn) {
    QFont struck;
    struck.setStrikeOut(true);
    return struck;
  }
  if (role != Qt::DisplayRole && (role != Qt::ToolTipRole || column != WordColumn)) return {};
  if (column == ScoreColumn) return QString::number(known.score);
  if (column == RoomColumn)
    return known.room < 1000 ? QString::number(qRound(known.room)) : QString::number(qRound(known.room / 1000)) + "k";
  if (column == ProofColumn) return dead ? "No" : known.verdict == Outcome::Filled ? "Yes" : "";
  const std::string grid_form = answer(static_cast<int>(row));
  const std::optional<ListedWord> listed = lists_->stack.find(grid_form);
  const std::string& spelling = listed ? listed->spelling : grid_form;
  return role == Qt::DisplayRole ? qs(to_upper(spelling, language_tag_)) : as_tooltip(qs(spelling));
}

}  // namespace gridwright::studio
