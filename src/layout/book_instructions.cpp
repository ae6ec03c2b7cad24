#include <set>

#include "base/language_data.hpp"
#include "base/strings.hpp"
#include "layout/book_parts.hpp"

namespace gridwright::layout {

std::string instructions_of(const Book& book, const Language& language) {
  if (book.settings.instructions) return *book.settings.instructions;
  std::set<std::string_view> kinds;
  for (const BookPuzzle& puzzle : book.puzzles) kinds.insert(kind_name(puzzle.document.puzzle));
  std::string text;
  for (const auto& [kind, how] : key_values(language_file(language.tag, "instructions.txt"))) {
    if (kinds.contains(kind)) text.append("# ").append(replace_all(how, " | ", "\n")).append("\n");
  }
  return text;
}

}  // namespace gridwright::layout
