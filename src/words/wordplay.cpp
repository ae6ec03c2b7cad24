#include "words/wordplay.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/interruption.hpp"
#include "base/language_data.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "words/search.hpp"
#include "words/text_words.hpp"

namespace gridwright {
namespace {

using Spelling = std::vector<std::string>;
using Parts = std::vector<const ListedWord*>;

/// Enough to choose the best from, and few enough to sort.
constexpr std::size_t kMaxGathered = 50'000;

const Alphabet& alphabet_for(const ListStack& lists) { return lists.layers().back().alphabet(); }

Spelling spelling_of(const ListStack& lists, std::string_view answer) {
  Spelling cells = alphabet_for(lists).cells(answer);
  if (cells.empty() || cells.size() > kMaxWordLength) {
    throw Error(fmt::format("an answer has from 1 to {} letters, and this has {}", kMaxWordLength, cells.size()));
  }
  return cells;
}

std::string slice(const Spelling& cells, std::size_t from, std::size_t to) {
  return join(std::span(cells).subspan(from, to - from), "");
}

std::vector<ListedWord> find_words(const ListStack& lists, WordQuery query, const WordplayOptions& options,
                                   std::size_t most = SIZE_MAX) {
  query.min_score = options.min_score;
  const std::vector<WordHit> hits = search(lists, query);
  return words_at(lists, std::span(hits).first(std::min(most, hits.size())));
}

/// Ranks ways of playing with an answer.
class Gathered {
 public:
  void add(std::string notation, const Parts& parts) {
    Ranked ranked{{std::move(notation), {}, kMaxScore}, kMaxWordLength};
    for (const ListedWord* part : parts) {
      ranked.play.words.push_back(part->spelling);
      ranked.play.score = std::min(ranked.play.score, part->marks.score);
      ranked.shortest = std::min(ranked.shortest, part->length);
    }
    all_.push_back(std::move(ranked));
  }
  std::size_t size() const { return all_.size(); }

  std::vector<Wordplay> best(std::size_t limit) && {
    std::ranges::stable_sort(all_, {}, [](const Ranked& ranked) {
      return std::tuple(ranked.play.words.size(), -ranked.play.score, -ranked.shortest);
    });
    std::vector<Wordplay> plays;
    for (std::size_t at = 0; at < std::min(limit, all_.size()); ++at) plays.push_back(std::move(all_[at].play));
    return plays;
  }

 private:
  struct Ranked {
    Wordplay play;
    int shortest = 0;
  };
  std::vector<Ranked> all_;
};

std::string joined(const Parts& parts, std::string ListedWord::* form, std::string_view separator) {
  std::vector<std::string> texts;
  for (const ListedWord* part : parts) texts.push_back(part->*form);
  return join(texts, separator);
}

bool has_too_many_lone_letters(const Parts& parts) { return std::ranges::count(parts, 1, &ListedWord::length) > 1; }

/// The words that an answer's letters can make, and each letter alone.
class Pieces {
 public:
  Pieces(const ListStack& lists, const Spelling& cells, const WordplayOptions& options) {
    for (ListedWord& word : find_words(lists, {.sub_anagram = join(cells, " ")}, options)) {
      words_.emplace(word.answer, std::move(word));
    }
    for (const std::string& cell : cells) words_.try_emplace(cell, ListedWord{cell, cell, 1, {options.min_score}});
  }

  const ListedWord* find(const std::string& answer) const {
    const auto found = words_.find(answer);
    return found == words_.end() ? nullptr : &found->second;
  }

  /// Each way to cut the cells from `at` into at most `most` more words.
  void cut(const Spelling& cells, std::size_t at, int most, Parts& parts, std::vector<Parts>& cuts) const {
    if (has_too_many_lone_letters(parts) || cuts.size() >= kMaxGathered) return;
    if (at == cells.size()) return cuts.push_back(parts);
    for (std::size_t end = cells.size(); most > 0 && end > at; --end) {
      const ListedWord* word = find(slice(cells, at, end));
      if (!word) continue;
      parts.push_back(word);
      cut(cells, end, most - 1, parts, cuts);
      parts.pop_back();
    }
  }

