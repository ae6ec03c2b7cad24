#include <gmock/gmock.h>

#include <filesystem>
#include <set>

#include "base/strings.hpp"
#include "formats/registry.hpp"
#include "model/listed_clues.hpp"
#include "publish/book.hpp"
#include "publish/writers.hpp"
#include "support/files.hpp"
#include "support/pages.hpp"
#include "support/pdf.hpp"

namespace gridwright::testing {
namespace {

using namespace ::testing;
namespace fs = std::filesystem;

/// Those that can be read; the formats' own tests say which should be.
std::vector<layout::BookPuzzle> puzzles_in(const std::string& folder) {
  std::vector<layout::BookPuzzle> puzzles;
  for (const fs::path& path : std::set<fs::path>(fs::directory_iterator(folder), {})) {
    try {
      puzzles.push_back({path.filename(), load_puzzle(path).document});
    } catch (const Error&) {
      continue;
    }
  }
  return puzzles;
}

Strings clues_missing_from(const std::string& pdf, const Puzzle& puzzle) {
  // Only drawing order keeps the clues in cells apart, and only reading order turns right-to-left text round.
  const bool backwards = puzzle.language.direction == ReadingDirection::RightToLeft;
  const std::string text = squeezed(backwards ? join(pdf_pages(pdf), " ") : pdf_text(pdf));
  Strings missing;
  for (const ListedClues& list : listed_clues(puzzle, ClueIndex(puzzle), {.in_cells = true})) {
    for (const ListedClue& clue : list.clues) {
      if (text.find(squeezed(clue.text.plain())) == std::string::npos) missing.push_back(clue.text.plain());
    }
  }
  return missing;
}

void expect_sound_print(const std::string& folder) {
  const std::vector<layout::BookPuzzle> puzzles = puzzles_in(folder);
  ASSERT_THAT(puzzles, Not(IsEmpty()));
  for (const auto& [name, document, section] : puzzles) {
    SCOPED_TRACE(name);
    const std::string_view sheets = "print.sheets=puzzle,solution,answers,word-sizes,manuscript,worksheet";
    for (const layout::Page& page : pages_of(document, {sheets})) EXPECT_THAT(flaws_of(page), IsEmpty());
    const Written written = choose_writer("x.pdf").write(document);
    EXPECT_THAT(written.losses, Each(Field(&Diagnostic::message, Not(HasSubstr("missing glyph")))));
    EXPECT_THAT(fonts_not_embedded(written.bytes), IsEmpty());
    EXPECT_THAT(clues_missing_from(written.bytes, document.puzzle), IsEmpty());
  }
}

TEST(Examples, PrintSoundly) { expect_sound_print(project_path("examples")); }

class RealFiles : public TestWithParam<const char*> {};

TEST_P(RealFiles, PrintSoundly) {
  SKIP_WITHOUT_SHARED_DATA();
  expect_sound_print(shared_path("puzzles/") + GetParam());
}

INSTANTIATE_TEST_SUITE_P(Each, RealFiles,
                         Values("acrosslite-text", "cfp", "exolve", "ipuz", "jpz", "puz", "qxw", "xd"));

}  // namespace
}  // namespace gridwright::testing
