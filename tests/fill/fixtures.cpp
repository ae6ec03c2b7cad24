#include "fixtures.hpp"

#include <algorithm>

#include "base/files.hpp"
#include "base/strings.hpp"
#include "model/entries.hpp"
#include "model/reconcile.hpp"
#include "support/files.hpp"
#include "support/puzzles.hpp"
#include "words/builtin.hpp"
#include "words/scored_text.hpp"

namespace gridwright::testing {
namespace {

bool share_a_run(const std::string& a, const std::string& b, std::size_t length) {
  for (std::size_t at = 0; at + length <= a.size(); ++at) {
    if (b.find(a.substr(at, length)) != std::string::npos) return true;
  }
  return false;
}

bool clash(const std::string& a, const std::string& b, int max_shared) {
  return a == b || (max_shared > 0 && share_a_run(a, b, static_cast<std::size_t>(max_shared) + 1));
}

bool is_whole(const Puzzle& puzzle, const Entry& entry) {
  return solution_of(puzzle, entry.cells).find('?') == std::string::npos;
}

class BruteForce {
 public:
  explicit BruteForce(const SmallCase& small) : small_(small), grid_(small.puzzle.grid) {
    for (const Entry& entry : small.puzzle.entries) {
      if (is_whole(small.puzzle, entry)) {
        placed_.push_back(solution_of(small.puzzle, entry.cells));
      } else {
        open_.push_back(entry.cells);
      }
    }
    place(0);
  }

  std::map<std::string, std::vector<int>> fills;

 private:
  void place(std::size_t index) {
    if (index == open_.size()) {
      fills[cells_of({.grid = grid_})] = scores_;
      return;
    }
    const Path& path = open_[index];
    std::string before;
    for (const Pos pos : path) before += grid_[pos].solution.empty() ? '.' : grid_[pos].solution[0];
    for (const auto& [word, score] : small_.words) {
      const auto fits = [](char wanted, char letter) { return wanted == '.' || wanted == letter; };
      if (score < small_.settings.min_score || !std::ranges::equal(before, word, fits)) continue;
      const auto repeats = [&, &word = word](const std::string& other) {
        return clash(word, other, small_.settings.max_shared);
      };
      if (std::ranges::any_of(placed_, repeats)) continue;
      for (std::size_t at = 0; at < path.size(); ++at) grid_[path[at]].solution = word[at];
      placed_.push_back(word);
      scores_.push_back(score);
      place(index + 1);
      placed_.pop_back();
      scores_.pop_back();
    }
    for (std::size_t at = 0; at < path.size(); ++at) {
      if (before[at] == '.') grid_[path[at]].solution.clear();
    }
  }

  const SmallCase& small_;
  Grid<Cell> grid_;
  std::vector<Path> open_;
  std::vector<std::string> placed_;
  std::vector<int> scores_;
};

}  // namespace

WordList list_of(std::string_view words, const Language& language) {
  return read_scored_text(replace_all(words, " ", "\n"), "list", Alphabet(language)).words;
}

WordList list_of(const Scores& words, const Language& language) {
  std::string text;
  for (const auto& [word, score] : words) text += word + ";" + std::to_string(score) + " ";
  return list_of(text, language);
}

const WordList& english_list() {
  static const WordList words = builtin_words(english());
  return words;
}

FillRequest english_request() { return {.words = &english_list(), .settings = {.min_score = 50}}; }

Puzzle sample_grid(std::string_view name) {
  const std::string text = read_file(project_path("bench/fill/grids/" + std::string(name) + ".txt"));
  const std::vector<std::string_view> rows = split_lines(text);
  return puzzle_from({rows.begin(), rows.end()});
}

std::vector<std::string> answers_of(const Puzzle& puzzle) {
  std::vector<std::string> answers;
  answers.reserve(puzzle.entries.size());
  for (const Entry& entry : puzzle.entries) answers.push_back(solution_of(puzzle, entry.cells));
  return answers;
}

std::string cells_of(const Puzzle& puzzle) {
  std::string text;
  for (const Cell& cell : puzzle.grid) {
    text += cell.kind != CellKind::Letter ? "#" : cell.solution.empty() ? "." : cell.solution;
  }
  return text;
}

std::string faults_of(const Puzzle& filled, const Puzzle& puzzle, const FillRequest& request) {
  for (const Pos pos : puzzle.grid.positions()) {
    const Cell &before = puzzle.grid[pos], &after = filled.grid[pos];
    if (before.kind != after.kind || (!before.solution.empty() && before.solution != after.solution)) {
      return "changed " + to_string(pos);
    }
  }
  const Alphabet alphabet(puzzle.language);
  const std::vector<std::string> answers = answers_of(filled);
  for (std::size_t index = 0; index < answers.size(); ++index) {
    if (is_whole(puzzle, puzzle.entries[index])) continue;
    const std::string& answer = answers[index];
    const std::optional<Word> word = request.words->find(alphabet.fold(answer).letters);
    if (!is_whole(filled, filled.entries[index]) || !word) return answer + " is no word";
    if (word->score < request.settings.min_score) return answer + " scores too little";
    for (std::size_t other = 0; other < answers.size(); ++other) {
      const int max_shared = is_ascii(answer) ? request.settings.max_shared : 0;
      if (other != index && clash(answer, answers[other], max_shared)) return answer + " repeats " + answers[other];
    }
  }
  return "";
}

SmallCase small_case(std::uint64_t seed) {
  Random random(seed);
  const std::vector<std::vector<std::string>> shapes = {
      {"...", "...", "..."},    {"#...", "....", "...#"},
      {"....", ".##.", "...."}, {"...#", "....", "....", "#..."},
      {"_.._", "....", "_.._"}, {".........", ".#######.", ".#######."}};
  SmallCase small{.puzzle = puzzle_from(random.pick(shapes))};
  Puzzle& puzzle = small.puzzle;
  const auto letter = [&] { return static_cast<char>('A' + random.below(4)); };
  for (Cell& cell : puzzle.grid) {
    if (cell.kind == CellKind::Letter && random.chance(0.08)) cell.solution = letter();
  }
  if (puzzle.grid.height() == 4 && random.chance(0.5)) {
    set_bar(puzzle.grid, {1, 1}, Side::Right);
    reconcile(puzzle);
  }
  for (const auto& [length, count] :
       {std::pair{2, 7}, {3, random.between(8, 24)}, {4, random.between(10, 40)}, {9, 8}}) {
    for (int made = 0; made < count; ++made) {
      std::string word;
      while (std::ssize(word) < length) word += letter();
      small.words[word] = 10 * random.between(2, 6);
    }
  }
  small.settings = {
      .min_score = random.chance(0.5) ? 20 : 30, .max_shared = random.chance(0.3) ? 2 : 0, .distinct_stems = false};
  return small;
}

std::map<std::string, std::vector<int>> brute_force(const SmallCase& small) { return BruteForce(small).fills; }

}  // namespace gridwright::testing
