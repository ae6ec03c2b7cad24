#include "formats/gw/lock.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/strings.hpp"
#include "formats/gw/check.hpp"
#include "formats/gw/gw.hpp"
#include "formats/gw/solver_copy.hpp"
#include "model/clue_filing.hpp"
#include "model/clue_index.hpp"
#include "model/numbering.hpp"

namespace gridwright {
namespace {

/// Finds answers in the texts that solvers can read and that setters tend to forget.
class SpoilerFinder {
 public:
  explicit SpoilerFinder(const Puzzle& puzzle) : alphabet_(puzzle.language) {
    // Shorter answers turn up in any text by chance.
    constexpr std::size_t kShortest = 4;
    const auto add = [&](const Path& cells) {
      if (cells.size() >= kShortest) answers_.insert(grid_form(solution_of(puzzle, cells, "\uFFFD"), alphabet_));
    };
    const ClueIndex index(puzzle);
    for (const Entry& entry : puzzle.entries) {
      add(entry.cells);
      if (const Clue* clue = index.clue_of(entry.id)) add(index.cells(*clue));
    }
  }

  void search(const std::string& text, const std::string& where, Diagnostics& warnings) const {
    constexpr std::size_t kMostWords = 8;
    const std::string spaced = collapse_space(text);
    std::vector<std::string> words;
    for (const std::string_view word : split(spaced, ' ')) words.push_back(grid_form(word, alphabet_));
    for (std::size_t first = 0; first < words.size(); ++first) {
      std::string phrase;
      for (std::size_t i = first; i < std::min(words.size(), first + kMostWords); ++i) {
        if (!answers_.contains(phrase += words[i])) continue;
        return warnings.push_back({{}, fmt::format("solvers can read the answer {} in {}", phrase, where)});
      }
    }
  }

 private:
  Alphabet alphabet_;
  std::set<std::string> answers_;
};

void warn_of_spoilers(const Puzzle& original, const Document& locked, Diagnostics& warnings) {
  const SpoilerFinder finder(original);
  const Puzzle& copy = locked.puzzle;
  const PrintSettings& print = locked.settings.print;
  const std::string heads[] = {print.header, print.footer, print.later_header.value_or(""),
                               print.later_footer.value_or("")};
  finder.search(replace_all(join(heads, "|"), "|", " "), "a printed header or footer", warnings);
  finder.search(copy.metadata.title, "the title", warnings);
  finder.search(copy.metadata.instructions.plain(), "the instructions", warnings);
  finder.search(copy.metadata.notes.plain(), "the notes", warnings);
  const ClueIndex index(copy), with_answers(original);
  const Alphabet alphabet(original.language);
  for (const ClueList& list : copy.clue_lists) {
    for (const Clue& clue : list.clues) {
      // A placeholder, left from before the clues were written.
      const std::string text = grid_form(clue.text.plain(), alphabet);
      if (!text.empty() && text == grid_form(with_answers.answer(*with_answers.clue(clue.id)), alphabet)) {
        warnings.push_back({{}, fmt::format("clue {} is its own answer, {}", index.label(clue), text)});
      }
      if (!clue.hint.empty()) finder.search(clue.hint.plain(), "the hint to clue " + index.label(clue), warnings);
    }
  }
}

/// Whether a solver could read the letters off their numbers, as when A is 1 and B is 2.
bool has_obvious_codes(const Puzzle& original, const Puzzle& copy) {
  if (original.numbering.scheme != NumberingScheme::Coded) return false;
  const std::vector<std::string>& letters = copy.language.letters;
  const Grid<std::string> labels = cell_labels(original);
  for (const Pos pos : original.grid.positions()) {
    const auto letter = std::ranges::find(letters, original.grid[pos].solution);
    if (letter != letters.end() && labels[pos] != std::to_string(letter - letters.begin() + 1)) return false;
  }
  return true;
}

}  // namespace

void check_lockable(const Document& original) {
  if (is_distributable(original)) throw Error("this puzzle is locked already");
}

void check_unlockable(const Document& locked) {
  if (!is_distributable(locked)) throw Error("this is not a puzzle that Gridwright has locked");
  gw::check_vault(locked.seal->vault);
}

Locked lock_document(const Document& original, std::string_view password, const LockOptions& options) {
  check_lockable(original);
  if (password.empty()) throw Error("the password is empty");
  Written saved = gw::write_document(original);
  // Better to fail now than when the setter comes back for the answers.
  gw::read_document(saved.bytes);

  Seal seal = make_checks(original.puzzle, options.checking);
  Diagnostics warnings = std::move(saved.losses);
  if (seal.checking != options.checking) {
    warnings.push_back({{}, "solvers will not be able to check anything, because the puzzle lacks answers"});
  }
  seal.answer_list = options.answer_list;
  seal.vault = gw::encrypt(saved.bytes, password, options.cost);
  Document copy = gw::solver_copy(original, std::move(seal));

  if (!options.answer_list && !std::holds_alternative<WordSearch>(original.puzzle.rules)) {
    warn_of_spoilers(original.puzzle, copy, warnings);
  }
  if (has_obvious_codes(original.puzzle, copy.puzzle)) {
    warnings.push_back({{}, "the code numbers follow the alphabet, which gives every letter away; set codes"});
  }
  return {std::move(copy), std::move(warnings)};
}

Document unlock_document(const Document& locked, std::string_view password) {
  check_unlockable(locked);
  Document original = gw::read_document(gw::decrypt(locked.seal->vault, password)).document;
  original.home = locked.home;
  return original;
}

}  // namespace gridwright
