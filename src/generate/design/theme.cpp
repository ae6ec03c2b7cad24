#include "generate/design/theme.hpp"

#include <algorithm>
#include <numeric>

#include "base/interruption.hpp"
#include "edit/symmetry.hpp"

namespace gridwright::design {
namespace {

int axis_of(const Run& run) { return run.stride == 1 ? 0 : 1; }

/// One try at placing them all, at random.
class Placer {
 public:
  Placer(Pattern pattern, std::span<const Letters> answers, const Orbits& orbits, Symmetry symmetry, GridStyle style,
         const Grid<Cell>& blank, Random& random)
      : pattern_(std::move(pattern)),
        answers_(answers),
        orbits_(orbits),
        symmetry_(symmetry),
        style_(style),
        blank_(blank),
        random_(random),
        runs_(answers.size()) {}

  bool place_all() {
    constexpr int kTries = 30;
    std::vector<std::size_t> order(answers_.size());
    std::iota(order.begin(), order.end(), 0);
    random_.shuffle(order);
    // One that has no partner goes first, so that it can have the middle.
    std::ranges::stable_partition(order,
                                  [&](std::size_t answer) { return count_waiting(answers_[answer].size()) % 2 == 1; });
    for (const std::size_t answer : order) {
      for (int tries = 0; runs_[answer].length == 0; ++tries) {
        if (tries == kTries) return false;
        try_place(answer);
      }
    }
    return true;
  }

  /// Lower for entries that are spread out, clear of the edges, in the order given, and force few blocks.
  int badness() const {
    int sum = 30 * spare_slots_;
    for (int cell = 0; cell < pattern_.size(); ++cell) sum += 2 * pattern_.is_block(cell);
    for (std::size_t i = 0; i < runs_.size(); ++i) {
      const int axis = axis_of(runs_[i]), line = line_of(runs_[i]);
      const int margin = std::min(line, pattern_.line_count(axis) - 1 - line);
      if (style_ == GridStyle::American) sum += 40 * (margin < 2) + 25 * axis;
      for (std::size_t j = 0; j < i; ++j) {
        const int apart = std::abs(line - line_of(runs_[j]));
        if (axis == axis_of(runs_[j]) && apart < 3)
          sum += (3 - apart) * (3 - apart) * (4 + 2 * side_by_side(runs_[i], runs_[j]));
        sum += runs_[j].first > runs_[i].first;
      }
    }
    return sum;
  }

  const Pattern& pattern() const { return pattern_; }
  const std::vector<Run>& runs() const { return runs_; }

 private:
  int line_of(const Run& run) const {
    return axis_of(run) == 0 ? run.first / pattern_.width : run.first % pattern_.width;
  }
  int start_of(const Run& run) const {
    return axis_of(run) == 0 ? run.first % pattern_.width : run.first / pattern_.width;
  }
  int side_by_side(const Run& a, const Run& b) const {
    return std::max(0, std::min(start_of(a) + a.length, start_of(b) + b.length) - std::max(start_of(a), start_of(b)));
  }

  int count_waiting(std::size_t length) const {
    int count = 0;
    for (std::size_t i = 0; i < answers_.size(); ++i) count += runs_[i].length == 0 && answers_[i].size() == length;
    return count;
  }

  /// The run and its images, each once.
  std::vector<Run> images_of(const Run& run) const {
    std::vector<Run> images{run};
    const Pos first = pattern_.position(run.first), last = pattern_.position(run.cell(run.length - 1));
    for (const Pos a : symmetric_cells(blank_, first, symmetry_)) {
      for (const Pos b : symmetric_cells(blank_, last, symmetry_)) {
        const bool is_straight = a.row == b.row || a.col == b.col;
        if (!is_straight || std::abs(a.row - b.row) + std::abs(a.col - b.col) != run.length - 1) continue;
        const Run image{pattern_.cell(std::min(a, b)), a.row == b.row ? 1 : pattern_.width, run.length};
        if (std::ranges::count(images, image) == 0) images.push_back(image);
      }
    }
    return images;
  }

