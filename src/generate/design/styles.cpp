#include "generate/design/styles.hpp"

#include <algorithm>

namespace gridwright::design {
namespace {

/// Entries come and go two or four at a time, so being a little out counts as one fault.
int faults_in_count(const Survey& survey, EntryRange range) {
  return (std::max({0, range.fewest - survey.entries, survey.entries - range.most}) + 1) / 2;
}

struct Unches {
  int count = 0, together = 0;
};

Unches find_unches(const Survey& survey, int axis, const Run& run) {
  Unches unches;
  bool previous = false;
  for (int i = 0; i < run.length; ++i) {
    const bool unchecked = survey.lengths[1 - axis][run.cell(i)] == 1;
    unches.count += unchecked;
    unches.together += std::exchange(previous, unchecked) && unchecked;
  }
  return unches;
}

int count_isolated(const Survey& survey) {
  int count = 0;
  for (int cell = 0; cell < survey.pattern.size(); ++cell)
    count += survey.lengths[0][cell] * survey.lengths[1][cell] == 1;
  return count;
}

/// Cells that lie between two blocks on a diagonal, and blocks that make a line of more than four.
int count_pinches_and_walls(const Pattern& pattern) {
  constexpr int kLongestLine = 4;
  const int width = pattern.width;
  int count = 0;
  for (int cell = 0; cell < pattern.size(); ++cell) {
    if (!pattern.is_block(cell)) continue;
    const Pos pos = pattern.position(cell);
    const auto is_block = [&](int rows, int cols) {
      return pattern.contains({pos.row + rows, pos.col + cols}) && pattern.is_block(cell + rows * width + cols);
    };
    for (const int side : {-1, 1}) count += is_block(2, 2 * side) && !is_block(1, side);
    for (const int down : {0, 1}) {
      int length = 1;
      while (length <= kLongestLine && is_block(down * length, (1 - down) * length)) ++length;
      count += length > kLongestLine;
    }
  }
  return count;
}

/// Rises as one length comes to outnumber the others.
int sameness(const Survey& survey) {
  int sum = 0;
  for (std::size_t length = 3; length < survey.counts.size(); ++length)
    sum += survey.counts[length] * survey.counts[length];
  return 10 * sum / std::max(survey.entries, 1);
}

}  // namespace

int count_clumps(const Pattern& pattern) {
  int count = 0;
  for (int row = 0; row + 1 < pattern.height; ++row) {
    const std::uint8_t *upper = &pattern.marks[pattern.cell({row, 0})], *lower = upper + pattern.width;
    for (int col = 0; col + 1 < pattern.width; ++col) {
      const int blocks = (upper[col] & 1) + (upper[col + 1] & 1) + (lower[col] & 1) + (lower[col + 1] & 1);
      count += (blocks == 3) + 4 * (blocks == 4);
    }
  }
  return count;
}

Style american_style(int cells, EntryRange entries, int theme_length) {
  const auto judge = [=](const Survey& survey) {
    const int usual_blocks = usual_american_blocks(cells), usual_threes = entries.most / 5;
    Verdict verdict{survey.counts[1] + survey.counts[2] + faults_in_count(survey, entries)};
    verdict.blemishes = 8 * survey.blocks + 45 * std::max(0, survey.blocks - usual_blocks) +
                        12 * std::max(0, survey.counts[3] - usual_threes) + 8 * count_clumps(survey.pattern) +
                        15 * count_pinches_and_walls(survey.pattern);
    for (int length = theme_length; length < std::ssize(survey.counts); ++length)
      verdict.blemishes += 20 * survey.counts[length];
    return verdict;
  };
  return {.judge = judge,
          .easy_bits = 1.6,
          .difficulty_weight = 3,
          .first_temperature = 90,
          .last_temperature = 14,
          .moves_per_orbit = 300};
}

Style lattice_style(EntryRange entries) {
  const auto judge = [=](const Survey& survey) {
    Verdict verdict{survey.counts[2] + count_isolated(survey) + faults_in_count(survey, entries)};
    verdict.blemishes = 3 * survey.blocks + 3 * count_clumps(survey.pattern) + sameness(survey) + 20 * survey.counts[3];
    survey.for_each_entry([&](int axis, const Run& run) {
      const Unches unches = find_unches(survey, axis, run);
      verdict.faults += unches.together > 0 || 2 * unches.count > run.length;
      verdict.blemishes += 8 * std::max(0, run.length - 2 * unches.count - 1) + 3 * std::max(0, run.length - 10);
    });
    return verdict;
  };
  return {.judge = judge,
          .easy_bits = 0.5,
          .difficulty_weight = 0.5,
          .first_temperature = 80,
          .last_temperature = 14,
          .moves_per_orbit = 60};
}

Style french_style(int cells, EntryRange entries, int most_twos) {
  const auto judge = [=](const Survey& survey) {
    const Pattern& pattern = survey.pattern;
    Verdict verdict{count_isolated(survey) + faults_in_count(survey, entries) +
                    std::max(0, survey.counts[2] - most_twos) + std::max(0, survey.blocks - cells / 5) +
                    std::max(0, survey.counts[1] - cells / 4)};
    verdict.blemishes = 14 * survey.blocks + 6 * survey.counts[1] + 6 * survey.counts[2] + 30 * count_clumps(pattern);
    for (int axis = 0; axis < 2; ++axis) {
      const Run edge = pattern.line(axis, 0);
      for (int i = 0; i < edge.length; ++i)
        verdict.blemishes += pattern.is_block(edge.cell(i)) ? (i == 0 ? 100 : 30) : 0;
    }
    survey.for_each_entry([&](int axis, const Run& run) {
      const Unches unches = find_unches(survey, axis, run);
      verdict.faults += unches.together > 0 || 2 * unches.count > run.length + 1;
    });
    return verdict;
  };
  return {.judge = judge,
          .easy_bits = 1.5,
          .difficulty_weight = 5,
          .first_temperature = 70,
          .last_temperature = 12,
          .moves_per_orbit = 150};
}

Style barred_style(EntryRange entries) {
  const auto judge = [=](const Survey& survey) {
    Verdict verdict{survey.counts[2] + count_isolated(survey) + faults_in_count(survey, entries)};
    verdict.blemishes = sameness(survey) + 60 * survey.counts[3] + 10 * survey.counts[4];
    survey.for_each_entry([&](int axis, const Run& run) {
      const Unches unches = find_unches(survey, axis, run);
      const int most = run.length < 10 ? (run.length - 2) / 2 : run.length / 3;
      verdict.faults += std::max(0, unches.count - most) + unches.together;
      verdict.blemishes += 12 * std::max(0, most - unches.count);
    });
    return verdict;
  };
  return {.judge = judge,
          .easy_bits = 1.2,
          .difficulty_weight = 1.5,
          .first_temperature = 70,
          .last_temperature = 14,
          .moves_per_orbit = 250};
}

void lay_lattice(Pattern& pattern, const Orbits& orbits, Pos first) {
  const auto is_on_lattice = [&](int cell) {
    const Pos pos = pattern.position(cell);
    return pos.row % 2 == first.row && pos.col % 2 == first.col;
  };
  for (const std::vector<Orbits::Place>& orbit : orbits.all) {
    if (!is_on_lattice(orbit[0].cell)) continue;
    // With an even side, one half's lattice is out of step with the other's, and the designer must join them.
    const Pos pos = pattern.position(orbit[0].cell);
    const bool agrees = std::ranges::all_of(orbit, [&](Orbits::Place place) { return is_on_lattice(place.cell); });
    const bool is_near_seam = std::abs(2 * pos.row + 1 - pattern.height) <= 2;
    if (agrees || (!is_near_seam && orbit.size() == 2)) orbits.fix(pattern, orbit[0].cell, Pattern::Block, true);
  }
}

}  // namespace gridwright::design
