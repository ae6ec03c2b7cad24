#include "generate/sudoku/sudoku.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <numeric>
#include <set>

#include "base/language_data.hpp"
#include "base/strings.hpp"
#include "edit/symmetry.hpp"
#include "generate/attempts.hpp"
#include "generate/sudoku/grader.hpp"

namespace gridwright {
namespace {

using sudoku::Geometry;
using sudoku::Rating;

constexpr int kSmallestBox = 2, kLargestBox = 5;
constexpr SudokuGrade kGrades[] = {{"beginner", 10, 12}, {"easy", 13, 15},   {"medium", 16, 25},
                                   {"hard", 26, 39},     {"expert", 40, 61}, {"extreme", 62, kTopSudokuRating}};
/// A test goes through every 4x4 puzzle to show that none is harder.
constexpr int kHardestFourByFour = 12;

/// Cells that the symmetry makes givens together.
using Orbit = std::vector<int>;

/// Exchanges two parallel lines of one band, along the cycle of digits that passes through `start`.
void swap_along_cycle(SudokuDigits& grid, const Geometry& geometry, int line, int other, int start) {
  std::array<std::uint8_t, kMaxSudokuSide + 1> place_of{};
  for (int place = 0; place < geometry.side; ++place) place_of[grid[geometry.cell_at(line, place)]] = place;
  int place = start;
  do {
    std::swap(grid[geometry.cell_at(line, place)], grid[geometry.cell_at(other, place)]);
    place = place_of[grid[geometry.cell_at(line, place)]];
  } while (place != start);
}

/// A pattern, stirred by exchanges that keep it valid. Unlike a search, that takes no longer than usual at 25x25.
SudokuDigits random_solution(const Geometry& geometry, Random& random) {
  const int side = geometry.side, width = geometry.boxes.box_width, height = geometry.boxes.box_height;
  SudokuDigits labels(side), grid(geometry.cell_count());
  std::iota(labels.begin(), labels.end(), 1);
  random.shuffle(labels);
  for (int cell = 0; cell < geometry.cell_count(); ++cell) {
    const int row = cell / side;
    grid[cell] = labels[(row % height * width + row / height + cell % side) % side];
  }
  for (int move = 0; move < 2 * geometry.cell_count(); ++move) {
    const bool rows = move % 2 == 0;
    const int band = rows ? height : width, first = (rows ? side : 2 * side) + random.below(side / band) * band;
    const int line = random.below(band), other = (line + 1 + random.below(band - 1)) % band;
    swap_along_cycle(grid, geometry, first + line, first + other, random.below(side));
  }
  return grid;
}

struct Graded {
  SudokuDigits solution, givens;
  Rating rating;
};

/// Takes givens out of one solution, as far as the grade allows.
class Digger {
 public:
  Digger(const Geometry& geometry, std::span<const Orbit> orbits, SudokuGrade grade, Random& random)
      : geometry_(geometry),
        grade_(grade),
        random_(random),
        grader_(geometry),
        solution_(random_solution(geometry, random)),
        givens_(solution_) {
    for (const Orbit& orbit : orbits) orbits_.push_back(&orbit);
    present_.fill(~SudokuMask{0});
  }

  /// A puzzle that comes out too easy has a few givens exchanged, which finds a rare grade sooner than starting again.
  std::optional<Graded> run(const std::function<bool()>& is_moot) {
    constexpr int kExchanges = 6, kPutBack = 3;
    std::optional<Graded> best;
    for (int round = 0; round <= kExchanges && !is_moot(); ++round) {
      dig(is_moot);
      const std::optional<Rating> rating = grader_.rate(givens_, grade_.highest);
      if (rating && (!best || rating->tenths >= best->rating.tenths)) best = {solution_, givens_, *rating};
      if (!best || best->rating.tenths >= grade_.lowest) return best;
      random_.shuffle(orbits_);
      int put_back = 0;
      for (const Orbit* orbit : orbits_) show(*orbit, false);
      for (const Orbit* orbit : orbits_) {
        if (best->givens[orbit->front()] != 0 || put_back++ < kPutBack) show(*orbit, true);
      }
    }
    return std::nullopt;
  }

 private:
  void show(const Orbit& orbit, bool shown) {
    for (const int cell : orbit) {
      givens_[cell] = shown ? solution_[cell] : 0;
      const SudokuMask digit = sudoku_bit(solution_[cell] - 1);
      for (const int unit : geometry_.cells[cell].unit)
        present_[unit] = (present_[unit] & ~digit) | (shown ? digit : 0);
    }
  }

