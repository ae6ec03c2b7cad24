#include "generate/design/pattern.hpp"

#include "model/reconcile.hpp"

namespace gridwright::design {

std::vector<Run> Pattern::entries() const {
  std::vector<Run> runs;
  for (int axis = 0; axis < 2; ++axis) {
    for (int index = 0; index < line_count(axis); ++index) {
      for_each_run(axis, index, [&](Run run) {
        if (run.length > 1) runs.push_back(run);
      });
    }
  }
  return runs;
}

Letters Pattern::spelled(const Run& run, const Letters& from) const {
  Letters word;
  for (int i = 0; i < run.length; ++i) {
    if (const LetterId letter = from[run.cell(i)]; is_rebus(letter)) {
      word.insert(word.end(), rebuses[letter - kFirstRebus].begin(), rebuses[letter - kFirstRebus].end());
    } else {
      word.push_back(letter);
    }
  }
  return word;
}

bool Pattern::fix(int cell, Mark mark, bool present) {
  if ((fixed[cell] & mark) != 0) return ((marks[cell] & mark) != 0) == present;
  fixed[cell] |= mark;
  marks[cell] = present ? marks[cell] | mark : marks[cell] & ~mark;
  return true;
}

Puzzle to_puzzle(const Pattern& pattern, const Language& language) {
  const Alphabet alphabet(language);
  Puzzle puzzle{.language = language, .grid = {pattern.width, pattern.height}};
  for (const Pos pos : puzzle.grid.positions()) {
    const int at = pattern.cell(pos);
    Cell& cell = puzzle.grid[pos];
    if (pattern.is_block(at)) cell.kind = CellKind::Block;
    if (pattern.letters[at] != Pattern::kNoLetter)
      cell.solution = alphabet.spell(pattern.spelled({at, 1, 1}, pattern.letters));
    cell.bars.left = (pattern.marks[at] & Pattern::BarAcross) != 0;
    cell.bars.top = (pattern.marks[at] & Pattern::BarDown) != 0;
  }
  reconcile(puzzle);
  return puzzle;
}

}  // namespace gridwright::design
