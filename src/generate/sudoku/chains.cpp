// Forcing chains: suppose that a candidate is true, and follow what that rules out and in.
#include <algorithm>

#include "base/interruption.hpp"
#include "generate/sudoku/techniques.hpp"

namespace gridwright::sudoku {
namespace {

constexpr int kXChain = 66, kChain = 70, kManyChains = 80, kDynamic = 85, kEasiestDynamic = 88;

/// Sudoku Explainer adds a tenth each time that a chain of this many candidates passes 4, 6, 8, 12, 16, 24 and so on.
int length_tenths(int candidates) {
  int tenths = 0;
  for (int ceiling = 4; candidates - 2 > ceiling; ++tenths)
    ceiling = tenths % 2 == 0 ? ceiling * 3 / 2 : ceiling * 4 / 3;
  return tenths;
}

struct Candidate {
  int cell, digit;
};

/// For each candidate, the easiest reason found to rule it out.
class Findings {
 public:
  explicit Findings(std::size_t candidates) : reasons_(candidates) {}

  void add(int candidate, Rating reason) {
    if (reasons_[candidate].tenths == 0 || reason.tenths < reasons_[candidate].tenths) reasons_[candidate] = reason;
    if (!easiest_ || reason.tenths < easiest_->tenths) easiest_ = reason;
  }
  bool any() const { return easiest_.has_value(); }

  std::optional<Rating> apply(Marks& marks, std::span<const Candidate> candidates, int free, int ceiling) const {
    if (!easiest_ || easiest_->tenths > ceiling) return std::nullopt;
    for (std::size_t i = 0; i < candidates.size(); ++i) {
      if (reasons_[i].tenths == 0 || reasons_[i].tenths > std::max(free, easiest_->tenths)) continue;
      marks.remove_digits(candidates[i].cell, sudoku_bit(candidates[i].digit));
    }
    return easiest_;
  }

 private:
  std::vector<Rating> reasons_;
  std::optional<Rating> easiest_;
};

/// The candidates, and the cells and units of which each is one choice.
class Implications {
 public:
  /// How many links from a true candidate each other is ruled out; 0 where it is not.
  using Distances = std::vector<std::uint8_t>;

  explicit Implications(const Marks& marks) {
    const Geometry& geometry = *marks.geometry;
    cell_sets_ = geometry.cell_count();
    std::vector<int> numbers(static_cast<std::size_t>(geometry.cell_count()) * geometry.side);
    for (int cell = 0; cell < geometry.cell_count(); ++cell) {
      for (const int digit : BitsOf{marks.digits(cell)}) {
        members_.push_back(numbers[cell * geometry.side + digit] = static_cast<int>(candidates_.size()));
        candidates_.push_back({cell, digit});
        sets_of_.push_back({cell});
      }
      starts_.push_back(static_cast<int>(members_.size()));
    }
    for (int unit = 0; unit < geometry.unit_count(); ++unit) {
      for (const int digit : BitsOf{marks.missing(unit)}) {
        for (const int place : BitsOf{marks.places(unit, digit)}) {
          members_.push_back(numbers[geometry.cell_at(unit, place) * geometry.side + digit]);
          sets_of_[members_.back()][1 + geometry.kind_of(unit)] = set_count();
        }
        starts_.push_back(static_cast<int>(members_.size()));
      }
    }
  }

  std::span<const Candidate> candidates() const { return candidates_; }
  int set_count() const { return static_cast<int>(starts_.size()) - 1; }
  bool is_square(int set) const { return set < cell_sets_; }
  std::span<const int> members(int set) const {
    return std::span(members_).subspan(starts_[set], starts_[set + 1] - starts_[set]);
  }