  bool is_hidden_single_in_box(int cell) const {
    const int box = geometry_.cells[cell].unit[SudokuLayout::kBox];
    for (int place = 0; place < geometry_.side; ++place) {
      const int other = geometry_.cell_at(box, place);
      const auto& units = geometry_.cells[other].unit;
      const SudokuMask seen = present_[units[SudokuLayout::kRow]] | present_[units[SudokuLayout::kColumn]];
      if (other != cell && givens_[other] == 0 && (seen & sudoku_bit(solution_[cell] - 1)) == 0) return false;
    }
    return true;
  }

  /// If the cells just emptied can be worked out again, the rest follows as it did before.
  bool can_do_without(const Orbit& orbit) {
    constexpr int kBoxSingle = 12, kLineSingle = 15, kNakedSingle = 23, kFirstPattern = 40, kFirstChain = 62;
    constexpr int kLargestCounted = 12;
    constexpr std::uint64_t kMostGuesses = 24;
    const auto is_plain = [&](int cell) { return is_hidden_single_in_box(cell); };
    if (grade_.highest >= kBoxSingle && std::ranges::all_of(orbit, is_plain)) return true;
    const auto is_unique = [](const SudokuSolutions& solutions) { return solutions.count == 1 && !solutions.gave_up; };
    // Counting solutions is quicker than trying the harder techniques, but may leave a puzzle that is too hard.
    if (geometry_.boxes == Sudoku{3, 3}) {
      if (grade_.highest > kLineSingle && !is_unique(solve_sudoku(geometry_.boxes, givens_, 2, kMostGuesses)))
        return false;
      if (grade_.highest >= kFirstChain) return true;
    } else if (grade_.highest >= (geometry_.side <= kLargestCounted ? kFirstPattern : kFirstChain)) {
      return grader_.can_fill(givens_, orbit, kNakedSingle) ||
             is_unique(solve_sudoku(grader_.marks(), 2, kMostGuesses));
    }
    return grader_.can_fill(givens_, orbit, grade_.highest);
  }

  void dig(const std::function<bool()>& is_moot) {
    random_.shuffle(orbits_);
    for (const Orbit* orbit : orbits_) {
      if (givens_[orbit->front()] == 0 || is_moot()) continue;
      show(*orbit, false);
      if (!can_do_without(*orbit)) show(*orbit, true);
    }
  }

