#include "clues/clue_finder.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "base/language_data.hpp"
#include "base/random.hpp"
#include "base/strings.hpp"
#include "clues/clue_text.hpp"
#include "clues/starter.hpp"
#include "model/clue_filing.hpp"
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

}  // namespace

const WordNet& shared_wordnet() {
  static const WordNet wordnet;
  return wordnet;
}

ClueFinder::ClueFinder(const Language& language, ClueWishes wishes, std::vector<Pool> pools)
    : language_(language), wishes_(std::move(wishes)), pools_(std::move(pools)) {}

bool ClueFinder::fits(std::string_view markup) const {
  return wishes_.max_length == 0 || std::cmp_less_equal(character_count(plain_text(markup)), wishes_.max_length);
}

std::vector<FoundClue> ClueFinder::from_pools(std::string_view answer, std::uint64_t seed) const {
  std::vector<FoundClue> found;
  for (std::size_t pool = 0; pool < pools_.size(); ++pool) {
    for (PoolClue& clue : pools_[pool].find({.answer = std::string(answer)})) {
      const bool wanted =
          wishes_.categories.empty() || category_rank(clue, wishes_.categories) < wishes_.categories.size();
      // "With 17-Across, ..." belongs to the puzzle that it came from.
      if (wanted && fits(clue.text) && find_references(plain_text(clue.text), language_).empty()) {
        found.push_back({std::move(clue), ClueOrigin::Pool, pool});
      }
    }
  }
  Random(seed).shuffle(found);
  std::ranges::stable_sort(found, {}, [&](const FoundClue& candidate) {
    const std::vector<ClueUse>& uses = candidate.clue.uses;
    return std::tuple(category_rank(candidate.clue, wishes_.categories),
                      uses.empty() ? std::string_view() : uses.back().date, uses.size(), candidate.pool);
  });
  return found;
}

void ClueFinder::add_built_in(std::string_view answer, ClueOrigin origin, std::vector<FoundClue>& found) const {
  static const Alphabet alphabet(english());
  const bool drafts = origin == ClueOrigin::Draft;
  if (!is_english(language_) || !(drafts ? wishes_.drafts : wishes_.starter)) return;
  const std::optional<ListedWord> listed = builtin_list().find(answer);
  const std::string key = grid_form(answer, alphabet);
  const auto offer = [&](std::string_view text) {
    if (!fits(text)) return;
    found.push_back({{.answer = listed ? listed->spelling : key, .text = std::string(text)}, origin});
    if (drafts) found.back().clue.categories.emplace_back(kDraftCategory);
  };
  if (drafts) {
    for (const std::string& draft : draft_clues(shared_wordnet(), builtin_list(), answer)) offer(draft);
  } else {
    for (const StarterClue& clue : starter_clues(key)) offer(clue.text);
  }
}

std::vector<FoundClue> ClueFinder::clues_for(std::string_view answer, std::uint64_t seed) const {
  if (trim(answer).empty()) return {};
  std::vector<FoundClue> found = from_pools(answer, seed);
  if (found.empty()) add_built_in(answer, ClueOrigin::Starter, found);
  if (found.empty()) add_built_in(answer, ClueOrigin::Draft, found);
  return found;
}

std::vector<FoundClue> ClueFinder::all_clues_for(std::string_view answer) const {
  if (trim(answer).empty()) return {};
  std::vector<FoundClue> found = from_pools(answer, 1);
  add_built_in(answer, ClueOrigin::Starter, found);
  try {
    add_built_in(answer, ClueOrigin::Draft, found);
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
  const Alphabet alphabet(language_);
  std::unordered_set<std::string> clued;
  for (const Pool& pool : pools_) {
    pool.for_each_answer(wishes_.categories, wishes_.max_length,
                         [&](std::string_view answer) { clued.emplace(answer); });
  }
  for (const StarterClue& clue :
       wishes_.starter&& is_english(language_) ? starter_clues() : std::span<const StarterClue>()) {
    if (fits(clue.text)) clued.emplace(clue.answer);
  }
  const ListFile& drafted = draftable_words();
  const LetterMap to_drafts(alphabet, drafted.alphabet());
  Letters translated;
  const bool drafts = wishes_.drafts && is_english(language_);
  const auto has_draft = [&](WordView word) {
    if (!drafts || !to_drafts.translate(word, translated)) return false;
    const WordGroup& group = drafted.group(translated.size());
    const std::optional<std::size_t> index = group.find(translated);
    return index && (wishes_.max_length == 0 || group.marks(*index).score <= wishes_.max_length);
  };

  WordList kept;
  for (std::size_t length = 1; length <= kMaxWordLength; ++length) {
    for (std::size_t index = 0; index < words.count(length); ++index) {
      const Word word = words.word(length, index);
      if (has_draft(word.letters) || clued.contains(alphabet.spell(word.letters))) {
        kept.add(word.letters, word.score, word.spelling);
      }
    }
  }
  return kept;
}

}  // namespace gridwright
