#include "words/drafts.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "words/stems.hpp"
#include "words/text_words.hpp"

namespace gridwright {
namespace {

using Words = std::vector<std::string>;

/// A definition longer than this is cut at a clause, or else left for last.
constexpr std::size_t kGoodLength = 64, kLongestDraft = 110;
constexpr std::size_t kSensesToUse = 4;

bool is_among(std::string_view word, std::string_view spaced_words) {
  for (std::size_t at = spaced_words.find(word); !word.empty() && at != std::string_view::npos;
       at = spaced_words.find(word, at + 1)) {
    if (spaced_words[at - 1] == ' ' && spaced_words[at + word.size()] == ' ') return true;
  }
  return false;
}

bool is_preposition(std::string_view word) {
  return is_among(word, " about against at between by during for from in into of on over to under with without ");
}

bool is_small_word(std::string_view word) {
  return is_preposition(word) || is_among(word, " a an and as be is it one or s that the ");
}

std::string without_brackets(std::string_view text) {
  std::string kept;
  int depth = 0;
  for (const char c : text) {
    depth += c == '(';
    if (depth == 0) kept += c == '`' ? '\'' : c;
    depth -= c == ')' && depth > 0;
  }
  return replace_all(collapse_space(kept), " ,", ",");
}

/// The definition up to where its first thought ends.
std::string shortened(std::string text) {
  for (const std::string_view aside :
       {" especially ", " usually ", " e.g.", " such as ", " typically ", " as in ", ": ", "--"}) {
    const std::size_t at = text.find(aside);
    if (at == std::string_view::npos || at < 12) continue;
    const std::string_view before = std::string_view(text).substr(0, at);
    const std::string_view last = before.substr(before.rfind(' ') + 1);
    // "A large usually wooden box" has only begun.
    const bool before_its_noun = aside.ends_with("ly ") && std::ranges::count(before, ' ') < 4;
    if (!before_its_noun && !is_small_word(last) && !is_among(last, " used but are which who ")) text.resize(at);
  }
  for (const std::string_view clause : {", ", " and ", " having ", " which ", " that ", " with ", " used "}) {
    const std::size_t at = text.rfind(clause, kGoodLength);
    if (text.size() <= kGoodLength || at == std::string_view::npos || at < 36) continue;
    const std::string_view before = std::string_view(text).substr(0, at);
    const bool in_a_pair = (clause == " and " || clause == ", ") && before.find(" between ") != std::string_view::npos;
    const std::string_view last = before.substr(before.rfind(' ') + 1);
    if (!in_a_pair && !is_small_word(last) && !last.ends_with("ly") && !last.ends_with("ed")) text.resize(at);
  }
  while (!text.empty() && std::string_view(" ,.:").find(text.back()) != std::string_view::npos) text.pop_back();
  return text;
}

std::string_view label_for(Inflection inflection) {
  constexpr std::string_view kLabels[] = {"",
                                          " (plural)",
                                          " (third person)",
                                          " (past tense)",
                                          " (participle)",
                                          " (-ing form)",
                                          " (comparative)",
                                          " (superlative)"};
  return kLabels[static_cast<int>(inflection)];
}

/// Which word of a phrase carries its number or tense, if that is plain.
std::optional<std::size_t> head_of(const Words& words, PartOfSpeech part) {
  const auto joins = [](const std::string& word) { return word == "or" || word == "and" || word.ends_with(','); };
  if (part == PartOfSpeech::Verb)
    return std::ranges::any_of(words, joins) ? std::nullopt : std::optional<std::size_t>(0);
  std::size_t end = 0;
  for (; end < words.size() && !is_preposition(words[end]) && words[end] != "used"; ++end) {
    const bool participle = end > 0 && words[end].find('-') == std::string_view::npos &&
                            (words[end].ends_with("ing") || words[end].ends_with("ed"));
    if (joins(words[end]) || participle || is_among(words[end], " any who that which where whose made a an the ")) {
      return std::nullopt;
    }
  }
  return end > 0 && end <= 5 ? std::optional(end - 1) : std::nullopt;
}

/// "Person who bakes" as "People who bake", where the verb is plain to see.
std::string people_who(const WordNet& wordnet, Words words) {
  if (words.size() < 3 || !is_among(words[0], " person someone one ") || words[1] != "who") return {};
  if (std::ranges::any_of(words, [](const std::string& word) { return is_among(word, " or and his their "); }))
    return {};
  words[0] = "people";
  for (const Sense& verb : wordnet.senses(words[2])) {
    if (verb.inflection != Inflection::ThirdPerson) continue;
    words[2] = verb.lemma == "be" ? "are" : verb.lemma;
    return join(words, " ");
  }
  return {};
}

/// The phrase in the sense's number or tense; empty if that can't be done safely.
std::string inflected(const WordNet& wordnet, std::string_view phrase, const Sense& sense) {
  if (sense.inflection == Inflection::None) return std::string(phrase);
  Words words;
  for (const std::string_view word : split(phrase, ' ')) words.emplace_back(word);
  if (sense.inflection == Inflection::Comparative || sense.inflection == Inflection::Superlative) {
    // Short adjectives take an ending, and only WordNet can say whether they have one.
    constexpr std::size_t kShortAdjective = 5;
    if (words[0].size() <= kShortAdjective) return {};
    const bool plain = words.size() == 1 || (words.size() == 3 && (words[1] == "or" || words[1] == "and"));
    return !plain ? "" : (sense.inflection == Inflection::Comparative ? "more " : "most ") + std::string(phrase);
  }
  if (std::string people = sense.part == PartOfSpeech::Noun ? people_who(wordnet, words) : ""; !people.empty())
    return people;
  const std::optional<std::size_t> head = head_of(words, sense.part);
  if (!head || is_among(words[*head], " something someone somebody anything one ")) return {};
  std::string& word = words[*head];
  if (word == "be" && sense.inflection != Inflection::Participle) {
    word = sense.inflection == Inflection::Past             ? "was"
           : sense.inflection == Inflection::PastParticiple ? "been"
                                                            : "is";
  } else {
    word = word == "person" ? "people" : wordnet.inflect(word, sense.part, sense.inflection);
  }
  return word.empty() ? "" : join(words, " ");
}

std::string_view without_article(std::string_view text, PartOfSpeech part) {
  for (const std::string_view start : {"a ", "an ", "the ", "to "}) {
    if (text.starts_with(start) && part == (start == "to " ? PartOfSpeech::Verb : PartOfSpeech::Noun)) {
      return text.substr(start.size());
    }
  }
  return text;
}

class Drafter {
 public:
  Drafter(const WordNet& wordnet, const ListFile& spellings, const Rater& rater, std::string_view answer)
      : wordnet_(wordnet),
        spellings_(spellings),
        rater_(rater),
        answer_(answer),
        level_(rater.unfitness(answer) == kGeneralRating ? kGeneralRating : kChildrenRating) {}

