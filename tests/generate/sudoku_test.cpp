#include "generate/sudoku/sudoku.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <numeric>
#include <set>

#include "base/files.hpp"
#include "base/random.hpp"
#include "base/strings.hpp"
#include "edit/symmetry.hpp"
#include "generate/judges.hpp"
#include "generate/sudoku/lines.hpp"
#include "support/files.hpp"
#include "support/puzzles.hpp"

namespace gridwright::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

SudokuVerdict grade(const std::string& line) { return grade_sudoku(read_sudoku_lines(line).at(0)); }

Puzzle make(Sudoku boxes, const char* grade, std::uint64_t seed = 1, Symmetry symmetry = Symmetry::HalfTurn) {
  return sudoku_maker({boxes, parse_sudoku_grade(grade), symmetry})({seed}).puzzle.value();
}

/// No row, column or box of the whole solution has a symbol twice.
bool is_valid(Puzzle puzzle) {
  const Sudoku boxes = std::get<Sudoku>(puzzle.rules);
  std::set<std::tuple<int, int, std::string>> seen;
  for (const Pos pos : puzzle.grid.positions()) {
    const int units[] = {pos.row, pos.col, pos.row / boxes.box_height * 100 + pos.col / boxes.box_width};
    for (int kind = 0; kind < 3; ++kind) seen.emplace(kind, units[kind], puzzle.grid[pos].solution);
  }
  return std::ssize(seen) == std::ptrdiff_t{3} * count_letters(puzzle);
}

std::vector<double> ranks(const std::vector<double>& values) {
  std::vector<double> result;
  for (const double value : values) {
    const auto below = std::ranges::count_if(values, [&](double other) { return other < value; });
    result.push_back(static_cast<double>(2 * below + std::ranges::count(values, value) - std::ssize(values)));
  }
  return result;
}

TEST(SudokuSolver, CountsAsPlainBacktrackingDoes) {
  Random random(1);
  for (const Sudoku boxes : {Sudoku{2, 2}, Sudoku{3, 2}, Sudoku{2, 4}, Sudoku{3, 3}}) {
    std::set<int> counts;
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
      Puzzle puzzle = make(boxes, "1.0-1.2", seed);
      // A given taken away or a wrong one added.
      Cell& cell = puzzle.grid[{random.below(puzzle.grid.width()), static_cast<int>(seed) % puzzle.grid.width()}];
      if ((cell.given = !cell.given)) cell.solution = random.pick(puzzle.language.letters);
      const SudokuDigits digits = sudoku_of(puzzle).digits;
      const int expected = find_sudoku_clash(boxes, digits) ? 0 : count_sudoku_solutions(puzzle);
      EXPECT_EQ(solve_sudoku(boxes, digits).count, expected) << sudoku_line(puzzle);
      counts.insert(expected);
    }
    EXPECT_THAT(counts, ElementsAre(0, 1, 2));
  }
  EXPECT_EQ(solve_sudoku({2, 2}, SudokuDigits(16), 1000).count, 288);
  EXPECT_TRUE(solve_sudoku({3, 3}, SudokuDigits(81), 2, 3).gave_up);
}

TEST(Sudoku, MakesEachGradeWithOneSolution) {
  for (const Sudoku boxes : {Sudoku{3, 3}, Sudoku{3, 2}, Sudoku{4, 2}}) {
    for (const SudokuGrade& wanted : sudoku_grades()) {
      const Puzzle puzzle = make(boxes, std::string(wanted.name).c_str());
      EXPECT_TRUE(is_valid(puzzle));
      EXPECT_EQ(count_sudoku_solutions(puzzle), 1);
      const int rating = grade(sudoku_line(puzzle)).rating.value().tenths;
      EXPECT_THAT(rating, ::testing::AllOf(::testing::Ge(wanted.lowest), ::testing::Le(wanted.highest)));
      EXPECT_EQ(ascii_lower(puzzle.metadata.difficulty), wanted.name);
    }
  }
}

