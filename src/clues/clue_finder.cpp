#include "clues/clue_finder.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "base/interruption.hpp"
#include "base/language_data.hpp"
#include "base/random.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "clues/clue_text.hpp"
#include "model/clue_filing.hpp"
#include "model/markup.hpp"
#include "words/builtin.hpp"
#include "words/drafts.hpp"

namespace gridwright {
namespace {

/// The place among the wanted categories of the first that the clue has; their number if it has none.
std::size_t category_rank(const PoolClue& clue, const std::vector<std::string>& wanted) {
  const auto has = [&](const std::string& name) {
    return std::ranges::count(clue.categories, ascii_lower(name),
                              [](const std::string& own) { return ascii_lower(own); }) > 0;
  };
  return static_cast<std::size_t>(std::ranges::find_if(wanted, has) - wanted.begin());
}

/// The words for which `has` holds, given their letters in the alphabet `to`.
template <typename Has>
WordList words_that(const WordList& words, const Alphabet& from, const Alphabet& to, const Has& has) {
  const LetterMap map(from, to);
  Letters translated;
  WordList kept;
  kept.source = words.source;
  for (std::size_t length = 1; length <= kMaxWordLength; ++length) {
    interruption_point();
    for (std::size_t index = 0; index < words.count(length); ++index) {
      const Word word = words.word(length, index);
      if (!map.translate(word.letters, translated)) translated.clear();
      if (has(word.letters, translated)) kept.add(word.letters, word.score, word.spelling);
    }
  }
  return kept;
}

}  // namespace

const WordNet& shared_wordnet() {
  static const WordNet wordnet;
  return wordnet;
}

ClueFinder::ClueFinder(const Language& language, ClueCriteria criteria, std::vector<Pool> pools)
    : language_(language),
      alphabet_(language),
      rater_(language),
      criteria_(std::move(criteria)),
      pools_(std::move(pools)) {}

bool ClueFinder::fits(std::string_view markup) const {
  return criteria_.max_length == 0 || std::cmp_less_equal(character_count(plain_text(markup)), criteria_.max_length);
}

std::vector<FoundClue> ClueFinder::from_pools(std::string_view answer, std::uint64_t seed) const {
  std::vector<FoundClue> found;
  for (std::size_t pool = 0; pool < pools_.size(); ++pool) {
    for (PoolClue& clue : pools_[pool].find({.answer = std::string(answer)})) {
      const bool wanted =
          criteria_.categories.empty() || category_rank(clue, criteria_.categories) < criteria_.categories.size();
      // "With 17-Across, ..." belongs to the puzzle that it came from.
      const bool is_unfit =
          criteria_.level == kChildrenRating && rater_.rate_text(plain_text(clue.text)) > kChildrenRating;
      if (wanted && !is_unfit && fits(clue.text) && find_references(plain_text(clue.text), language_).empty()) {
        found.push_back({std::move(clue), ClueOrigin::Pool, pool});
      }
    }
  }
  Random(seed).shuffle(found);
  std::ranges::stable_sort(found, {}, [&](const FoundClue& candidate) {
    const std::vector<ClueUse>& uses = candidate.clue.uses;
    return std::tuple(category_rank(candidate.clue, criteria_.categories),
                      uses.empty() ? std::string_view() : uses.back().date, uses.size(), candidate.pool);
  });
  return found;
}

bool ClueFinder::suits(const StarterClue& clue) const {
  if (clue.rating > criteria_.level.value_or(kGeneralRating)) return false;
  // A British spelling may be a letter longer.
  return criteria_.max_length == 0 || std::ssize(clue.text) < criteria_.max_length - 1 ||
         (std::ssize(clue.text) <= 2 * criteria_.max_length && fits(in_variety(clue.text, language_)));
}

void ClueFinder::add_starter(std::string_view answer, std::uint64_t seed, std::vector<FoundClue>& found) const {
  if (!criteria_.starter || !has_starter_clues(language_)) return;
  const ListFile& list = builtin_list(language_);
  const std::string key = grid_form(answer, list.alphabet());
  std::vector<StarterClue> clues = starter_clues(language_, key);
  std::erase_if(clues, [&](const StarterClue& clue) { return !suits(clue); });
  // Where the answer is written with its accents, péché is not clued as pêche.
  const auto is_another_word = [&, small = to_lower(answer, language_.tag)](const StarterClue& clue) {
    return to_lower(clue.spelling, language_.tag) != small;
  };
  if ((answer != key || language_.keep_accents) && !std::ranges::all_of(clues, is_another_word))
    std::erase_if(clues, is_another_word);
  Random(seed).shuffle(clues);
  std::ranges::stable_sort(clues, {}, [&](const StarterClue& clue) {
    if (!criteria_.difficulty) return static_cast<int>(clue.difficulty == Difficulty::Hard);
    return std::abs(static_cast<int>(clue.difficulty) - static_cast<int>(*criteria_.difficulty));
  });
  const std::optional<ListedWord> listed = clues.empty() ? std::nullopt : list.find(answer);
  for (const StarterClue& clue : clues) {
    const std::string spelling = !clue.spelling.empty() ? std::string(clue.spelling) : listed ? listed->spelling : key;
    found.push_back({{.answer = spelling, .text = to_markup(RichText(in_variety(clue.text, language_)))},
                     ClueOrigin::Starter,
                     0,
                     clue.difficulty});
  }
}

void ClueFinder::add_drafts(std::string_view answer, std::vector<FoundClue>& found) const {
  if (!criteria_.drafts || !is_english(language_)) return;
  const std::optional<ListedWord> listed = builtin_list().find(answer);
  for (std::string& draft :
       draft_clues(shared_wordnet(), builtin_list(), answer, criteria_.level.value_or(kGeneralRating))) {
    if (!fits(draft)) continue;
    found.push_back({{.answer = listed ? listed->spelling : grid_form(answer, alphabet_),
                      .text = std::move(draft),
                      .categories = {std::string(kDraftCategory)}},
                     ClueOrigin::Draft});
  }
}

std::vector<FoundClue> ClueFinder::clues_for(std::string_view answer, std::uint64_t seed) const {
  if (trim(answer).empty()) return {};
  std::vector<FoundClue> found = from_pools(answer, seed);
  if (found.empty()) add_starter(answer, seed, found);
  if (found.empty()) add_drafts(answer, found);
  return found;
}

std::vector<FoundClue> ClueFinder::all_clues_for(std::string_view answer) const {
  if (trim(answer).empty()) return {};
  std::vector<FoundClue> found = from_pools(answer, 1);
  add_starter(answer, 1, found);
  try {
    add_drafts(answer, found);
  } catch (const Error&) {
    // WordNet is not installed, and the rest are still worth having.
  }
  std::unordered_set<std::string> seen;
  std::vector<FoundClue> distinct;
  for (FoundClue& one : found) {
    if (seen.insert(comparable_text(plain_text(one.clue.text))).second) distinct.push_back(std::move(one));
  }
  return distinct;
}

WordList ClueFinder::cluable(const WordList& words) const {
  std::unordered_set<std::string> pooled;
  for (const Pool& pool : pools_) {
    pool.for_each_answer(criteria_.categories, criteria_.max_length,
                         [&](std::string_view answer) { pooled.emplace(answer); });
  }
  std::unordered_set<std::string_view> written;
  if (criteria_.starter) {
    for_each_starter_clue(language_, [&](const StarterClue& clue) {
      if (suits(clue)) written.insert(clue.answer);
    });
  }
  const ListFile* drafted = criteria_.drafts && is_english(language_) ? &draftable_words() : nullptr;
  const auto has_draft = [&](WordView word) {
    const WordGroup& group = drafted->group(word.size());
    const std::optional<std::size_t> index = group.find(word);
    return index && group.marks(*index).rating <= criteria_.level.value_or(kGeneralRating) &&
           (criteria_.max_length == 0 || group.marks(*index).score <= criteria_.max_length);
  };
  const Alphabet& preset = builtin_list(language_).alphabet();
  return words_that(words, alphabet_, preset, [&](WordView own, WordView ours) {
    return written.contains(preset.spell(ours)) || (drafted && has_draft(ours)) ||
           (!pooled.empty() && pooled.contains(alphabet_.spell(own)));
  });
}

WordList ClueFinder::cluable_as_wished(const WordList& words) const {
  if (!criteria_.starter || !criteria_.difficulty) return {};
  std::unordered_set<std::string_view> written;
  for_each_starter_clue(language_, [&](const StarterClue& clue) {
    if (clue.difficulty == criteria_.difficulty && suits(clue)) written.insert(clue.answer);
  });
  const Alphabet& preset = builtin_list(language_).alphabet();
  return words_that(words, alphabet_, preset,
                    [&](WordView, WordView ours) { return written.contains(preset.spell(ours)); });
}

}  // namespace gridwright