  void add(const Sense& sense) {
    // A sense that many crude words share is crude, however coyly it is defined.
    const auto crude = std::ranges::count_if(
        sense.synonyms, [&](const std::string& synonym) { return rater_.unfitness(synonym) > kGeneralRating; });
    rating_ = rater_.rate_text(sense.definition);
    if (sense.offensive || crude > 1 || rating_ > level_) return;
    const std::string definition = without_brackets(sense.definition);
    const std::vector<std::string_view> clauses = split(definition, ';');
    // A noun's later clauses are remarks; those of other words say the same in another way.
    for (std::size_t at = 0; at < (sense.part == PartOfSpeech::Noun ? 1 : clauses.size()); ++at) {
      offer(shortened(std::string(without_article(trim(clauses[at]), sense.part))), sense, true);
    }
    for (const std::string& synonym : sense.synonyms) {
      const std::optional<ListedWord> listed = spellings_.find(synonym);
      if (listed && listed->marks.score >= kDefaultScore && listed->marks.rating <= kGeneralRating) {
        offer(synonym, sense, false);
      }
    }
  }

  bool has_drafts() const { return !good_.empty() || !awkward_.empty(); }

  std::vector<Draft> drafts() && {
    good_.insert(good_.end(), awkward_.begin(), awkward_.end());
    return std::move(good_);
  }

 private:
  void offer(const std::string& phrase, const Sense& sense, bool may_label) {
    if (phrase.size() < 3 || phrase.find('"') != std::string_view::npos || gives_away(phrase, sense.lemma)) return;
    std::string text = inflected(wordnet_, phrase, sense);
    // A relative clause would have to agree too, and what comes before it may say enough.
    if (const std::size_t clause = phrase.find(" that ");
        text.empty() && clause != std::string_view::npos && clause >= 24) {
      text = inflected(wordnet_, phrase.substr(0, clause), sense);
    }
    const bool labelled = text.empty();
    if (labelled && !may_label) return;
    if (labelled) text = phrase + std::string(label_for(sense.inflection));
    if (text.size() > kLongestDraft || gives_away(text, answer_)) return;
    text.replace(0, 1, ascii_upper(text.substr(0, 1)));
    const int rating = std::max(rating_, rater_.rate_text(text));
    std::vector<Draft>& drafts = labelled || text.size() > kGoodLength ? awkward_ : good_;
    if (rating <= level_ && std::ranges::count(drafts, text, &Draft::text) == 0)
      drafts.push_back({std::move(text), rating});
  }

