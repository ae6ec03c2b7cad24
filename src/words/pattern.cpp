#include "words/pattern.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#if defined(__SSE2__)
#include <emmintrin.h>
#endif

#include "base/alphabet_limits.hpp"
#include "base/error.hpp"
#include "base/strings.hpp"
#include "words/text_words.hpp"

namespace gridwright {
namespace {

constexpr LetterSet only(LetterId letter) { return LetterSet{1} << letter; }

LetterSet vowels_of(const Alphabet& alphabet) {
  static constexpr std::string_view kVowels[] = {"a", "e", "i", "o", "u", "ı", "æ", "ø", "ij", "α", "ε", "η", "ι",
                                                 "ο", "υ", "ω", "а", "е", "и", "о", "у", "ы",  "э", "ю", "я", "і"};
  LetterSet vowels = 0;
  for (int id = 0; id < alphabet.size(); ++id) {
    const std::string& letter = alphabet.letter(static_cast<LetterId>(id));
    if (letter != "Й" && std::ranges::count(kVowels, search_form(letter)) > 0)
      vowels |= only(static_cast<LetterId>(id));
  }
  return vowels;
}

/// One set for each cell; an empty one for a character from outside the alphabet.
std::vector<LetterSet> sets_of(std::string_view text, const Alphabet& alphabet) {
  std::vector<LetterSet> sets;
  for (const std::string& cell : alphabet.cells(text)) {
    const Folded folded = alphabet.fold(cell);
    sets.push_back(folded.letters.size() == 1 && folded.outsider.empty() ? only(folded.letters[0]) : 0);
  }
  return sets;
}

LetterSet parse_class(std::string_view text, const Alphabet& alphabet) {
  const bool negated = text.starts_with('^') || text.starts_with('!');
  LetterSet letters = 0, before_dash = 0;
  for (const std::string_view piece : split(text.substr(negated), '-')) {
    const std::vector<LetterSet> sets = sets_of(piece, alphabet);
    if (!sets.empty() && before_dash != 0 && sets.front() > before_dash) letters |= sets.front() - before_dash;
    for (const LetterSet set : sets) letters |= set;
    before_dash = sets.empty() ? 0 : sets.back();
  }
  return negated ? alphabet.all() & ~letters : letters;
}

}  // namespace

Pattern::Pattern(std::string_view text, const Alphabet& alphabet) : runs_(1) {
  require_letter_sets(alphabet);
  for (std::string_view rest = text; !rest.empty();) {
    std::size_t taken = 1;
    Run& run = runs_.back();
    if (rest[0] == '*') {
      if (!run.empty() || runs_.size() == 1) runs_.emplace_back();
    } else if (rest[0] == '?' || rest[0] == '.' || rest[0] == '_') {
      run.push_back(alphabet.all());
    } else if (rest[0] == '@' || rest[0] == '#') {
      run.push_back(rest[0] == '@' ? vowels_of(alphabet) : alphabet.all() & ~vowels_of(alphabet));
    } else if (rest[0] == '[') {
      taken = rest.find(']') + 1;
      if (taken == 0) throw Error(fmt::format("the pattern \"{}\" has a [ with no ]", text));
      run.push_back(parse_class(rest.substr(1, taken - 2), alphabet));
    } else {
      taken = std::min(rest.find_first_of("*?._@#["), rest.size());
      for (const LetterSet set : sets_of(rest.substr(0, taken), alphabet)) run.push_back(set);
    }
    rest.remove_prefix(taken);
  }
  for (const Run& run : runs_) shortest_ += run.size();
  for (const LetterSet set : runs_.front()) {
    if (!std::has_single_bit(set)) break;
    prefix_.push_back(static_cast<LetterId>(std::countr_zero(set)));
  }
  if (shortest_ > kMaxWordLength) return;
  std::uint64_t place = 1;
  for (std::size_t run = 1; run + 1 < runs_.size(); ++run) {
    for (const LetterSet set : runs_[run]) {
      for (int letter = 0; letter < kMaxLetters; ++letter) middle_fits_[letter] |= (set >> letter & 1) * place;
      if (std::has_single_bit(set)) needed_.push_back(static_cast<LetterId>(std::countr_zero(set)));
      middle_end_ = place;
      place <<= 1;
    }
    run_ends_ |= middle_end_;
  }
}

std::size_t Pattern::find(WordView words, std::size_t length, std::size_t index) const {
  std::size_t at = index * length;
#if defined(__SSE2__)
  // Seeing at a glance that a word lacks a needed letter makes *A*E*I* about twice as fast.
  constexpr std::size_t kGlance = 16;
  for (; !needed_.empty() && length <= kGlance && at + kGlance <= words.size(); at += length, ++index) {
    const __m128i letters = _mm_loadu_si128(reinterpret_cast<const __m128i*>(words.data() + at));
    bool has_all = true;
    for (const LetterId letter : needed_) {
      const int places = _mm_movemask_epi8(_mm_cmpeq_epi8(letters, _mm_set1_epi32(letter * 0x01010101)));
      has_all &= (places & ((1 << length) - 1)) != 0;
    }
    if (has_all && matches(words.subspan(at, length))) return index;
  }
#endif
  for (; at < words.size() && !matches(words.subspan(at, length)); at += length) ++index;
  return index;
}

// Shift-and (Baeza-Yates and Gonnet 1992). A run that has been matched stays matched, which is what its star means.
bool Pattern::matches_middle(WordView word) const {
  std::uint64_t reached = 0;
  for (std::size_t at = runs_.front().size(); at + runs_.back().size() < word.size(); ++at) {
    reached = ((reached << 1 | 1) & middle_fits_[word[at] % kMaxLetters]) | (reached & run_ends_);
  }
  return (reached & middle_end_) != 0;
}

std::string anywhere_unless_wild(std::string_view text) {
  return text.find_first_of("?._*@#[") == std::string_view::npos ? "*" + std::string(text) + "*" : std::string(text);
}

}  // namespace gridwright