 private:
  std::map<std::string, ListedWord> words_;
};

std::vector<Wordplay> charades_of(const ListStack& lists, const Spelling& cells, const WordplayOptions& options,
                                  bool reversed) {
  const Pieces pieces(lists, cells, options);
  Parts parts;
  std::vector<Parts> cuts;
  pieces.cut(cells, 0, options.max_words, parts, cuts);
  Gathered gathered;
  for (const Parts& cut : cuts) {
    const std::string sum = joined(cut, &ListedWord::answer, " + ");
    if (reversed || cut.size() > 1) gathered.add(!reversed ? sum : cut.size() > 1 ? "(" + sum + ")<" : sum + "<", cut);
  }
  return std::move(gathered).best(options.limit);
}

class AnagramSearch {
 public:
  AnagramSearch(const ListStack& lists, std::string_view answer, const WordplayOptions& options) {
    const Spelling cells = spelling_of(lists, answer);
    whole_ = join(cells, "");
    words_ = find_words(lists, {.sub_anagram = join(cells, " ")}, options);
    // A phrase in the list would only repeat what its words give.
    std::erase_if(words_, [&](const ListedWord& word) {
      return word.spelling.find(' ') != std::string::npos && word.length < std::ssize(cells);
    });
    if (is_english(lists.info().language)) {
      for (const char* lone : {"a", "I"}) {
        if (!lists.find(lone)) words_.push_back({ascii_upper(lone), lone, 1, {options.min_score}});
      }
    }
    std::ranges::stable_sort(words_, std::greater{}, &ListedWord::length);
    for (const std::string& cell : cells) ++letters_[ids_.try_emplace(cell, ids_.size()).first->second];
    length_ = static_cast<int>(cells.size());
    for (const ListedWord& word : words_) add_candidate(word, alphabet_for(lists).cells(word.answer));
  }

  std::vector<Wordplay> run(const WordplayOptions& options) && {
    std::vector<const Candidate*> all;
    all.reserve(candidates_.size());
    for (const Candidate& candidate : candidates_) all.push_back(&candidate);
    for (int words = 1; words <= options.max_words && gathered_.size() < options.limit; ++words) {
      work_ = kWork;
      descend(all, letters_, length_, words);
    }
    return std::move(gathered_).best(options.limit);
  }

 private:
  using Counts = std::array<std::int8_t, kMaxWordLength>;
  struct Candidate {
    const ListedWord* word = nullptr;
    Counts letters{};
  };
  /// Candidates looked at for each number of words: about a fifth of a second.
  static constexpr std::int64_t kWork = 30'000'000;

  void add_candidate(const ListedWord& word, const Spelling& cells) {
    Candidate candidate{&word};
    for (const std::string& cell : cells) {
      if (!ids_.contains(cell)) return;
      ++candidate.letters[ids_[cell]];
    }
    candidates_.push_back(candidate);
  }

  static bool fits(const Counts& part, const Counts& whole) {
    std::int8_t any = 0;
    for (std::size_t id = 0; id < part.size(); ++id) any = static_cast<std::int8_t>(any | (whole[id] - part[id]));
    return any >= 0;
  }

  /// Words are taken in the candidates' order, longest first, so that each set of them comes up once.
  void descend(std::span<const Candidate* const> candidates, const Counts& letters, int length, int words) {
    for (std::size_t at = 0; at < candidates.size() && work_ > 0 && gathered_.size() < kMaxGathered; ++at) {
      if (at % 64 == 0) interruption_point();
      const Candidate& chosen = *candidates[at];
      const int left = length - chosen.word->length;
      if (chosen.word->length * words < length) return;
      if (left < words - 1 || !fits(chosen.letters, letters)) continue;
      parts_.push_back(chosen.word);
      if (words == 1) {
        keep();
      } else {
        Counts rest = letters;
        for (std::size_t id = 0; id < rest.size(); ++id)
          rest[id] = static_cast<std::int8_t>(rest[id] - chosen.letters[id]);
        std::vector<const Candidate*> fitting;
        const auto later = candidates.subspan(at);
        const auto too_long = [&](const Candidate* other) { return other->word->length > left - (words - 2); };
        for (auto next = std::ranges::partition_point(later, too_long); next != later.end(); ++next, --work_) {
          if (words == 2 && (*next)->word->length < left) break;
          if (fits((*next)->letters, rest)) fitting.push_back(*next);
        }
        descend(fitting, rest, left, words - 1);
      }
      parts_.pop_back();
    }
  }

  void keep() {
    // Pieces that all stand unmixed in the answer are a charade of it.
    const auto unmixed = [&](const ListedWord* part) { return whole_.find(part->answer) != std::string::npos; };
    if (!std::ranges::all_of(parts_, unmixed)) gathered_.add(joined(parts_, &ListedWord::spelling, " "), parts_);
  }

