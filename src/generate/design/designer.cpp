#include "generate/design/designer.hpp"

#include <algorithm>
#include <unordered_map>

#include "edit/symmetry.hpp"
#include "generate/attempts.hpp"

namespace gridwright::design {
namespace {

/// Bits of choice are kept in whole numbers of these parts.
constexpr int kParts = 16;

/// The logarithm, to base 2, of how many ways there are to fill each part of a grid. Summed over the grid it is that
/// of the number of fills to expect (Shannon's argument); where it is low, a search sticks.
class Freedom {
 public:
  static constexpr int kNoWord = -1000;

  explicit Freedom(const Stock* stock) : stock_(stock) {
    constexpr double kEnglishAgreement = 0.06;
    crossing_cost_ = -static_cast<int>(
        kParts * generate::rough_log2(stock ? std::max(1e-3, stock->agreement()) : kEnglishAgreement));
  }

  int crossing_cost() const { return crossing_cost_; }

  /// The run's bits of choice, shared among its empty cells.
  int per_cell(const Pattern& pattern, Run run) {
    std::uint64_t key = run.length;
    int open = 0;
    for (int i = 0; i < run.length; ++i) {
      key = key * 0x100000001B3 + pattern.letters[run.cell(i)];
      open += pattern.letters[run.cell(i)] == Pattern::kNoLetter;
    }
    if (open == 0) return 0;
    const auto [known, is_new] = known_.try_emplace(key);
    if (!is_new) return known->second;
    const double words = expected_words(pattern, run);
    return known->second = words < 1 ? kNoWord : static_cast<int>(kParts * generate::rough_log2(words) / open);
  }

 private:
  double expected_words(const Pattern& pattern, Run run) const {
    constexpr int kEnglishCounts[] = {0,     0,     50,    700,  2700, 5200, 8500, 12000,
                                      13800, 13000, 11000, 9000, 6000, 4000, 2500, 1500};
    if (!stock_) return run.length < std::ssize(kEnglishCounts) ? kEnglishCounts[run.length] : 500;
    const Letters letters = pattern.spelled(run, pattern.letters);
    const auto length = static_cast<int>(letters.size());
    if (stock_->count(length) == 0) return 0;
    const auto table = stock_->table(length, false);
    std::vector<std::pair<int, LetterId>> given;
    for (int i = 0; i < length; ++i) {
      if (letters[i] != Pattern::kNoLetter) given.emplace_back(i, letters[i]);
    }
    if (given.empty()) return stock_->count(length);
    const fill::PackedWords words = table->with_letter(given[0].first, given[0].second);
    int count = 0;
    for (std::size_t word = 0; word < words.size; ++word)
      count += std::ranges::all_of(given, [&](auto place) { return words.letter(word, place.first) == place.second; });
    return count;
  }

  const Stock* stock_;
  int crossing_cost_;
  std::unordered_map<std::uint64_t, int> known_;
};

class Designer {
 public:
  Designer(Pattern start, const Orbits& orbits, const Style& style, const Stock* stock, Random& random)
      : pattern_(std::move(start)),
        orbits_(orbits),
        style_(style),
        random_(random),
        freedom_(stock),
        survey_{pattern_} {
    survey_.counts.resize(std::max(pattern_.width, pattern_.height) + 4);
    for (int axis = 0; axis < 2; ++axis) {
      survey_.runs[axis].resize(pattern_.line_count(axis));
      survey_.lengths[axis].resize(pattern_.size());
      bits_[axis].resize(pattern_.size());
      lines_[axis].resize(pattern_.line_count(axis));
      for (int line = 0; line < pattern_.line_count(axis); ++line) survey_line(axis, line);
    }
    for (int cell = 0; cell < pattern_.size(); ++cell) survey_.blocks += pattern_.is_block(cell);
    for (const auto& orbit : orbits.all) {
      if (is_free(&orbit)) free_.push_back(&orbit);
    }
  }

  std::optional<Pattern> run(const fill::Limits& limits) {
    std::optional<Pattern> best;
    Verdict verdict = judge();
    verdict.faults += pieces() - 1;
    int least = std::numeric_limits<int>::max();
    const int moves = style_.moves_per_orbit * static_cast<int>(free_.size());
    for (int move = 0; move <= moves; ++move) {
      if (move % 64 == 63 && limits.reached()) return std::nullopt;
      const double left = 1 - static_cast<double>(move) / std::max(moves, 1);
      // Faults cost little at first, so that the pattern can pass through them.
      const auto fault_cost = static_cast<int>(kLastFaultCost - (kLastFaultCost - kFirstFaultCost) * left);
      if (move > 0)
        try_move(verdict, fault_cost,
                 style_.last_temperature + (style_.first_temperature - style_.last_temperature) * left * left);
      if (verdict.faults > 0 || verdict.blemishes >= least) continue;
      least = verdict.blemishes;
      best = pattern_;
    }
    return best;
  }

