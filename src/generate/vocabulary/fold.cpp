#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/limits.hpp"
#include "base/strings.hpp"
#include "generate/vocabulary/vocabulary.hpp"
#include "model/clue_filing.hpp"

namespace gridwright {
namespace {

/// So that H2O and Apollo 11 can be answers.
void admit_digits(Language& language, const std::vector<WrittenWord>& words) {
  std::set<std::string> digits;
  for (const WrittenWord& word : words) {
    for (const char c : word.clue.answer) {
      if (is_digit(c)) digits.emplace(1, c);
    }
  }
  const Alphabet alphabet(language);
  std::erase_if(digits, [&](const std::string& digit) { return alphabet.fold(digit).outsider.empty(); });
  if (alphabet.size() + std::ssize(digits) > kMaxLetters) return;
  language.letters.insert(language.letters.end(), digits.begin(), digits.end());
}

std::string why_unusable(const Folded& folded, const Alphabet& alphabet) {
  if (!folded.outsider.empty())
    return fmt::format("\"{}\" is not in the {} alphabet", folded.outsider, alphabet.name());
  if (folded.letters.size() < 2) return "an answer needs at least two letters";
  if (folded.letters.size() > kMaxWordLength) return fmt::format("it is over the limit of {} letters", kMaxWordLength);
  return {};
}

}  // namespace

std::vector<WrittenWord> words_of_puzzle(const Puzzle& puzzle) {
  std::vector<WrittenWord> words;
  for (const ClueList& list : puzzle.clue_lists) {
    for (Clue clue : list.clues) {
      clue.answer = known_answer(puzzle, clue);
      if (clue.answer.empty() || clue.link) continue;
      clue.entries.clear();
      clue.label.reset();
      words.push_back({std::move(clue)});
    }
  }
  return words;
}

const Language& language_by_script(const std::vector<WrittenWord>& words) {
  const Language* best = &english();
  std::ptrdiff_t most = 0;
  for (const Language& language : language_presets()) {
    const Alphabet alphabet(language);
    const auto spelled = std::ranges::count_if(words, [&](const WrittenWord& word) {
      return std::ranges::all_of(alphabet.fold(word.clue.answer).outsider, is_digit);
    });
    if (spelled > most) std::tie(best, most) = std::pair(&language, spelled);
    if (most == std::ssize(words)) break;
  }
  return *best;
}

Vocabulary fold_vocabulary(const std::vector<WrittenWord>& words, Language language, const std::string& name) {
  admit_digits(language, words);
  const Alphabet alphabet(language);
  Vocabulary vocabulary{std::move(language)};
  std::map<Letters, std::size_t> seen;
  for (const WrittenWord& word : words) {
    Folded folded = alphabet.fold(word.clue.answer);
    if (std::string reason = why_unusable(folded, alphabet); !reason.empty()) {
      vocabulary.left_out.push_back({word.clue.answer, word.line, std::move(reason)});
    } else if (const auto [first, is_new] = seen.emplace(folded.letters, vocabulary.words.size()); is_new) {
      vocabulary.words.push_back({word, std::move(folded.letters)});
    } else {
      Clue& kept = vocabulary.words[first->second].clue;
      const int line = vocabulary.words[first->second].line;
      if (kept.text.empty()) kept.text = word.clue.text;
      vocabulary.warnings.push_back({{name, word.line},
                                     fmt::format("\"{}\" repeats \"{}\"{}, and is used once", word.clue.answer,
                                                 kept.answer, line > 0 ? fmt::format(" on line {}", line) : "")});
    }
  }
  if (!vocabulary.words.empty()) return vocabulary;
  if (vocabulary.left_out.empty()) throw Error({name}, "there are no words in it");
  const LeftOut& first = vocabulary.left_out.front();
  throw Error({name, first.line}, fmt::format("no word can be used; \"{}\" can't, as {}", first.word, first.reason));
}

}  // namespace gridwright