TEST(Sudoku, MakesEveryBoxShape) {
  for (const Pos pos : Positions{4, 4}) {
    const Sudoku boxes{pos.col + 2, pos.row + 2};
    const Puzzle puzzle = make(boxes, "1.0-2.5");
    EXPECT_TRUE(is_valid(puzzle));
    const SudokuSolutions solutions = solve_sudoku(boxes, sudoku_of(puzzle).digits);
    EXPECT_EQ(solutions.count, 1);
    EXPECT_LT(std::ranges::count(puzzle.grid, true, &Cell::given), count_letters(puzzle) * 6 / 10);
  }
  EXPECT_THAT(error_from([] { make({6, 2}, "any"); }), HasSubstr("from 2x2 to 5x5"));
}

TEST(Sudoku, NamesItsGradeAsAHeadingWould) { EXPECT_EQ(make({3, 3}, "3.0-3.8").metadata.difficulty, "Hard"); }

TEST(Sudoku, KeepsItsSymmetry) {
  for (const Symmetry symmetry :
       {Symmetry::HalfTurn, Symmetry::QuarterTurn, Symmetry::LeftRight, Symmetry::Diagonal, Symmetry::Full}) {
    const Grid<Cell> grid = make({3, 3}, "hard", 1, symmetry).grid;
    for (const Pos pos : grid.positions()) {
      for (const Pos image : symmetric_cells(grid, pos, symmetry)) EXPECT_EQ(grid[pos].given, grid[image].given);
    }
  }
}

TEST(Sudoku, UsesTheSymbolsAskedFor) {
  const Puzzle puzzle = *sudoku_maker({.boxes = {2, 2}, .symbols = {"W", "O", "R", "D"}})({}).puzzle;
  EXPECT_THAT(sudoku_line(puzzle), ::testing::MatchesRegex("[WORD.]{16}"));
  EXPECT_TRUE(grade(sudoku_line(puzzle)).rating);
  EXPECT_THAT(error_from([] { sudoku_maker({.boxes = {2, 2}, .symbols = {"A", "B", "C", "A"}}); }),
              HasSubstr("4 different symbols"));
}

TEST(Sudoku, RefusesAGradeThatItsSizeCannotHave) {
  const Made made = sudoku_maker({{2, 2}, parse_sudoku_grade("hard")})({});
  EXPECT_FALSE(made.puzzle);
  EXPECT_TRUE(made.impossible);
  // No technique has this rating, so the search must end by itself.
  EXPECT_FALSE(sudoku_maker({{3, 3}, parse_sudoku_grade("2.1")})({.effort = 0.01}).puzzle);
}

// Every 4x4 grid is one of these with its lines or digits exchanged, or turned over, and none of that changes a rating.
TEST(Sudoku, NoFourByFourIsHarderThanTheLimitThatIsRefusedAbove) {
  const sudoku::Geometry geometry({2, 2});
  SudokuGrader grader(geometry);
  int hardest = 0;
  for (const std::string_view grid : {"1234341221434321", "1234341223414123", "1234342121434312"}) {
    std::vector<char> unique(1 << 16);
    for (int givens = 0; givens < 1 << 16; ++givens) {
      // Another given never makes singles harder to find.
      for (int bit = 1; bit < givens; bit *= 2) unique[givens] |= unique[givens & ~bit];
      if (unique[givens]) continue;
      SudokuDigits digits(16);
      for (int cell = 0; cell < 16; ++cell) digits[cell] = (givens >> cell & 1) * (grid[cell] - '0');
      if ((unique[givens] = solve_sudoku({2, 2}, digits).count == 1))
        hardest = std::max(hardest, grader.rate(digits)->tenths);
    }
  }
  EXPECT_TRUE(sudoku_maker({{2, 2}, SudokuGrade{"", hardest, hardest}, Symmetry::None})({}).puzzle) << hardest;
  EXPECT_TRUE(sudoku_maker({{2, 2}, SudokuGrade{"", hardest + 1, kTopSudokuRating}})({}).impossible) << hardest;
}

