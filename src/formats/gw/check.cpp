#include "formats/gw/check.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "base/strings.hpp"
#include "formats/gw/crypto.hpp"
#include "model/clue_filing.hpp"
#include "model/clue_index.hpp"
#include "model/kinds.hpp"

namespace gridwright {
namespace {

bool is_word_search(const Puzzle& puzzle) { return traits(puzzle.rules).finds_words; }

bool needs_letter(const Puzzle& puzzle, Pos pos) {
  if (!is_letter(puzzle.grid, pos)) return false;
  const Cell& cell = puzzle.grid[pos];
  return !cell.solution.empty() || !cell.style.hide_if_empty.value_or(puzzle.theme.hide_if_empty);
}

/// A filling of the grid, the setter's or the solver's, as the lines that digests are made of.
class Filling {
 public:
  explicit Filling(const Puzzle& puzzle, const Grid<Guess>* guesses = nullptr)
      : puzzle_(puzzle),
        guesses_(guesses),
        alphabet_(puzzle.language),
        finds_blocks_(guesses && traits(puzzle.rules).hides_pattern) {}

  std::string lines(const auto& cells) const {
    std::string text;
    for (const Pos pos : cells) text += line_for(pos) + "\n";
    return text;
  }

  /// Whether the other filling has one of this one's answers in every cell.
  bool accepts(const Filling& other, const auto& cells) const {
    for (const Pos pos : cells) {
      if (std::ranges::count(answers_at(pos), other.line_for(pos)) == 0) return false;
    }
    return true;
  }

  /// The lines of each right way to fill the cells. Of very many ways, only those that choose alike in every cell.
  std::vector<std::string> all_lines(const auto& cells) const {
    constexpr std::size_t kMostWays = 1024;
    std::vector<std::vector<std::string>> names;
    std::size_t ways = 1, most = 1;
    for (const Pos pos : cells) {
      const std::size_t answers = names.emplace_back(answers_at(pos)).size();
      ways = std::min(ways * answers, kMostWays + 1);
      most = std::max(most, answers);
    }
    std::vector<std::string> all(ways > kMostWays ? most : ways);
    for (std::size_t way = 0; way < all.size(); ++way) {
      for (std::size_t rest = way; const std::vector<std::string>& answers : names) {
        all[way].append(answers[rest % answers.size()]) += '\n';
        if (ways <= kMostWays) rest /= answers.size();
      }
    }
    return all;
  }

  bool is_complete(const auto& cells) const {
    for (const Pos pos : cells) {
      if (needs_letter(puzzle_, pos) && text_at(pos).empty()) return false;
    }
    return true;
  }

 private:
  std::string text_at(Pos pos) const {
    if (!puzzle_.grid.contains(pos) || !(finds_blocks_ || needs_letter(puzzle_, pos))) return {};
    if (!guesses_ || puzzle_.grid[pos].given) return puzzle_.grid[pos].solution;
    return guesses_->contains(pos) ? (*guesses_)[pos].text : "";
  }

  std::vector<std::string> answers_at(Pos pos) const {
    std::vector<std::string> answers{line_for(pos)};
    if (!is_letter(puzzle_.grid, pos)) return answers;
    for (const std::string& other : puzzle_.grid[pos].alternatives) answers.push_back(plain(other));
    return answers;
  }

  std::string line_for(Pos pos) const { return plain(text_at(pos)); }

  std::string plain(const std::string& text) const {
    const std::string letters = grid_form(text, alphabet_);
    return letters.empty() && !(finds_blocks_ && text == "#") ? text : letters;
  }