  /// Breadth first, and no further than a contradiction. With `one_digit` it never leaves the source's digit.
  Distances ruled_out_by(int source, bool one_digit) {
    constexpr int kLongest = 250;
    Distances off(candidates_.size());
    on_.assign(candidates_.size(), 0);
    queue_.assign(1, {source, 0});
    on_[source] = 1;
    for (std::size_t next = 0; next < queue_.size() && off[source] == 0; ++next) {
      const auto [truth, distance] = queue_[next];
      if (distance > kLongest) break;
      for (int way = one_digit; way < 4; ++way) {
        for (const int rival : members(sets_of_[truth][way])) {
          if (rival == truth || off[rival] != 0) continue;
          off[rival] = static_cast<std::uint8_t>(distance + 1);
          queue_partners(rival, distance + 2, one_digit);
        }
      }
    }
    return off;
  }

 private:
  void queue_partners(int falsehood, int distance, bool one_digit) {
    for (int way = one_digit; way < 4; ++way) {
      const std::span<const int> choices = members(sets_of_[falsehood][way]);
      if (choices.size() != 2) continue;
      const int partner = choices[0] + choices[1] - falsehood;
      if (std::exchange(on_[partner], 1) == 0) queue_.emplace_back(partner, distance);
    }
  }

  std::vector<Candidate> candidates_;
  std::vector<int> members_, starts_{0};
  int cell_sets_;
  std::vector<std::array<int, 4>> sets_of_;
  std::vector<char> on_;
  std::vector<std::pair<int, int>> queue_;
};

/// Whichever choice of a cell or unit is true, the candidate is not.
void find_many_chains(const Implications& graph, std::span<const Implications::Distances> distances, Findings& found) {
  for (int set = 0; set < graph.set_count(); ++set) {
    if (set % 16 == 0) interruption_point();
    const std::span<const int> choices = graph.members(set);
    for (std::size_t target = 0; target < distances.size() && choices.size() > 2; ++target) {
      int length = 0;
      const auto reaches = [&](int choice) {
        length += distances[choice][target] + 1;
        return distances[choice][target] != 0;
      };
      if (!std::ranges::all_of(choices, reaches)) continue;
      found.add(static_cast<int>(target), {kManyChains + length_tenths(length),
                                           graph.is_square(set) ? "cell forcing chains" : "region forcing chains"});
    }
  }
}

/// Unlike the others, these chains keep the pencil marks up to date as they go.
void find_dynamic_chains(const Marks& marks, std::span<const Candidate> candidates, Findings& found) {
  Marks trial = marks;
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    trial = marks;
    trial.place(candidates[i].cell, candidates[i].digit);
    int filled = 1;
    while (!trial.is_broken() && trial.fill_single(SudokuSingle::Naked)) ++filled;
    if (!trial.is_broken()) continue;
    found.add(static_cast<int>(i),
              {std::max(kEasiestDynamic, kDynamic + length_tenths(2 * filled)), "dynamic forcing chain"});
  }
}

}  // namespace

std::optional<Rating> apply_chains(Marks& marks, int free, int ceiling) {
  if (ceiling < kXChain) return std::nullopt;
  Implications graph(marks);
  const auto count = static_cast<int>(graph.candidates().size());
  Findings found(count);
  for (int source = 0; source < count && free < kChain; ++source) {
    if (source % 64 == 0) interruption_point();
    const int links = graph.ruled_out_by(source, true)[source];
    if (links != 0) found.add(source, {kXChain + length_tenths(links + 1), "X-chain"});
  }
  std::vector<Implications::Distances> distances;
  if (!found.any() && ceiling >= kChain) {
    for (int source = 0; source < count; ++source) {
      if (source % 64 == 0) interruption_point();
      const int links = distances.emplace_back(graph.ruled_out_by(source, false))[source];
      if (links != 0) found.add(source, {kChain + length_tenths(links + 1), "forcing chain"});
    }
  }
  if (!found.any() && ceiling >= kManyChains) find_many_chains(graph, distances, found);
  if (!found.any() && ceiling >= kEasiestDynamic) find_dynamic_chains(marks, graph.candidates(), found);
  return found.apply(marks, graph.candidates(), free, ceiling);
}

}  // namespace gridwright::sudoku
