#include "check/codeword_solver.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <numeric>

#include "base/interruption.hpp"

namespace gridwright {
namespace {

constexpr LetterSet only(LetterId letter) { return LetterSet{1} << letter; }

/// Adds the word's different letters to `kept`, if it repeats its letters just as the entry repeats its codes.
/// `firsts` has, for each cell, the first cell with the same code.
void keep_if_it_fits(WordView word, const std::vector<std::size_t>& firsts, Letters& kept) {
  LetterSet seen = 0;
  for (std::size_t at = 0; at < word.size(); ++at) {
    if (firsts[at] == at ? (seen & only(word[at])) != 0 : word[at] != word[firsts[at]]) return;
    seen |= only(word[at]);
  }
  for (std::size_t at = 0; at < word.size(); ++at) {
    if (firsts[at] == at) kept.push_back(word[at]);
  }
}

}  // namespace

/// Keeps each entry's words and each code's letters consistent, and branches on the entry with the fewest words.
class CodewordSolver::Search {
 public:
  Search(const CodewordSolver& solver, std::size_t max_solutions, std::int64_t max_steps)
      : solver_(solver), max_solutions_(max_solutions), max_steps_(max_steps) {}

  CodewordSolutions run(const CodeKey& starters) && {
    State state;
    state.letters.fill(~LetterSet{0});
    for (std::size_t code = 0; code < starters.size(); ++code) {
      if (starters[code]) state.letters[code] = only(*starters[code]);
    }
    for (std::size_t entry = 0; entry < solver_.codes_.size(); ++entry) {
      std::vector<std::uint32_t>& words =
          state.words.emplace_back(solver_.candidates_[entry].size() / solver_.codes_[entry].size());
      std::iota(words.begin(), words.end(), 0);
    }
    descend(std::move(state), ~std::uint64_t{0});
    return std::move(found_);
  }

 private:
  struct State {
    std::array<LetterSet, kMaxLetters> letters;     // that each code may stand for
    std::vector<std::vector<std::uint32_t>> words;  // that each entry may be
  };

  const LetterId* letters_of(std::size_t entry, std::uint32_t word) const {
    return solver_.candidates_[entry].data() + word * solver_.codes_[entry].size();
  }

  /// Returns the codes that lost letters.
  std::uint64_t narrow(State& state, std::size_t entry) {
    const std::vector<int>& codes = solver_.codes_[entry];
    std::array<LetterSet, kMaxLetters> allowed{}, supported{};
    for (std::size_t at = 0; at < codes.size(); ++at) allowed[at] = state.letters[codes[at]];
    found_.steps += std::ssize(state.words[entry]) + 1;
    std::erase_if(state.words[entry], [&](std::uint32_t word) {
      const LetterId* letters = letters_of(entry, word);
      for (std::size_t at = 0; at < codes.size(); ++at) {
        if ((allowed[at] & only(letters[at])) == 0) return true;
      }
      for (std::size_t at = 0; at < codes.size(); ++at) supported[at] |= only(letters[at]);
      return false;
    });
    std::uint64_t changed = 0;
    for (std::size_t at = 0; at < codes.size(); ++at) {
      if (supported[at] != allowed[at]) changed |= std::uint64_t{1} << codes[at];
      state.letters[codes[at]] = supported[at];
    }
    return changed;
  }

  /// Takes each settled code's letter from the others. Returns `changed` and the codes that lost letters.
  static std::uint64_t keep_different(State& state, std::uint64_t changed) {
    for (std::size_t code = 0; code < kMaxLetters; ++code) {
      const LetterSet letter = state.letters[code];
      if ((changed >> code & 1) == 0 || !std::has_single_bit(letter)) continue;
      for (std::size_t other = 0; other < kMaxLetters; ++other) {
        if (other == code || (state.letters[other] & letter) == 0) continue;
        state.letters[other] &= ~letter;
        changed |= std::uint64_t{1} << other;
        // One that this settles needs its own turn.
        if (other < code && std::has_single_bit(state.letters[other])) return keep_different(state, changed);
      }
    }
    return changed;
  }

  bool propagate(State& state, std::uint64_t changed) {
    while (changed != 0) {
      const std::uint64_t stale = keep_different(state, changed);
      changed = 0;
      for (std::size_t entry = 0; entry < state.words.size(); ++entry) {
        if (std::ranges::none_of(solver_.codes_[entry], [&](int code) { return (stale >> code & 1) != 0; })) continue;
        changed |= narrow(state, entry);
        if (state.words[entry].empty()) return false;
      }
    }
    return true;
  }

  void descend(State state, std::uint64_t changed) {
    if (!propagate(state, changed)) return;
    const auto open_words = [](const std::vector<std::uint32_t>& words) {
      return words.size() > 1 ? words.size() : SIZE_MAX;
    };
    const auto fewest = std::ranges::min_element(state.words, {}, open_words);
    if (fewest == state.words.end() || fewest->size() == 1) return keep(state);
    const auto entry = static_cast<std::size_t>(fewest - state.words.begin());
    const std::vector<int>& codes = solver_.codes_[entry];
    for (const std::uint32_t word : std::vector(std::move(*fewest))) {
      if (found_.keys.size() >= max_solutions_) return;
      if (found_.steps > max_steps_) {
        found_.complete = false;
        return;
      }
      interruption_point();
      State next = state;
      next.words[entry] = {word};
      std::uint64_t settled = 0;
      for (std::size_t at = 0; at < codes.size(); ++at) {
        next.letters[codes[at]] = only(letters_of(entry, word)[at]);
        settled |= std::uint64_t{1} << codes[at];
      }
      descend(std::move(next), settled);
    }
  }

  void keep(const State& state) {
    CodeKey& key = found_.keys.emplace_back(kMaxLetters);
    for (const std::vector<int>& codes : solver_.codes_) {
      for (const int code : codes) key[code] = static_cast<LetterId>(std::countr_zero(state.letters[code]));
    }
  }

  const CodewordSolver& solver_;
  std::size_t max_solutions_;
  std::int64_t max_steps_;
  CodewordSolutions found_;
};

CodewordSolver::CodewordSolver(CodewordEntries entries, const WordList& words,
                               const std::vector<Letters>& own_answers) {
  for (std::size_t entry = 0; entry < entries.size(); ++entry) {
    const std::vector<int>& cells = entries[entry];
    if (cells.empty()) continue;
    std::vector<int>& codes = codes_.emplace_back();
    std::vector<std::size_t> firsts;
    for (const int code : cells) {
      assert(code >= 0 && code < kMaxLetters);
      firsts.push_back(static_cast<std::size_t>(std::ranges::find(cells, code) - cells.begin()));
      if (firsts.back() + 1 == firsts.size()) codes.push_back(code);
    }
    Letters& kept = candidates_.emplace_back();
    const WordView own = entry < own_answers.size() ? own_answers[entry] : WordView();
    if (own.size() == cells.size()) keep_if_it_fits(own, firsts, kept);
    for (std::size_t index = 0; index < words.count(cells.size()); ++index) {
      const WordView word = words.letters(cells.size(), index);
      if (!std::ranges::equal(word, own)) keep_if_it_fits(word, firsts, kept);
    }
  }
}

CodewordSolutions CodewordSolver::solve(const CodeKey& starters, std::size_t max_solutions,
                                        std::int64_t max_steps) const {
  return Search(*this, max_solutions, max_steps).run(starters);
}

}  // namespace gridwright
