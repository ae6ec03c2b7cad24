#include "words/search.hpp"

#include <algorithm>
#include <cstring>

#include "base/interruption.hpp"
#include "base/strings.hpp"
#include "words/pattern.hpp"
#include "words/ratings.hpp"
#include "words/regex.hpp"

namespace gridwright {
namespace {

/// Letters to make words from.
class Rack {
 public:
  Rack(std::string_view text, const Alphabet& alphabet) {
    blanks_ = static_cast<int>(std::ranges::count(text, '?'));
    size_ = static_cast<std::size_t>(blanks_);
    for (const std::string& cell : alphabet.cells(text)) {
      const Folded folded = alphabet.fold(cell);
      for (const LetterId letter : folded.letters) ++counts_[letter];
      ++size_;
    }
  }

  std::size_t size() const { return size_; }

  /// How many of the word's first letters it can supply.
  std::size_t supplies(WordView word) {
    std::size_t taken = 0;
    int blanks = blanks_;
    while (taken < word.size() && blanks >= 0) blanks -= --counts_[word[taken++]] < 0;
    for (std::size_t at = 0; at < taken; ++at) ++counts_[word[at]];
    return blanks < 0 ? taken - 1 : taken;
  }

 private:
  std::array<int, 256> counts_{};
  int blanks_ = 0;
  std::size_t size_ = 0;
};

/// The first word after `index` that does not share its first `shared` letters. It gallops, as most are near.
std::size_t skip_prefix(const WordGroup& group, std::size_t index, std::size_t end, std::size_t shared) {
  const LetterId* prefix = group.letters(index).data();
  const auto shares = [&](std::size_t other) {
    return other < end && std::memcmp(group.letters(other).data(), prefix, shared) == 0;
  };
  std::size_t step = 1;
  for (; shares(index + step); step *= 2) index += step;
  while ((step /= 2) > 0) index += shares(index + step) ? step : 0;
  return index + 1;
}

/// A regular expression, with what can be known of its matches without running it.
class RegexFilter {
 public:
  RegexFilter(const Regex& regex, const ListFile& list) : regex_(regex), list_(list) {
    const Alphabet& alphabet = list.alphabet();
    characters_.fill('?');
    for (int id = 0; id < alphabet.size(); ++id) {
      const std::string& letter = alphabet.letter(static_cast<LetterId>(id));
      is_plain_ &= letter.size() == 1 && is_ascii(letter);
      characters_[static_cast<std::size_t>(id)] = letter[0];
    }
    for (int id = 0; is_plain_ && id < alphabet.size(); ++id) {
      if (characters_[static_cast<std::size_t>(id)] == regex.first_letter()) prefix_ = {static_cast<LetterId>(id)};
      if (characters_[static_cast<std::size_t>(id)] == regex.needed_letter()) needed_ = id;
    }
  }

  WordView prefix() const { return prefix_; }

  bool matches(WordView word) const {
    if (!is_plain_) return regex_.found_in(list_.answer(word));
    if (needed_ && !std::memchr(word.data(), *needed_, word.size())) return false;
    // Compiled expressions read whole blocks of 16 bytes.
    alignas(16) char text[kMaxWordLength + 16] = {};
    for (std::size_t at = 0; at < word.size(); ++at) text[at] = characters_[word[at]];
    return regex_.found_in({text, word.size()});
  }

 private:
  const Regex& regex_;
  const ListFile& list_;
  bool is_plain_ = true;  // each letter is one ASCII character
  std::array<char, 256> characters_{};
  Letters prefix_;
  std::optional<int> needed_;
};

class LayerSearch {
 public:
  LayerSearch(const ListStack& stack, std::size_t layer, const WordQuery& query, const Regex* regex)
      : stack_(stack), list_(stack.layers()[layer]), layer_(layer), query_(query) {
    if (regex) regex_.emplace(*regex, list_);
    const bool asks_for_rating =
        query.ratings.empty() ? stack.info().level < kAdultRating : query.ratings.size() < kRatings;
    if (asks_for_rating) ratings_.emplace(list_);
    if (!query.pattern.empty()) pattern_.emplace(query.pattern, list_.alphabet());
    if (!query.anagram.empty()) exact_length_ = racks_.emplace_back(query.anagram, list_.alphabet()).size();
    if (!query.sub_anagram.empty()) racks_.emplace_back(query.sub_anagram, list_.alphabet());
  }

  void run(std::size_t length, std::vector<WordHit>& hits) {
    interruption_point();
    const WordGroup& group = list_.group(length);
    if (group.size() == 0 || !fits_length(length)) return;
    std::vector<std::optional<int>> scores(group.style_count());  // of the styles that are wanted
    for (std::size_t style = 0; style < scores.size(); ++style) {
      if (const WordMarks marks = group.style_marks(style); wanted(marks)) scores[style] = marks.score;
    }
    const bool is_top = layer_ + 1 == stack_.layers().size();
    const Pattern* pattern = pattern_ ? &*pattern_ : nullptr;
    const bool by_regex = regex_ && !regex_->prefix().empty();
    const auto [first, end] = group.starting_with(by_regex  ? regex_->prefix()
                                                  : pattern ? WordView(pattern->prefix())
                                                            : WordView());
    for (std::size_t index = first; index < end; ++index) {
      if (pattern) index = pattern->find(group.all_letters().first(end * length), length, index);
      if (index == end) break;
      if (regex_ || ratings_) interruption_point();
      const WordView word = group.letters(index);
      if (const std::size_t supplied = supplies(word); supplied < length) {
        index = skip_prefix(group, index, end, supplied + 1) - 1;
        continue;
      }
      const std::optional<int>& score = scores[group.style_of(index)];
      if (!score || (regex_ && !regex_->matches(word))) continue;
      if (ratings_ && !is_wanted_rating(ratings_->rate(word, group.marks(index).rating))) continue;
      if (!is_top && stack_.is_covered(layer_, word)) continue;
      hits.push_back({*score, static_cast<std::uint32_t>(index), static_cast<std::uint8_t>(layer_),
                      static_cast<std::uint8_t>(length)});
    }
  }

