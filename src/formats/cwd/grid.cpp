#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/alphabet.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "formats/cwd/definitions.hpp"
#include "formats/support/text.hpp"

namespace gridwright::cwd {
namespace {

/// As the file counts, from 0.
std::string place_name(Pos pos) { return fmt::format("row {}, column {}", pos.row, pos.col); }

/// A pattern may be drawn with one letter, such as x, for every open cell.
bool is_drawn_with_filler(const std::vector<Row>& rows) {
  std::map<std::string_view, int> counts;
  for (const Row& row : rows) {
    for (const std::string& character : row.characters) counts[character] += 1;
  }
  counts.erase("*");
  return counts.size() == 1 && counts.begin()->second > 2;
}

class Drawer {
 public:
  Drawer(Definitions& file, Language language) : file_(file), alphabet_(language) {
    puzzle_.language = std::move(language);
    puzzle_.metadata.title = file.header.title;
  }

  Drawn draw() {
    const bool sound = file_.layout.empty() ? size_from_words() : draw_layout();
    sources_ = Grid<int>(grid().width(), grid().height());
    owners_ = {sources_, sources_};
    for (std::size_t row = 0; row < file_.layout.size() && sources_.contains({static_cast<int>(row), 0}); ++row) {
      for (int col = 0; col < sources_.width(); ++col) sources_[{static_cast<int>(row), col}] = file_.layout[row].line;
    }
    for (const Word& word : file_.words) lay(word);
    std::vector<Path> undefined = sound ? undefined_runs() : std::vector<Path>{};
    return {std::move(puzzle_), std::move(undefined)};
  }

 private:
  Grid<Cell>& grid() { return puzzle_.grid; }
  Grid<int>& owners(Axis axis) { return axis == Axis::Across ? owners_.first : owners_.second; }
  void fault(int line, std::string message) { file_.faults.push_back({{"", line}, std::move(message)}); }

  /// Accents stay as they were typed; a final form, a ligature or a vowel point does not.
  std::string solution_for(const std::string& character) const {
    if (formats::is_one_of(character, {kUnknown, ".", "_", "-", " "})) return {};
    std::string capital = character == "ß" ? "ẞ" : to_upper(character, puzzle_.language.tag);
    const Folded folded = alphabet_.fold(character);
    if (folded.letters.size() != 1 || !folded.outsider.empty()) return capital;
    const std::string& letter = alphabet_.letter(folded.letters[0]);
    return letter.size() == 1 && !is_ascii(capital) ? capital : letter;
  }

  bool size_from_words() {
    int width = 0, height = 0;
    for (const Word& word : file_.words) {
      const Pos end = word.cells().back();
      if (std::max(end.row, end.col) >= kMaxGridSide) continue;
      width = std::max(width, end.col + 1);
      height = std::max(height, end.row + 1);
    }
    grid() = Grid<Cell>(width, height, {.kind = CellKind::Block});
    return true;
  }

  /// The width of most rows. Where spaces stand for cells, a row may have lost those at its end.
  std::size_t layout_width(bool spaced) const {
    std::map<std::size_t, int> votes;
    std::size_t width = file_.layout[0].characters.size();
    for (const Row& row : file_.layout) {
      const std::size_t size = row.characters.size();
      ++votes[size];
      if (spaced ? size > width : votes[size] > votes[width]) width = size;
    }
    return width;
  }

  bool draw_layout() {
    const std::vector<Row>& rows = file_.layout;
    const bool spaced =
        std::ranges::any_of(rows, [](const Row& row) { return std::ranges::count(row.characters, " "); });
    const bool filler = is_drawn_with_filler(rows);
    const std::size_t width = layout_width(spaced), faults_before = file_.faults.size();
    grid() = formats::new_grid(static_cast<long long>(std::max<std::size_t>(width, 1)),
                               static_cast<long long>(rows.size()), {"", rows[0].line});
    for (const Pos pos : grid().positions()) {
      const Row& row = rows[static_cast<std::size_t>(pos.row)];
      const auto col = static_cast<std::size_t>(pos.col);
      if (col == 0 && !spaced && (row.characters.size() != width || width == 0)) {
        fault(row.line, fmt::format("this row has {}, but the grid is {} wide",
                                    counted(row.characters.size(), "square"), grid().width()));
      }
      if (col >= row.characters.size()) continue;
      if (row.characters[col] == "*") {
        grid()[pos].kind = CellKind::Block;
      } else if (!filler && (row.characters.size() == width || spaced)) {
        grid()[pos].solution = solution_for(row.characters[col]);
      }
    }
    return file_.faults.size() == faults_before;
  }