  bool fix_slot(Pattern& pattern, const Run& run) const {
    const bool barred = style_ == GridStyle::Barred;
    const Pattern::Mark mark = barred ? Pattern::bar(axis_of(run)) : Pattern::Block;
    const int start = start_of(run), room = pattern.line(axis_of(run), 0).length;
    bool fits = start == 0 || orbits_.fix(pattern, run.cell(barred ? 0 : -1), mark, true);
    fits &= start + run.length == room || orbits_.fix(pattern, run.cell(run.length), mark, true);
    for (int i = barred; i < run.length; ++i) fits &= orbits_.fix(pattern, run.cell(i), mark, false);
    return fits;
  }

  /// Blocks every run that is too short for an American grid. False if a theme entry is in one.
  bool close_short_runs(Pattern& pattern) const {
    bool fits = true;
    for (bool changed = true; fits && std::exchange(changed, false);) {
      for (int axis = 0; axis < 2; ++axis) {
        for (int line = 0; line < pattern.line_count(axis); ++line) {
          pattern.for_each_run(axis, line, [&](Run run) {
            for (int i = 0; run.length < 3 && i < run.length; ++i, changed = true)
              fits &= orbits_.fix(pattern, run.cell(i), Pattern::Block, true);
          });
        }
      }
    }
    return fits;
  }

  static bool write(Pattern& pattern, const Run& run, const Letters& answer) {
    for (int i = 0; i < run.length; ++i) {
      const LetterId before = std::exchange(pattern.letters[run.cell(i)], answer[i]);
      if (before != Pattern::kNoLetter && before != answer[i]) return false;
    }
    return true;
  }

  std::optional<Run> random_run(int length) {
    int axis = random_.chance(style_ == GridStyle::American ? 0.1 : 0.4);
    if (length > pattern_.line(axis, 0).length) axis = 1 - axis;
    const int lines = pattern_.line_count(axis), slack = pattern_.line(axis, 0).length - length;
    const bool central = count_waiting(length) % 2 == 1 && random_.chance(0.7);
    const int line = central && random_.chance(0.6) ? lines / 2 : random_.below(lines);
    const int start = central ? slack / 2 : random_.pick(std::array{0, slack, slack / 2, random_.between(0, slack)});
    const Run whole = pattern_.line(axis, line), run{whole.cell(start), whole.stride, length};
    return std::ranges::count(runs_, run) == 0 ? std::optional(run) : std::nullopt;
  }

  void try_place(std::size_t answer) {
    const std::optional<Run> run = random_run(static_cast<int>(answers_[answer].size()));
    Pattern pattern = pattern_;
    if (!run || !fix_slot(pattern, *run) || (style_ == GridStyle::American && !close_short_runs(pattern))) return;
    std::vector<Run> runs = runs_;
    int spare = 0;
    for (const Run& image : images_of(*run)) {
      std::size_t next = answer;
      for (std::size_t i = 0; runs[next].length != 0 && i < answers_.size(); ++i) {
        if (runs[i].length == 0 && answers_[i].size() == answers_[answer].size()) next = i;
      }
      if (runs[next].length != 0 || std::ranges::count(runs, image) > 0) {
        ++spare;
      } else if (!write(pattern, runs[next] = image, answers_[next])) {
        return;
      }
    }
    pattern_ = std::move(pattern);
    runs_ = std::move(runs);
    spare_slots_ += spare;
  }

  Pattern pattern_;
  std::span<const Letters> answers_;
  const Orbits& orbits_;
  Symmetry symmetry_;
  GridStyle style_;
  const Grid<Cell>& blank_;
  Random& random_;
  std::vector<Run> runs_;
  /// Images that hold no theme entry.
  int spare_slots_ = 0;
};

}  // namespace

std::optional<std::vector<Run>> place_theme(Pattern& pattern, std::span<const Letters> answers, const Orbits& orbits,
                                            Symmetry symmetry, GridStyle style, Random& random) {
  constexpr int kTries = 150, kNoise = 14;
  const Grid<Cell> blank(pattern.width, pattern.height);
  std::optional<Placer> best;
  int least = 0;
  for (int tries = 0; tries < (answers.empty() ? 1 : kTries); ++tries) {
    interruption_point();
    Placer placer(pattern, answers, orbits, symmetry, style, blank, random);
    if (!placer.place_all()) continue;
    const int badness = placer.badness() + random.below(kNoise);
    if (best && badness >= least) continue;
    best.emplace(std::move(placer));
    least = badness;
  }
  if (!best) return std::nullopt;
  pattern = best->pattern();
  return best->runs();
}

}  // namespace gridwright::design
