#include <set>

#include "layout/book_parts.hpp"

namespace gridwright::layout {
namespace {

struct HowTo {
  std::string_view kind, text;
};

constexpr HowTo kHowTos[] = {
    {"crossword",
     "# Crosswords\nAnswer each clue and write the answer in the grid, one letter to a square, starting at the square "
     "with the clue’s number. Where two answers cross they share a letter. Any numbers in brackets after a clue are "
     "the "
     "lengths of the answer’s words."},
    {"diagramless",
     "# Diagramless crosswords\nThese grids show no black squares and no numbers. Work out where they go from the "
     "clues’ "
     "numbers and the lengths of your answers, and mark them in as you solve."},
    {"arrowword",
     "# Arrowwords\nThe clues are inside the grid. Write each answer in the direction of its arrow, one letter to a "
     "square. Where a square holds two clues, each has its own arrow."},
    {"acrostic",
     "# Acrostics\nAnswer the clues, then copy each letter to the square with the same number. The finished grid "
     "spells "
     "out a passage, and words that you can guess in it will give you letters of other answers."},
    {"coded",
     "# Codewords\nEach number stands for the same letter all through a grid. Start from any letters that are given, "
     "and note each one that you find in the key under the grid, until every entry is a word."},
    {"wordsearch",
     "# Word searches\nFind each listed word in the grid and draw a ring round it. Words may run across, down or "
     "diagonally, forwards or backwards, and may share letters. Spaces and hyphens are left out."},
    {"sudoku",
     "# Sudoku\nFill the empty squares so that no symbol appears twice in any row, any column or any box with a heavy "
     "outline."},
};

}  // namespace

std::string instructions_of(const Book& book, const Language& language) {
  if (book.settings.instructions) return *book.settings.instructions;
  if (language.tag != "en" && !language.tag.starts_with("en-")) return {};
  std::set<std::string_view> kinds;
  for (const BookPuzzle& puzzle : book.puzzles) kinds.insert(kind_name(puzzle.document.puzzle));
  std::string text;
  for (const HowTo& how : kHowTos) {
    if (kinds.contains(how.kind)) text.append(how.text).append("\n");
  }
  return text;
}

}  // namespace gridwright::layout
