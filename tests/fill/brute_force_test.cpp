// The filler against a search that tries every word in every entry.
#include <gmock/gmock.h>

#include <algorithm>
#include <numeric>

#include "fill/advisor.hpp"
#include "fill/all_fills.hpp"
#include "fill/diagnosis.hpp"
#include "fixtures.hpp"
#include "model/entries.hpp"

namespace gridwright::testing {
namespace {

using fill::Outcome;
using Fills = std::map<std::string, std::vector<int>>;

struct Solved {
  SmallCase small;
  WordList words;
  Fills fills;
  FillRequest request(int threads = 1) const {
    return {.words = &words, .settings = small.settings, .threads = threads};
  }
};

void for_each_case(const std::function<void(const Solved&)>& check) {
  constexpr std::uint64_t kCases = 60;
  for (std::uint64_t seed = 1; seed <= kCases; ++seed) {
    SCOPED_TRACE("case " + std::to_string(seed));
    const SmallCase small = small_case(seed);
    check({small, list_of(small.words), brute_force(small)});
  }
}

std::multiset<std::string> listed(const Puzzle& puzzle, const FillRequest& request, Shard shard = {}) {
  std::multiset<std::string> found;
  const AllFillsResult result = find_all_fills(
      puzzle, request, {.shard = shard, .on_fill = [&](const Puzzle& fill) { found.insert(cells_of(fill)); }});
  EXPECT_TRUE(result.complete);
  EXPECT_EQ(result.count, found.size());
  return found;
}

std::multiset<std::string> grids_of(const Fills& fills) {
  std::multiset<std::string> grids;
  for (const auto& [grid, scores] : fills) grids.insert(grid);
  return grids;
}

std::size_t offset_of(const Puzzle& puzzle, Pos pos) {
  return static_cast<std::size_t>(pos.row * puzzle.grid.width() + pos.col);
}

TEST(BruteForce, FindsTheSameFillsOnOneThreadOrThree) {
  int impossible = 0, rich = 0;
  for_each_case([&](const Solved& solved) {
    EXPECT_EQ(listed(solved.small.puzzle, solved.request(1)), grids_of(solved.fills));
    EXPECT_EQ(listed(solved.small.puzzle, solved.request(3)), grids_of(solved.fills));
    impossible += solved.fills.empty();
    rich += solved.fills.size() > 20;
  });
  EXPECT_GE(impossible, 10);
  EXPECT_GE(rich, 10);
}

TEST(BruteForce, ShardsPartTheFillsBetweenThem) {
  for_each_case([](const Solved& solved) {
    std::multiset<std::string> all;
    for (int index = 0; index < 3; ++index) all.merge(listed(solved.small.puzzle, solved.request(), {index, 3}));
    EXPECT_EQ(all, grids_of(solved.fills));
  });
}

TEST(BruteForce, AFirstFillIsFoundJustWhereOneExists) {
  for_each_case([](const Solved& solved) {
    const AutofillResult result = autofill(solved.small.puzzle, solved.request(2), {.first = true});
    ASSERT_EQ(result.outcome, solved.fills.empty() ? Outcome::Impossible : Outcome::Filled);
    for (const FilledPuzzle& fill : result.fills) EXPECT_TRUE(solved.fills.contains(cells_of(fill.puzzle)));
  });
}

TEST(BruteForce, TheBestFillHasTheHighestWorstEntryAndThenTheHighestTotal) {
  const auto rank = [](const std::vector<int>& scores) {
    return std::pair(std::ranges::min(scores), std::accumulate(scores.begin(), scores.end(), 0));
  };
  for_each_case([&](const Solved& solved) {
    if (solved.fills.empty()) return;
    std::pair best{0, 0};
    for (const auto& [grid, scores] : solved.fills) best = std::max(best, rank(scores));
    const FilledPuzzle fill = autofill(solved.small.puzzle, solved.request()).fills.at(0);
    EXPECT_EQ(rank(solved.fills.at(cells_of(fill.puzzle))), best);
    EXPECT_EQ(fill.quality.value().lowest, best.first);
  });
}

TEST(BruteForce, AnAreaGetsJustTheLettersThatLeaveTheRestFillable) {
  for_each_case([](const Solved& solved) {
    const Puzzle& puzzle = solved.small.puzzle;
    FillRequest request = solved.request();
    request.area = {puzzle.entries[0].cells.begin(), puzzle.entries[0].cells.end()};
    std::set<std::string> expected;
    for (const auto& [grid, scores] : solved.fills) {
      std::string part = cells_of(puzzle);
      for (const Pos pos : request.area) part[offset_of(puzzle, pos)] = grid[offset_of(puzzle, pos)];
      expected.insert(part);
    }
    EXPECT_THAT(listed(puzzle, request), ::testing::ElementsAreArray(expected));
    for (const FilledPuzzle& fill : autofill(puzzle, request).fills)
      EXPECT_TRUE(expected.contains(cells_of(fill.puzzle)));
  });
}

TEST(BruteForce, ACandidateIsProvedJustIfSomeFillHasIt) {
  for_each_case([](const Solved& solved) {
    const Puzzle& puzzle = solved.small.puzzle;
    const Entry& entry = puzzle.entries.back();
    if (solution_of(puzzle, entry.cells).find('?') == std::string::npos) return;
    std::set<std::string> expected, proved;
    for (const auto& [grid, scores] : solved.fills) {
      std::string answer;
      for (const Pos pos : entry.cells) answer += grid[offset_of(puzzle, pos)];
      expected.insert(answer);
    }
    Advisor advisor(puzzle, solved.request());
    std::vector<Candidate> candidates = advisor.candidates(entry.id);
    advisor.prove(entry.id, candidates);
    for (const Candidate& candidate : candidates) {
      EXPECT_NE(candidate.verdict, Outcome::Unknown);
      if (candidate.verdict == Outcome::Filled) proved.insert(candidate.answer);
    }
    EXPECT_EQ(proved, expected);
  });
}

TEST(BruteForce, NoLetterOfAFillIsRuledOut) {
  for_each_case([](const Solved& solved) {
    const Puzzle& puzzle = solved.small.puzzle;
    const Grid<LetterSet> left = Advisor(puzzle, solved.request()).letters_left();
    for (const Pos pos : puzzle.grid.positions()) {
      if (cells_of(puzzle)[offset_of(puzzle, pos)] != '.') continue;
      LetterSet used = 0;
      for (const auto& [grid, scores] : solved.fills) used |= LetterSet{1} << (grid[offset_of(puzzle, pos)] - 'A');
      EXPECT_EQ(left[pos] & used, used);
    }
  });
}

TEST(BruteForce, AConflictHasNoFillUntilAnyEntryIsDropped) {
  for_each_case([](const Solved& solved) {
    if (!solved.fills.empty()) return;
    const Diagnosis diagnosis = diagnose(solved.small.puzzle, solved.request());
    const auto fills_without = [&](std::optional<EntryId> dropped) {
      SmallCase part = solved.small;
      std::erase_if(part.puzzle.entries, [&](const Entry& entry) {
        const bool given = solution_of(part.puzzle, entry.cells).find('?') == std::string::npos;
        return entry.id == dropped || (!given && std::ranges::count(diagnosis.entries, entry.id) == 0);
      });
      return !brute_force(part).empty();
    };
    EXPECT_TRUE(diagnosis.minimal);
    EXPECT_FALSE(fills_without(std::nullopt));
    for (const EntryId entry : diagnosis.entries) EXPECT_TRUE(fills_without(entry));
    for (const Remedy& remedy : diagnosis.remedies) {
      EXPECT_EQ(faults_of(remedy.filled, remedy.changed, {&solved.words, remedy.settings}), "") << remedy.description;
    }
  });
}

}  // namespace
}  // namespace gridwright::testing