  /// Why the word can't go where it says; empty if it can.
  std::string obstacle(const Word& word, const Path& cells) {
    const bool drawn = !file_.layout.empty();
    if (!grid().contains(cells.back())) {
      if (!drawn) return fmt::format("runs past the limit of {} squares a side", kMaxGridSide);
      return fmt::format("leaves the grid, which has {} and {}", counted(grid().height(), "row"),
                         counted(grid().width(), "column"));
    }
    for (const Pos pos : cells) {
      if (drawn && !is_letter(grid(), pos)) return "covers the block at " + place_name(pos);
      if (const int other = owners(word.axis)[pos]) return fmt::format("is in squares that line {} defines", other);
    }
    const Direction ahead = word.axis == Axis::Across ? Direction::Right : Direction::Down;
    for (const Pos beyond : {step(cells.front(), opposite(ahead)), step(cells.back(), ahead)}) {
      if (drawn && is_letter(grid(), beyond)) return "is too short: its space goes on at " + place_name(beyond);
    }
    return {};
  }

  void lay(const Word& word) {
    const Path cells = word.cells();
    const std::string name = formats::in_quotes(word.answer);
    claimed_.emplace(word.start, word.axis);
    if (const std::string why = obstacle(word, cells); !why.empty()) return fault(word.line, name + " " + why);
    for (std::size_t i = 0; i < cells.size(); ++i) {
      Cell& cell = grid()[cells[i]];
      cell.kind = CellKind::Letter;
      owners(word.axis)[cells[i]] = word.line;
      const std::string letter = solution_for(word.characters[i]);
      if (cell.solution.empty()) {
        cell.solution = letter;
        sources_[cells[i]] = word.line;
      } else if (!letter.empty() && letter != cell.solution &&
                 alphabet_.cells(letter) != alphabet_.cells(cell.solution)) {
        fault(word.line, fmt::format("{} has {} at {}, where line {} has {}", name, letter, place_name(cells[i]),
                                     sources_[cells[i]], cell.solution));
      }
    }
  }

  std::vector<Path> undefined_runs() {
    std::vector<Path> runs = find_runs(puzzle_);
    std::erase_if(runs, [&](const Path& run) {
      const Axis axis = *axis_of(run);
      return std::ranges::any_of(run, [&](Pos pos) { return owners(axis)[pos] || claimed_.contains({pos, axis}); });
    });
    return runs;
  }

  Definitions& file_;
  const Alphabet alphabet_;
  Puzzle puzzle_;
  Grid<int> sources_;                       // the line that gave each cell its letter
  std::pair<Grid<int>, Grid<int>> owners_;  // the lines of the across and the down word in each cell
  std::set<std::pair<Pos, Axis>> claimed_;  // where words start, faulty ones too
};

void check_splits(Definitions& file) {
  const auto fault = [&](const Word& word, std::string message) {
    file.faults.push_back({{"", word.line}, std::move(message)});
  };
  std::map<std::int64_t, const Word*> parts, users;
  for (const Word& word : file.words) {
    if (!word.part_number) continue;
    const auto [first, added] = parts.emplace(*word.part_number, &word);
    if (!added) fault(word, fmt::format("line {} is part {} already", first->second->line, *word.part_number));
  }
  for (const Word& word : file.words) {
    for (const std::int64_t number : word.later_parts) {
      const auto [first, added] = users.emplace(number, &word);
      if (!parts.contains(number)) {
        fault(word, fmt::format("+{0} names a part, but no line has {0} as its definition", number));
      } else if (!added) {
        fault(word, fmt::format("part {} is named already, on line {}", number, first->second->line));
      }
    }
  }
  for (const auto& [number, part] : parts) {
    if (users.contains(number)) continue;
    fault(*part, fmt::format("no definition names this part with +{0}; if {0} is the clue, write \\{0}", number));
  }
}

}  // namespace

Drawn draw_grid(Definitions& file, Language language) {
  Drawn drawn = Drawer(file, std::move(language)).draw();
  check_splits(file);
  std::ranges::stable_sort(file.faults, {}, [](const Diagnostic& fault) { return fault.location.line; });
  return drawn;
}

}  // namespace gridwright::cwd