TEST(Sudoku, GivesASeedTheSamePuzzlesOnAnyNumberOfThreads) {
  const auto lines = [](int threads) {
    Texts made;
    make_copies(sudoku_maker({.grade = parse_sudoku_grade("expert")}), {5, threads}, 12,
                [&](int, const Made& one) { made.push_back(sudoku_line(*one.puzzle)); });
    return made;
  };
  EXPECT_EQ(lines(1), lines(30));
  EXPECT_EQ(lines(1), lines(3));
  EXPECT_EQ(lines(1)[0], "5...........9...41..281..931..5...2..8..4..6..2...9..769..527..24...6...........6");
}

// A step that ruled out a true digit would leave a wrong grid, or none.
TEST(SudokuGrader, NeverRulesOutTheSolution) {
  std::set<std::string_view> techniques;
  for (const Sudoku boxes : {Sudoku{3, 3}, Sudoku{2, 4}}) {
    const sudoku::Geometry geometry(boxes);
    SudokuGrader grader(geometry);
    const Maker maker = sudoku_maker({boxes, parse_sudoku_grade("2.5-9.9"), Symmetry::None});
    for (std::uint64_t seed = 1; seed <= 100; ++seed) {
      const SudokuDigits digits = sudoku_of(*maker({seed}).puzzle).digits;
      techniques.insert(grader.rate(digits)->technique);
      EXPECT_EQ(grader.marks().filled(), solve_sudoku(boxes, digits).examples.at(0));
    }
  }
  EXPECT_GE(techniques.size(), 18U);
}

TEST(SudokuGrader, TellsBadPuzzlesApart) {
  const SudokuVerdict ambiguous = grade(".2.4.4.221434321");
  EXPECT_EQ(ambiguous.fault, "ambiguous");
  EXPECT_THAT(ambiguous.message, ::testing::AllOf(HasSubstr("1234341221434321"), HasSubstr("3214143221434321")));
  EXPECT_EQ(grade("12.4.4.221434321").rating.value().technique, "last digit");
  EXPECT_EQ(grade(std::string(81, '0')).fault, "ambiguous");
  EXPECT_EQ(grade(std::string(80, '0')).message, "this line has 80 squares, and a 9x9 sudoku has 81");
  EXPECT_EQ(grade("1x" + std::string(79, '0')).fault, "malformed");
  EXPECT_EQ(grade("5..............1").fault, "malformed");
  EXPECT_THAT(grade("11" + std::string(79, '.')).message, HasSubstr("row 1, column 1 and row 1, column 2"));
  EXPECT_EQ(grade("123....4........").fault, "unsolvable");
}

TEST(SudokuGrader, ReadsLinesAndDrawnGridsAlike) {
  const std::string line = sudoku_line(make({3, 3}, "easy"));
  std::string drawn;
  for (int row = 0; row < 9; ++row)
    drawn += line.substr(row * 9, 3) + " | " + line.substr(row * 9 + 3, 6) + "\r\n----+------\r\n";
  const std::vector<WrittenSudoku> read =
      read_sudoku_lines("# three\n" + line + " 1.5\n\n" + replace_all(line, ".", "0") + ",x\n" + drawn);
  ASSERT_EQ(read.size(), 3U);
  EXPECT_EQ(read[0].digits, read[1].digits);
  EXPECT_EQ(read[0].digits, read[2].digits);
  EXPECT_EQ(read[2].line, 5);
}

TEST(SudokuGrader, AgreesWithSudokuExplainer) {
  SKIP_WITHOUT_SHARED_DATA();
  std::vector<double> theirs, ours;
  const Bytes text = read_file(shared_path("generate/sudoku-rated.txt"));
  for (const std::string_view line : split_lines(text)) {
    theirs.push_back(*parse_number(line.substr(81)));
    ours.push_back(grade(std::string(line)).rating.value().tenths);
  }
  const std::vector<double> a = ranks(theirs), b = ranks(ours);
  const auto dot = [](const auto& x, const auto& y) { return std::inner_product(x.begin(), x.end(), y.begin(), 0.0); };
  EXPECT_GE(dot(a, b) / std::sqrt(dot(a, a) * dot(b, b)), 0.99);
}

}  // namespace
}  // namespace gridwright::testing
