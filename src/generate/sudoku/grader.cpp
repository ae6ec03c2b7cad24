#include "generate/sudoku/grader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/interruption.hpp"

namespace gridwright {
namespace {

using namespace sudoku;

/// In the order of SudokuSingle.
constexpr Rating kSingles[] = {
    {10, "last digit"}, {12, "hidden single in a box"}, {15, "hidden single in a line"}, {23, "naked single"}};
constexpr Rating kNakedSingle = kSingles[3];

struct Technique {
  Rating rating;
  bool (*apply)(Marks& marks);
  bool assumes_unique = false;
};

// The ratings are those of Sudoku Explainer and of its successor SukakuExplainer.
constexpr Technique kTechniques[] = {
    {{17, "direct pointing"}, [](Marks& marks) { return pointing(marks, Reach::Direct); }},
    {{19, "direct claiming"}, [](Marks& marks) { return claiming(marks, Reach::Direct); }},
    {{20, "direct hidden pair"}, [](Marks& marks) { return hidden_subset(marks, 2, Reach::Direct); }},
    {kNakedSingle, [](Marks& marks) { return marks.fill_single(SudokuSingle::Naked).has_value(); }},
    {{25, "direct hidden triple"}, [](Marks& marks) { return hidden_subset(marks, 3, Reach::Direct); }},
    {{26, "pointing"}, [](Marks& marks) { return pointing(marks, Reach::Any); }},
    {{28, "claiming"}, [](Marks& marks) { return claiming(marks, Reach::Any); }},
    {{30, "naked pair"}, [](Marks& marks) { return naked_subset(marks, 2); }},
    {{32, "X-wing"}, [](Marks& marks) { return fish(marks, 2); }},
    {{34, "hidden pair"}, [](Marks& marks) { return hidden_subset(marks, 2, Reach::Any); }},
    {{36, "naked triple"}, [](Marks& marks) { return naked_subset(marks, 3); }},
    {{38, "swordfish"}, [](Marks& marks) { return fish(marks, 3); }},
    {{40, "hidden triple"}, [](Marks& marks) { return hidden_subset(marks, 3, Reach::Any); }},
    {{40, "skyscraper"}, [](Marks& marks) { return strong_links(marks, 2, LinkShape::Parallel); }},
    {{41, "two-string kite"}, [](Marks& marks) { return strong_links(marks, 2, LinkShape::Lines); }},
    {{42, "turbot fish"}, [](Marks& marks) { return strong_links(marks, 2, LinkShape::Cells); }},
    {{42, "XY-wing"}, [](Marks& marks) { return wing(marks, 2, true); }},
    {{43, "grouped turbot fish"}, [](Marks& marks) { return strong_links(marks, 2, LinkShape::Groups); }},
    {{44, "XYZ-wing"}, [](Marks& marks) { return wing(marks, 2, false); }},
    {{45, "unique rectangle"}, unique_rectangle, true},
    {{50, "naked quad"}, [](Marks& marks) { return naked_subset(marks, 4); }},
    {{52, "jellyfish"}, [](Marks& marks) { return fish(marks, 4); }},
    {{54, "hidden quad"}, [](Marks& marks) { return hidden_subset(marks, 4, Reach::Any); }},
    {{54, "three strong links"}, [](Marks& marks) { return strong_links(marks, 3, LinkShape::Cells); }},
    {{55, "WXYZ-wing"}, [](Marks& marks) { return wing(marks, 3, false); }},
    {{56, "bivalue universal grave"}, universal_grave, true},
    {{57, "three grouped strong links"}, [](Marks& marks) { return strong_links(marks, 3, LinkShape::Groups); }},
    {{63, "VWXYZ-wing"}, [](Marks& marks) { return wing(marks, 4, false); }},
    {{66, "UVWXYZ-wing"}, [](Marks& marks) { return wing(marks, 5, false); }},
};

/// From this rating up, a technique can take milliseconds in a large grid.
constexpr int kFirstSlow = 42;

}  // namespace

std::string rating_text(int tenths) { return fmt::format("{}.{}", tenths / 10, tenths % 10); }

std::optional<Rating> SudokuGrader::step(int free, int ceiling, bool assume_unique) {
  auto hardest = free >= kNakedSingle.tenths ? SudokuSingle::Naked : SudokuSingle::HiddenInLine;
  while (kSingles[static_cast<int>(hardest)].tenths > ceiling) hardest = SudokuSingle{static_cast<int>(hardest) - 1};
  if (const auto single = marks_.fill_single(hardest)) return kSingles[static_cast<int>(*single)];
  for (const Technique& technique : kTechniques) {
    if (technique.rating.tenths > ceiling) break;
    if (technique.rating.tenths >= kFirstSlow) interruption_point();
    if ((assume_unique || !technique.assumes_unique) && technique.apply(marks_)) return technique.rating;
  }
  return apply_chains(marks_, free, ceiling);
}

std::optional<Rating> SudokuGrader::rate(std::span<const std::uint8_t> digits, int ceiling) {
  marks_.load(digits);
  Rating hardest{0, "already solved"};
  while (!marks_.is_solved()) {
    const std::optional<Rating> taken = step(hardest.tenths, ceiling, true);
    if (!taken && ceiling < kTopSudokuRating) return std::nullopt;
    if (!taken) return Rating{kTopSudokuRating, "trial and error"};
    if (taken->tenths > hardest.tenths) hardest = *taken;
  }
  return hardest;
}

bool SudokuGrader::can_fill(std::span<const std::uint8_t> digits, std::span<const int> cells, int ceiling) {
  marks_.load(digits);
  for (const int cell : cells) {
    while (marks_.filled()[cell] == 0) {
      if (!step(ceiling, ceiling, false)) return false;
    }
  }
  return true;
}

}  // namespace gridwright