 private:
  using Orbit = std::vector<Orbits::Place>;
  static constexpr int kFirstFaultCost = 50, kLastFaultCost = 200;

  struct Line {
    int singles = 0, wordless = 0;
  };

  bool is_free(const Orbit* orbit) const {
    return orbit && std::ranges::none_of(
                        *orbit, [&](Orbits::Place place) { return (pattern_.fixed[place.cell] & place.mark) != 0; });
  }
  bool is_set(const Orbit& orbit) const { return (pattern_.marks[orbit[0].cell] & orbit[0].mark) != 0; }

  void survey_line(int axis, int index) {
    std::vector<Run>& runs = survey_.runs[axis][index];
    Line& line = lines_[axis][index];
    for (const Run& run : runs) --survey_.counts[run.length];
    survey_.entries -= static_cast<int>(runs.size());
    survey_.counts[1] -= line.singles;
    wordless_ -= line.wordless;
    runs.clear();
    line = {};
    const Run whole = pattern_.line(axis, index);
    for (int i = 0; i < whole.length; ++i) survey_.lengths[axis][whole.cell(i)] = 0;
    pattern_.for_each_run(axis, index, [&](Run run) {
      ++survey_.counts[run.length];
      const int bits = run.length > 1 ? freedom_.per_cell(pattern_, run) : freedom_.crossing_cost();
      line.singles += run.length == 1;
      line.wordless += bits == Freedom::kNoWord && run.length > 2;
      if (run.length > 1) runs.push_back(run);
      for (int i = 0; i < run.length; ++i) {
        const bool is_given = pattern_.letters[run.cell(i)] != Pattern::kNoLetter;
        survey_.lengths[axis][run.cell(i)] = static_cast<std::int16_t>(run.length);
        bits_[axis][run.cell(i)] =
            static_cast<std::int16_t>(is_given ? 2 * freedom_.crossing_cost() : std::max(bits, 0));
      }
    });
    survey_.entries += static_cast<int>(runs.size());
    wordless_ += line.wordless;
  }

  void flip(std::span<const Orbit* const> orbits) {
    dirty_.clear();
    const auto touch = [&](std::pair<int, int> line) {
      if (std::ranges::count(dirty_, line) == 0) dirty_.push_back(line);
    };
    for (const Orbit* orbit : orbits) {
      for (const auto [cell, mark] : *orbit) {
        pattern_.marks[cell] ^= mark;
        if (mark == Pattern::Block) survey_.blocks += pattern_.is_block(cell) ? 1 : -1;
        if (mark != Pattern::BarDown) touch({0, cell / pattern_.width});
        if (mark != Pattern::BarAcross) touch({1, cell % pattern_.width});
      }
    }
    for (const auto& [axis, line] : dirty_) survey_line(axis, line);
  }

  Verdict judge() const {
    Verdict verdict = style_.judge(survey_);
    const int easy = freedom_.crossing_cost() + static_cast<int>(kParts * style_.easy_bits);
    int difficulty = 0;
    for (int cell = 0; cell < pattern_.size(); ++cell) {
      const int lack = std::max(0, easy - bits_[0][cell] - bits_[1][cell]) * (survey_.lengths[0][cell] != 0);
      difficulty += lack * lack;
    }
    verdict.faults += wordless_;
    verdict.blemishes += static_cast<int>(style_.difficulty_weight * difficulty / (kParts * kParts));
    return verdict;
  }

  int pieces() {
    seen_.assign(pattern_.size(), 0);
    int count = 0;
    for (int start = 0; start < pattern_.size(); ++start) {
      if (seen_[start] != 0 || pattern_.is_block(start)) continue;
      ++count;
      stack_.assign(1, start);
      while (!stack_.empty()) {
        const int cell = stack_.back();
        stack_.pop_back();
        const auto reach = [&](int next, int barred, int axis) {
          if (pattern_.is_block(next) || (pattern_.marks[barred] & Pattern::bar(axis)) != 0) return;
          if (std::exchange(seen_[next], 1) == 0) stack_.push_back(next);
        };
        const Pos pos = pattern_.position(cell);
        if (pos.col > 0) reach(cell - 1, cell, 0);
        if (pos.col + 1 < pattern_.width) reach(cell + 1, cell + 1, 0);
        if (pos.row > 0) reach(cell - pattern_.width, cell, 1);
        if (pos.row + 1 < pattern_.height) reach(cell + pattern_.width, cell + pattern_.width, 1);
      }
    }
    return std::max(count, 1);
  }