  const Puzzle& puzzle_;
  const Grid<Guess>* guesses_;
  Alphabet alphabet_;
  bool finds_blocks_;
};

/// The same from either end.
std::string path_line(Path cells) {
  if (!cells.empty() && cells.back() < cells.front()) std::ranges::reverse(cells);
  std::vector<std::string> names;
  for (const Pos pos : cells) names.push_back(fmt::format("{},{}", pos.row, pos.col));
  return join(names, " ") + "\n";
}

/// A hidden path with no clue, such as the message in the letters left over, is not one of the words to find.
std::vector<const Entry*> listed_words(const Puzzle& puzzle) {
  const ClueIndex index(puzzle);
  std::vector<const Entry*> words;
  for (const Entry& entry : puzzle.entries) {
    if (!entry.hidden || index.clue_of(entry.id)) words.push_back(&entry);
  }
  return words;
}

std::string path_lines(const Puzzle& puzzle, const std::function<bool(EntryId)>& counts) {
  std::vector<std::string> lines;
  for (const Entry* word : listed_words(puzzle)) {
    if (counts(word->id)) lines.push_back(path_line(word->cells));
  }
  std::ranges::sort(lines);
  lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
  return join(lines, "");
}

std::string digest(const Seal& seal, std::string_view subject, const std::string& lines) {
  return gw::sha256(fmt::format("{}\n{}\n{}", seal.check_salt, subject, lines));
}

/// One for each right filling, parted by spaces.
std::string digests(const Seal& seal, std::string_view subject, std::vector<std::string> fillings) {
  for (std::string& lines : fillings) lines = digest(seal, subject, lines);
  std::ranges::sort(fillings);
  return join(fillings, " ");
}

std::string entry_subject(EntryId id) { return fmt::format("entry {}", static_cast<int>(id)); }

bool is_found(const Document& document, EntryId id) { return std::ranges::count(document.progress.found, id) > 0; }

Verdict check_word_search(const Document& document) {
  const Puzzle& puzzle = document.puzzle;
  const std::string found = path_lines(puzzle, [&](EntryId id) { return is_found(document, id); });
  if (!document.seal && puzzle.entries.empty()) return Verdict::Unknown;
  if (!document.seal)
    return found == path_lines(puzzle, [](EntryId) { return true; }) ? Verdict::Right : Verdict::Unfinished;
  if (digest(*document.seal, "grid", found) == document.seal->grid_digest) return Verdict::Right;
  std::size_t listed = 0;
  for (const ClueList& list : puzzle.clue_lists) listed += list.clues.size();
  return document.progress.found.size() < listed ? Verdict::Unfinished : Verdict::Wrong;
}

Verdict check_found_word(const Document& document, const Entry& entry) {
  if (!is_found(document, entry.id)) return Verdict::Unfinished;
  if (!document.seal) return Verdict::Right;
  const std::string wanted = digest(*document.seal, "word", path_line(entry.cells));
  const auto matches = [&](const auto& pair) { return pair.second == wanted; };
  return std::ranges::any_of(document.seal->entry_digests, matches) ? Verdict::Right : Verdict::Wrong;
}

Verdict check_cells(const Document& document, const auto& cells, std::string_view subject, const std::string& sealed) {
  const Filling answers(document.puzzle), tried(document.puzzle, &document.progress.guesses);
  if (document.seal ? sealed.empty() : !answers.is_complete(cells)) return Verdict::Unknown;
  if (document.seal ? sealed.find(digest(*document.seal, subject, tried.lines(cells))) != std::string::npos
                    : answers.accepts(tried, cells)) {
    return Verdict::Right;
  }
  return tried.is_complete(cells) ? Verdict::Wrong : Verdict::Unfinished;
}

}  // namespace

Verdict check_grid(const Document& document) {
  if (document.seal && document.seal->checking == Checking::None) return Verdict::Unknown;
  if (is_word_search(document.puzzle)) return check_word_search(document);
  return check_cells(document, document.puzzle.grid.positions(), "grid",
                     document.seal ? document.seal->grid_digest : "");
}

Verdict check_entry(const Document& document, EntryId id) {
  const Entry* entry = find_entry(document.puzzle, id);
  const std::optional<Seal>& seal = document.seal;
  if (!entry || (seal && seal->checking != Checking::Entry)) return Verdict::Unknown;
  if (is_word_search(document.puzzle)) return check_found_word(document, *entry);
  return check_cells(document, entry->cells, entry_subject(id),
                     seal && seal->entry_digests.contains(id) ? seal->entry_digests.at(id) : "");
}

Seal make_checks(const Puzzle& puzzle, Checking checking) {
  const Filling answers(puzzle);
  const bool by_paths = is_word_search(puzzle);
  if (checking == Checking::None ||
      (by_paths ? puzzle.entries.empty() : !answers.is_complete(puzzle.grid.positions()))) {
    return {};
  }
  Seal seal{.checking = checking, .check_salt = gw::random_salt()};
  seal.grid_digest = by_paths ? digest(seal, "grid", path_lines(puzzle, [](EntryId) { return true; }))
                              : digests(seal, "grid", answers.all_lines(puzzle.grid.positions()));
  if (checking != Checking::Entry) return seal;
  if (by_paths) {
    for (const Entry* word : listed_words(puzzle)) {
      seal.entry_digests[word->id] = digest(seal, "word", path_line(word->cells));
    }
    return seal;
  }
  for (const Entry& entry : puzzle.entries) {
    seal.entry_digests[entry.id] = digests(seal, entry_subject(entry.id), answers.all_lines(entry.cells));
  }
  return seal;
}

}  // namespace gridwright