  const Geometry& geometry_;
  SudokuGrade grade_;
  Random& random_;
  SudokuGrader grader_;
  SudokuDigits solution_, givens_;
  std::vector<const Orbit*> orbits_;
  /// The digits given in each unit.
  std::array<SudokuMask, std::size_t{3} * kMaxSudokuSide> present_;
};

std::vector<Orbit> find_orbits(const Grid<Cell>& grid, Symmetry symmetry) {
  std::vector<Orbit> orbits;
  for (const Pos pos : grid.positions()) {
    const std::vector<Pos> images = symmetric_cells(grid, pos, symmetry);
    if (std::ranges::min(images) != pos) continue;
    Orbit& orbit = orbits.emplace_back();
    for (const Pos image : images) orbit.push_back(image.row * grid.width() + image.col);
  }
  return orbits;
}

Puzzle blank_sudoku(const SudokuOptions& options) {
  const auto [width, height] = options.boxes;
  if (std::min(width, height) < kSmallestBox || std::max(width, height) > kLargestBox)
    throw Error(fmt::format("a sudoku's boxes are from 2x2 to 5x5, not {}x{}", width, height));
  const int side = sudoku_side(options.boxes);
  const std::vector<std::string> symbols = options.symbols.empty() ? usual_sudoku_symbols(side) : options.symbols;
  if (std::ssize(symbols) != side || std::set(symbols.begin(), symbols.end()).size() != symbols.size())
    throw Error(fmt::format("a {0}x{0} sudoku needs {0} different symbols, not {1}", side, join(symbols, " ")));
  Puzzle puzzle{.rules = options.boxes, .language = options.language, .grid = Grid<Cell>(side, side)};
  puzzle.numbering.scheme = NumberingScheme::None;
  const bool digits = symbols == usual_sudoku_symbols(side) && side < 10;
  const std::string named =
      digits ? replace_all(caption(options.language, "1 to {last}"), "{last}", symbols.back()) : join(symbols, " ");
  puzzle.metadata.instructions = RichText(
      replace_all(caption(options.language, "Fill the grid so that every row, column and box holds each of {symbols}."),
                  "{symbols}", named));
  puzzle.language.name = "custom";
  puzzle.language.letters = symbols;
  puzzle.language.folds = puzzle.language.accented_letters = {};
  return puzzle;
}

Puzzle with_digits(Puzzle puzzle, const Graded& graded) {
  std::size_t index = 0;
  for (Cell& cell : puzzle.grid) {
    cell.solution = puzzle.language.letters[graded.solution[index] - 1];
    cell.given = graded.givens[index++] != 0;
  }
  const std::string_view grade = sudoku_grade_of(graded.rating.tenths).name;
  puzzle.metadata.difficulty = ascii_upper(grade.substr(0, 1)).append(grade.substr(1));
  return puzzle;
}

}  // namespace

std::span<const SudokuGrade> sudoku_grades() { return kGrades; }

SudokuGrade sudoku_grade_of(int tenths) {
  return *std::ranges::lower_bound(kGrades, tenths, {}, &SudokuGrade::highest);
}

SudokuGrade parse_sudoku_grade(std::string_view text) {
  const std::string name = ascii_lower(trim(text));
  if (name == "any") return {"any", kGrades[0].lowest, kTopSudokuRating};
  if (const auto* named = std::ranges::find(kGrades, name, &SudokuGrade::name); named != std::end(kGrades))
    return *named;
  const std::vector<std::string_view> ends = split(name, '-');
  const std::optional<double> lowest = parse_number(ends.front()), highest = parse_number(ends.back());
  if (ends.size() > 2 || !lowest || !highest || *lowest < 1 || *lowest > *highest || *highest > 10) {
    throw Error(
        fmt::format("\"{}\" is not a grade: use beginner, easy, medium, hard, expert, extreme, any, or ratings "
                    "from 1 to 10, such as 3.0-4.0",
                    text));
  }
  return {"", static_cast<int>(std::lround(*lowest * 10)), static_cast<int>(std::lround(*highest * 10))};
}

std::optional<Sudoku> usual_sudoku_boxes(int side) {
  for (int height = kLargestBox; height >= kSmallestBox; --height) {
    const int width = side / height;
    if (width * height == side && width >= height && width <= kLargestBox) return Sudoku{width, height};
  }
  return std::nullopt;
}

std::vector<std::string> usual_sudoku_symbols(int side) {
  std::vector<std::string> symbols;
  for (const char symbol : std::string_view("123456789ABCDEFGHIJKLMNOPQRSTUVW").substr(0, side))
    symbols.emplace_back(1, symbol);
  return symbols;
}

std::vector<std::string> lettered_sudoku_symbols(const SudokuOptions& options) {
  std::vector<std::string> letters = options.language.letters;
  letters.resize(std::min<std::size_t>(letters.size(), sudoku_side(options.boxes)));
  return letters;
}

Maker sudoku_maker(const SudokuOptions& options) {
  const Puzzle blank = blank_sudoku(options);
  const int side = sudoku_side(options.boxes), hardest = side == 4 ? kHardestFourByFour : kTopSudokuRating;
  const SudokuGrade grade = options.grade.value_or(kGrades[side == 4 ? 0 : 2]);
  return [geometry = Geometry(options.boxes), orbits = find_orbits(blank.grid, options.symmetry), blank, side, hardest,
          grade](const MakeRun& run) -> Made {
    // Some seconds' worth at any size.
    constexpr double kAttemptsTimesCellsSquared = 4e7;
    const auto wanted = [&] {
      return fmt::format("{0}x{0} sudoku rated {1} to {2}", side, rating_text(grade.lowest),
                         rating_text(grade.highest));
    };
    if (grade.lowest > hardest) {
      return {.failure = fmt::format("there is no {}: none is above {}", wanted(), rating_text(hardest)),
              .impossible = true};
    }
    const double cells = geometry.cell_count();
    const std::optional<Graded> graded = generate::first_success<Graded>(
        run, generate::with_effort(run, std::min(kAttemptsTimesCellsSquared / cells / cells, 2e4)),
        [&](Random& random, std::int64_t, const auto& is_moot) {
          return Digger(geometry, orbits, grade, random).run(is_moot);
        });
    if (!graded) return {.failure = fmt::format("no {} was found; try a wider range or a larger grid", wanted())};
    return {with_digits(blank, *graded)};
  };
}

std::string sudoku_line(const Puzzle& puzzle) {
  std::string line;
  for (const Cell& cell : puzzle.grid) line += cell.given ? cell.solution : ".";
  return line;
}

}  // namespace gridwright