  const WordNet& wordnet_;
  const ListFile& spellings_;
  const Rater& rater_;
  std::string_view answer_;
  const int level_;
  int rating_ = kChildrenRating;  // of the sense being added
  std::vector<Draft> good_, awkward_;
};

/// STALED can only be a form of a verb that nobody uses, though everybody knows the adjective.
bool is_rare_use_of_common_word(const WordNet& wordnet, const Sense& sense) {
  return sense.part == PartOfSpeech::Verb && sense.inflection != Inflection::None &&
         std::ranges::any_of(wordnet.senses(sense.lemma), [](const Sense& other) { return other.count > 0; });
}

bool are_relatives(const std::string& a, const std::string& b) {
  constexpr std::size_t kSharedStart = 5, kWordInside = 4;
  const auto& [shorter, longer] = std::minmax(a, b, [](const auto& x, const auto& y) { return x.size() < y.size(); });
  const auto shared = static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
  if (shared >= kSharedStart || (shared >= 4 && shared + 1 >= shorter.size())) return true;
  if (shorter.size() >= kWordInside
          ? longer.find(shorter) != std::string_view::npos
          : shorter.size() == 3 && (shared == 3 || (longer.size() > 5 && longer.ends_with(shorter)))) {
    return true;
  }
  return shared >= 2 && stem_of(a, "en") == stem_of(b, "en");
}

}  // namespace

std::vector<Sense> senses_of(const WordNet& wordnet, const ListFile& spellings, std::string_view answer) {
  const std::optional<ListedWord> listed = spellings.find(answer);
  const std::string spelling = listed ? listed->spelling : std::string(answer);
  // An answer with no breaks in it may only be in grid form.
  const bool has_breaks = answer.find_first_of(" -") != std::string_view::npos;
  std::vector<Sense> senses = wordnet.senses(has_breaks ? answer : spelling);
  if (senses.empty() && ascii_lower(spelling) != ascii_lower(answer))
    senses = wordnet.senses(has_breaks ? spelling : answer);
  // Among senses that the tagged texts never use, a name comes after an ordinary word unless it is spelled as one.
  const bool is_name = ascii_lower(spelling) != spelling && listed;
  std::ranges::stable_sort(senses, {}, [&](const Sense& sense) {
    // BORE is first of all a word in its own right, and only then a form of "bear".
    const bool is_own = sense.inflection == Inflection::None && sense.count > 1 && !spelling.ends_with('s') &&
                        !spelling.ends_with("ed") && !spelling.ends_with("ing");
    return std::tuple(!is_own, -sense.count, (ascii_lower(sense.lemma) != sense.lemma) != is_name);
  });
  return senses;
}

bool gives_away(std::string_view clue, std::string_view answer) {
  const std::string clue_text = search_form(clue), answer_text = search_form(answer);
  Words parts;
  for (const std::string_view part : words_of(answer_text, Joiners::Split)) parts.emplace_back(part);
  const std::string whole = join(parts, "");
  if (parts.size() > 1) {
    std::erase_if(parts, is_small_word);
    parts.push_back(whole);
  }
  std::string before;
  for (const std::string_view found : words_of(clue_text, Joiners::Split)) {
    const std::string word(found);
    const auto related = [&](const std::string& part) { return are_relatives(part, word); };
    if (word == whole || before + word == whole || (!is_small_word(word) && std::ranges::any_of(parts, related)))
      return true;
    before = word;
  }
  return false;
}

std::vector<Draft> rated_drafts(const WordNet& wordnet, const ListFile& spellings, const Rater& rater,
                                std::string_view answer) {
  const std::vector<Sense> senses = senses_of(wordnet, spellings, answer);
  if (senses.empty()) return {};
  Drafter drafter(wordnet, spellings, rater, answer);
  // Where WordNet's tagged texts never use the word, all that is known is which sense its editors put first.
  if (senses[0].count == 0 && !is_rare_use_of_common_word(wordnet, senses[0])) drafter.add(senses[0]);
  for (std::size_t at = 0; at < std::min(senses.size(), kSensesToUse) && senses[at].count > 0; ++at) {
    const bool is_rare = senses[0].count >= 10 && senses[at].count * 8 < senses[0].count;
    if (!is_rare || !drafter.has_drafts()) drafter.add(senses[at]);
  }
  return std::move(drafter).drafts();
}

std::vector<std::string> draft_clues(const WordNet& wordnet, const ListFile& spellings, std::string_view answer,
                                     int level) {
  static const Rater rater(english());
  std::vector<std::string> texts;
  for (Draft& draft : rated_drafts(wordnet, spellings, rater, answer)) {
    if (draft.rating <= level) texts.push_back(std::move(draft.text));
  }
  return texts;
}

}  // namespace gridwright