  std::string whole_;
  std::vector<ListedWord> words_;
  std::vector<Candidate> candidates_;
  std::map<std::string, std::size_t> ids_;
  Counts letters_{};
  int length_ = 0;
  std::int64_t work_ = 0;
  Parts parts_;
  Gathered gathered_;
};

/// The words in lower case, with `length` cells from `start` in capitals and brackets; empty unless those cross a
/// word break, and start and end inside words.
std::string hidden_notation(const ListStack& lists, std::string_view phrase, std::size_t start, std::size_t length) {
  std::string text;
  std::size_t at = 0;
  bool crosses = false;
  for (const std::string_view word : words_of(phrase, Joiners::SplitAtHyphens)) {
    if (at == start || at == start + length) return {};
    crosses |= at > start && at < start + length;
    if (at > 0) text += ' ';
    for (const std::string& cell : alphabet_for(lists).cells(word)) {
      if (at == start) text += '(';
      text += at >= start && at < start + length ? cell : to_lower(cell, lists.info().language.tag);
      if (++at == start + length) text += ')';
    }
  }
  return crosses && at > start + length ? text : "";
}

/// The best few single words that fit a pattern.
std::vector<ListedWord> sides(const ListStack& lists, const std::string& pattern, const WordplayOptions& options) {
  constexpr std::size_t kLookedAt = 200;
  std::vector<ListedWord> words = find_words(lists, {.pattern = pattern, .min_length = 4}, options, kLookedAt);
  std::erase_if(words, [](const ListedWord& word) { return words_of(word.spelling, Joiners::Split).size() > 1; });
  return words;
}

void add_pairs(const ListStack& lists, const Spelling& cells, const WordplayOptions& options,
               std::vector<Wordplay>& plays) {
  struct Split {
    std::size_t head;
    const ListedWord* middle;
    std::vector<ListedWord> before, after;
  };
  const Pieces pieces(lists, cells, options);
  std::vector<Split> splits;
  for (std::size_t gap = 0; gap + 2 <= cells.size(); ++gap) {
    for (std::size_t head = 1; head + gap < cells.size(); ++head) {
      const ListedWord* middle = gap > 1 ? pieces.find(slice(cells, head, head + gap)) : nullptr;
      if (gap > 0 && !middle) continue;
      splits.push_back({head, middle, sides(lists, "*?" + slice(cells, 0, head), options),
                        sides(lists, slice(cells, head + gap, cells.size()) + "?*", options)});
    }
  }
  // Taking each split in turn shows them all before a second example of any.
  for (std::size_t turn = 0; turn < options.limit; ++turn) {
    const std::size_t before_turn = plays.size();
    for (const Split& split : splits) {
      if (split.before.empty() || split.after.empty() || plays.size() >= options.limit) continue;
      if (turn >= std::max(split.before.size(), split.after.size())) continue;
      Parts parts{&split.before[turn % split.before.size()], &split.after[turn % split.after.size()]};
      if (split.middle) parts.insert(parts.begin() + 1, split.middle);
      const std::size_t start = static_cast<std::size_t>(parts[0]->length) - split.head;
      Gathered one;
      one.add(hidden_notation(lists, joined(parts, &ListedWord::spelling, " "), start, cells.size()), parts);
      plays.push_back(std::move(one).best(1).front());
    }
    if (plays.size() == before_turn) return;
  }
}

}  // namespace

std::vector<Wordplay> find_anagrams(const ListStack& lists, std::string_view answer, const WordplayOptions& options) {
  return AnagramSearch(lists, answer, options).run(options);
}

std::vector<Wordplay> find_charades(const ListStack& lists, std::string_view answer, const WordplayOptions& options) {
  return charades_of(lists, spelling_of(lists, answer), options, false);
}

std::vector<Wordplay> find_reversals(const ListStack& lists, std::string_view answer, const WordplayOptions& options) {
  Spelling cells = spelling_of(lists, answer);
  std::ranges::reverse(cells);
  return charades_of(lists, cells, options, true);
}

std::vector<Wordplay> find_containers(const ListStack& lists, std::string_view answer, const WordplayOptions& options) {
  const Spelling cells = spelling_of(lists, answer);
  const Pieces pieces(lists, cells, options);
  Gathered gathered;
  for (std::size_t from = 1; from < cells.size(); ++from) {
    for (std::size_t to = from + 1; to < cells.size(); ++to) {
      const std::string head = slice(cells, 0, from), tail = slice(cells, to, cells.size());
      const ListedWord *outer = pieces.find(head + tail), *inner = pieces.find(slice(cells, from, to));
      if (outer && inner) gathered.add(fmt::format("{}({}){}", head, inner->answer, tail), {outer, inner});
    }
  }
  return std::move(gathered).best(options.limit);
}

std::vector<Wordplay> find_hiding_places(const ListStack& lists, std::string_view answer,
                                         const WordplayOptions& options) {
  const Spelling cells = spelling_of(lists, answer);
  Gathered phrases;
  for (const ListedWord& phrase : find_words(lists, {.pattern = "?*" + join(cells, "") + "*?"}, options)) {
    const Spelling letters = alphabet_for(lists).cells(phrase.spelling);
    for (std::size_t start = 1; start + cells.size() < letters.size(); ++start) {
      if (!std::ranges::equal(std::span(letters).subspan(start, cells.size()), cells)) continue;
      std::string notation = hidden_notation(lists, phrase.spelling, start, cells.size());
      if (!notation.empty()) phrases.add(std::move(notation), {&phrase});
    }
  }
  std::vector<Wordplay> plays = std::move(phrases).best(options.limit);
  if (plays.size() < options.limit) add_pairs(lists, cells, options, plays);
  return plays;
}

}  // namespace gridwright