  /// One mark, or a few side by side, or a mark moved a step.
  void choose_move() {
    const Orbit* first = random_.pick(free_);
    // Marks are the few, so they are picked more often than their share.
    for (int tries = 0; tries < 2 && !is_set(*first); ++tries) first = random_.pick(free_);
    move_.assign(1, first);
    const auto [cell, mark] = random_.pick(*first);
    const auto direction = static_cast<Direction>(random_.below(8));
    Pos pos = pattern_.position(cell);
    for (int more = random_.pick(std::array{0, 0, 1, 1, 1, 2}); more > 0; --more) {
      pos = step(pos, direction);
      const Orbit* next = pattern_.contains(pos) ? orbits_.of(pattern_.cell(pos), mark) : nullptr;
      if (is_free(next) && std::ranges::count(move_, next) == 0) move_.push_back(next);
    }
  }

  void try_move(Verdict& verdict, int fault_cost, double temperature) {
    const auto cost = [&](Verdict of) { return of.faults * fault_cost + of.blemishes; };
    const double allowed = cost(verdict) + generate::annealing_slack(random_, temperature);
    choose_move();
    flip(move_);
    Verdict next = judge();
    if (cost(next) <= allowed) next.faults += pieces() - 1;
    if (cost(next) <= allowed) {
      verdict = next;
    } else {
      flip(move_);
    }
  }

  Pattern pattern_;
  const Orbits& orbits_;
  const Style& style_;
  Random& random_;
  Freedom freedom_;
  Survey survey_;
  std::array<std::vector<std::int16_t>, 2> bits_;
  std::array<std::vector<Line>, 2> lines_;
  /// Entries that no word fits.
  int wordless_ = 0;
  std::vector<const Orbit*> free_, move_;
  std::vector<std::pair<int, int>> dirty_;
  std::vector<char> seen_;
  std::vector<int> stack_;
};

/// A bar is kept by the cell after it.
Orbits::Place place_of(const Pattern& pattern, Edge edge) {
  if (edge.side == Side::Right || edge.side == Side::Bottom) edge.pos = step(edge.pos, toward(edge.side));
  return {pattern.cell(edge.pos), Pattern::bar(edge.side == Side::Top || edge.side == Side::Bottom)};
}

}  // namespace

Orbits::Orbits(int width, int height, Symmetry symmetry, bool bars)
    : indexes(static_cast<std::size_t>(width) * height, {-1, -1, -1}) {
  const Grid<Cell> grid(width, height);
  const Pattern pattern(width, height);
  const auto add = [&](const auto& images, const auto& to_place) {
    if (const Place first = to_place(images[0]); of(first.cell, first.mark)) return;
    std::vector<Place>& orbit = all.emplace_back();
    for (const auto& image : images) {
      const Place place = to_place(image);
      if (std::exchange(indexes[place.cell][place.mark / 2], static_cast<int>(all.size()) - 1) < 0)
        orbit.push_back(place);
    }
  };
  const auto bar_at = [&](Edge edge) { return place_of(pattern, edge); };
  for (const Pos pos : grid.positions()) {
    if (!bars)
      add(symmetric_cells(grid, pos, symmetry), [&](Pos image) { return Place{pattern.cell(image), Pattern::Block}; });
    if (bars && pos.col > 0) add(symmetric_edges(grid, {pos, Side::Left}, symmetry), bar_at);
    if (bars && pos.row > 0) add(symmetric_edges(grid, {pos, Side::Top}, symmetry), bar_at);
  }
}

bool Orbits::fix(Pattern& pattern, int cell, Pattern::Mark mark, bool present) const {
  const std::vector<Place>* orbit = of(cell, mark);
  return !orbit ||
         std::ranges::all_of(*orbit, [&](Place place) { return pattern.fix(place.cell, place.mark, present); });
}

std::optional<Pattern> design_pattern(Pattern start, const Orbits& orbits, const Style& style, const Stock* stock,
                                      Random& random, const fill::Limits& limits) {
  return Designer(std::move(start), orbits, style, stock, random).run(limits);
}

}  // namespace gridwright::design