 private:
  bool fits_length(std::size_t length) const {
    return (!pattern_ || pattern_->fits_length(length)) && exact_length_.value_or(length) == length &&
           std::ranges::all_of(racks_, [&](const Rack& rack) { return rack.size() >= length; });
  }

  bool is_wanted_rating(int rating) const {
    return query_.ratings.empty() ? rating <= stack_.info().level : std::ranges::count(query_.ratings, rating) > 0;
  }

  bool wanted(const WordMarks& marks) const {
    const bool rated = is_wanted_rating(marks.rating) || (ratings_ && ratings_->may_change(marks.rating));
    return rated && marks.score >= query_.min_score && marks.score <= query_.max_score &&
           std::ranges::count(query_.statuses, marks.status) > 0;
  }

  std::size_t supplies(WordView word) {
    std::size_t least = word.size();
    for (Rack& rack : racks_) least = std::min(least, rack.supplies(word));
    return least;
  }

  const ListStack& stack_;
  const ListFile& list_;
  std::size_t layer_;
  const WordQuery& query_;
  std::optional<RegexFilter> regex_;
  std::optional<Pattern> pattern_;
  std::optional<LayerRatings> ratings_;
  std::vector<Rack> racks_;
  std::optional<std::size_t> exact_length_;
};

WordView letters_of(const ListStack& stack, const WordHit& hit) {
  return stack.layers()[hit.layer].group(hit.length).letters(hit.index);
}

/// Stable. Lists have few different scores, so counting beats comparing.
void sort_by_score(std::vector<WordHit>& hits) {
  if (hits.empty()) return;
  const auto [lowest, highest] = std::ranges::minmax(hits, {}, &WordHit::score);
  const auto range = static_cast<std::size_t>(highest.score - lowest.score) + 1;
  if (range > hits.size()) {
    std::ranges::stable_sort(hits, std::greater{}, &WordHit::score);
    return;
  }
  std::vector<std::size_t> starts(range + 1);
  for (const WordHit& hit : hits) ++starts[static_cast<std::size_t>(highest.score - hit.score) + 1];
  for (std::size_t rank = 1; rank < range; ++rank) starts[rank] += starts[rank - 1];
  std::vector<WordHit> sorted(hits.size());
  for (const WordHit& hit : hits) sorted[starts[static_cast<std::size_t>(highest.score - hit.score)]++] = hit;
  hits = std::move(sorted);
}

}  // namespace

WordQuery WordQuery::everything() {
  return {.ratings = {kChildrenRating, kGeneralRating, kAdultRating, kOffensiveRating},
          .statuses = {WordStatus::Validated, WordStatus::Unvalidated, WordStatus::Excluded}};
}

std::vector<WordHit> search(const ListStack& stack, const WordQuery& query) {
  std::optional<Regex> regex;
  if (!query.regex.empty()) regex.emplace(query.regex);
  std::vector<LayerSearch> layers;
  layers.reserve(stack.layers().size());
  for (std::size_t layer = 0; layer < stack.layers().size(); ++layer) {
    layers.emplace_back(stack, layer, query, regex ? &*regex : nullptr);
  }
  const auto before = [&](const WordHit& a, const WordHit& b) {
    return std::ranges::lexicographical_compare(letters_of(stack, a), letters_of(stack, b));
  };
  std::vector<WordHit> hits;
  for (int length = std::max(1, query.min_length); length <= std::min(query.max_length, kMaxWordLength); ++length) {
    const auto start = std::ssize(hits);
    for (LayerSearch& layer : layers) {
      const auto middle = std::ssize(hits);
      layer.run(static_cast<std::size_t>(length), hits);
      std::inplace_merge(hits.begin() + start, hits.begin() + middle, hits.end(), before);
    }
  }
  sort_by_score(hits);
  return hits;
}

void sort_hits(std::vector<WordHit>& hits, const ListStack& stack, WordOrder order) {
  std::ranges::sort(hits, [&](const WordHit& a, const WordHit& b) {
    if (a.index % 1024 == 0) interruption_point();
    if (order == WordOrder::Score && a.score != b.score) return a.score > b.score;
    if (order != WordOrder::Alphabet && a.length != b.length) return a.length < b.length;
    return std::ranges::lexicographical_compare(letters_of(stack, a), letters_of(stack, b));
  });
}

std::vector<ListedWord> words_at(const ListStack& stack, std::span<const WordHit> hits) {
  std::vector<ListedWord> words;
  words.reserve(hits.size());
  for (const WordHit& hit : hits) {
    interruption_point();
    words.push_back(stack.layers()[hit.layer].word(hit.length, hit.index));
  }
  return words;
}

}  // namespace gridwright
