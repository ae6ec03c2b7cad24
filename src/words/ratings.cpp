#include "words/ratings.hpp"

#include <algorithm>
#include <set>

#include "base/codes.hpp"
#include "base/language_data.hpp"
#include "words/builtin.hpp"
#include "words/text_words.hpp"

namespace gridwright {
namespace {

/// In unfit.gwl, a word's score says how it is used: a fragment only stays out of filler, a word is rated, and a root
/// rates every word that holds it.
constexpr int kFragment = 0, kWordAndFragment = 2, kRoot = 3;

const ListFile* unfit_list(const Language& language) { return compiled_list(language.tag, "unfit.gwl"); }

template <typename Test>
bool any_style(const ListFile& list, const Test& test) {
  for (std::size_t length = 1; length <= kMaxWordLength; ++length) {
    const WordGroup& group = list.group(length);
    for (std::size_t style = 0; style < group.style_count(); ++style) {
      if (test(group.style_marks(style))) return true;
    }
  }
  return false;
}

/// Every word has a rating in a list file, so one that was only imported shows by having nothing but the default.
bool rates_nothing(const ListFile& list) {
  return list.info().bases.empty() && list.info().level != kOffensiveRating &&
         !any_style(list, [](const WordMarks& marks) { return marks.rating != kGeneralRating; });
}

void add_screened(const ListFile& list, int least_rating, const Alphabet& alphabet, WordList& words) {
  constexpr std::size_t kShortest = 3;
  const LetterMap map(list.alphabet(), alphabet);
  Letters letters;
  for (std::size_t length = 2; length <= kMaxWordLength; ++length) {
    const WordGroup& group = list.group(length);
    for (std::size_t index = 0; index < group.size(); ++index) {
      if (const WordMarks marks = group.marks(index); marks.rating < least_rating && marks.score != kWordAndFragment)
        continue;
      if (map.translate(group.letters(index), letters) && letters.size() >= kShortest) words.add(letters, 0);
      if (map.keeps_ids()) continue;
      // Where accents are kept, a word can be read with them as well as without.
      const Folded folded = alphabet.fold(list.spelling(length, index));
      if (folded.outsider.empty() && folded.letters.size() >= kShortest && folded.letters.size() <= kMaxWordLength)
        words.add(folded.letters, 0);
    }
  }
}

}  // namespace

Rater::Rater(const Language& language) : unfit_(unfit_list(language)) {
  constexpr std::size_t kLongestRoot = 8;
  for (std::size_t length = 1; unfit_ && length <= kLongestRoot; ++length) {
    const WordGroup& group = unfit_->group(length);
    for (std::size_t index = 0; index < group.size(); ++index) {
      if (group.marks(index).score == kRoot)
        roots_.emplace_back(group.letters(index).begin(), group.letters(index).end());
    }
  }
}

int Rater::unfitness(WordView letters) const {
  if (!unfit_) return kChildrenRating;
  const WordGroup& group = unfit_->group(letters.size());
  if (const std::optional<std::size_t> index = group.find(letters); index && group.marks(*index).score != kFragment)
    return group.marks(*index).rating;
  const auto is_inside = [&](const Letters& root) { return !std::ranges::search(letters, root).empty(); };
  return std::ranges::any_of(roots_, is_inside) ? kOffensiveRating : kChildrenRating;
}

int Rater::unfitness(std::string_view answer) const {
  if (!unfit_) return kChildrenRating;
  Letters letters;
  for (const char byte : answer) {
    const std::uint8_t letter = unfit_->alphabet().byte_table()[static_cast<unsigned char>(byte)];
    if (letter == Alphabet::kNeedsFold) {
      const Folded folded = unfit_->alphabet().fold(answer);
      return folded.outsider.empty() ? unfitness(folded.letters) : kChildrenRating;
    }
    if (letter != Alphabet::kNoCell) letters.push_back(letter);
  }
  return unfitness(letters);
}

int Rater::rate_text(std::string_view text) const {
  int worst = kChildrenRating;
  for (const std::string_view word : words_of(text, Joiners::Split)) worst = std::max(worst, unfitness(word));
  return worst;
}

LayerRatings::LayerRatings(const ListFile& layer)
    : builtin_(compiled_list(layer.info().language.tag, "list.gwl")),
      rater_(layer.info().language),
      to_ours_(layer.alphabet(),
               unfit_list(layer.info().language) ? unfit_list(layer.info().language)->alphabet() : layer.alphabet()),
      is_ours_(layer.is_embedded()),
      rates_nothing_(!is_ours_ && rates_nothing(layer)) {}

int LayerRatings::rate(WordView letters, int rating) {
  if (!may_change(rating) || !to_ours_.translate(letters, translated_)) return rating;
  // Where we have a list, a word that it lacks has been passed for children by no one.
  int ours = std::max(rater_.unfitness(translated_), builtin_ ? kGeneralRating : kChildrenRating);
  if (builtin_) {
    const WordGroup& group = builtin_->group(translated_.size());
    if (const std::optional<std::size_t> index = group.find(translated_)) ours = group.marks(*index).rating;
  }
  return rates_nothing_ ? ours : std::max(ours, rating);
}

Screen screen_for(const Language& language) {
  const Alphabet alphabet(language);
  WordList words;
  if (const ListFile* own = unfit_list(language)) add_screened(*own, kChildrenRating, alphabet, words);
  const bool has_own = words.size() > 0;
  if (const ListFile* worst = is_english(language) ? nullptr : unfit_list(english()))
    add_screened(*worst, kAdultRating, alphabet, words);
  words.drop_repeats();
  return {std::move(words), has_own};
}

std::string no_screen_message(const Language& language) {
  return "there is no list of offensive words for the " + language.name +
         " alphabet, so read the filler before you print it";
}

Diagnostics name_offensive(std::span<const std::string> answers, const Language& language) {
  const Rater rater(language);
  Diagnostics warnings;
  for (const std::string& answer : std::set(answers.begin(), answers.end())) {
    if (rater.unfitness(answer) == kOffensiveRating)
      warnings.push_back({{}, "the fill has " + answer + ", which we rate offensive", Code::Offensive, "level"});
  }
  return warnings;
}

}  // namespace gridwright
