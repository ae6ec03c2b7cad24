// Wordplay, definitions and synonyms.
#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "jobs/table.hpp"
#include "jobs/text.hpp"
#include "jobs/words/list_files.hpp"
#include "words/builtin.hpp"
#include "words/drafts.hpp"
#include "words/pattern.hpp"
#include "words/wordplay.hpp"

namespace gridwright::jobs {
namespace {

Status show_wordplay(const Call& call) {
  struct Kind {
    const char *name, *heading;
    decltype(&find_anagrams) find;
  };
  constexpr Kind kKinds[] = {{"anagram", "Anagrams", find_anagrams},
                             {"charade", "Charades", find_charades},
                             {"container", "Containers", find_containers},
                             {"reversal", "Reversals", find_reversals},
                             {"hidden", "Hidden in", find_hiding_places}};
  const std::vector<std::string>& wanted = call.all("kind");
  const ListStack stack = read_stack(call);
  WordplayOptions options;
  options.min_score = *call.integer("min-score");
  options.max_words = *call.integer("max-words");
  options.limit = static_cast<std::size_t>(call.integer("limit").value_or(wanted.size() == 1 ? 50 : 10));
  std::string text;
  Json::Object report;
  for (const Kind& kind : kKinds) {
    if (!wanted.empty() && std::ranges::count(wanted, kind.name) == 0) continue;
    Json::Array found;
    for (const Wordplay& play : kind.find(stack, join(call.all("answer"), " "), options)) {
      if (found.empty() && wanted.size() != 1) text += std::string(kind.heading) + "\n";
      text += (wanted.size() == 1 ? "" : "  ") + one_line(play.notation) + "\n";
      found.emplace_back(
          Json::Object{{"notation", play.notation}, {"words", array_of(play.words)}, {"score", play.score}});
    }
    report.emplace_back(kind.name, std::move(found));
  }
  call.answer(report, text);
  return done_if(!text.empty());
}

std::vector<Sense> read_senses(const Call& call, const WordNet& wordnet) {
  const std::string word = join(call.all("word"), " ");
  std::vector<Sense> senses = senses_of(wordnet, builtin_list(), word);
  if (senses.empty()) call.note("", fmt::format("WordNet does not have \"{}\"", word));
  return senses;
}

Status define(const Call& call) {
  std::string text;
  Json::Array report;
  for (const Sense& sense : read_senses(call, WordNet())) {
    const std::string_view part = part_of_speech_name(sense.part);
    text += fmt::format("{} ({}{}): {}\n", sense.lemma, part, sense.offensive ? ", offensive" : "", sense.definition);
    if (!sense.synonyms.empty()) text += "  also " + join(sense.synonyms, ", ") + "\n";
    report.emplace_back(Json::Object{{"lemma", sense.lemma},
                                     {"part_of_speech", part},
                                     {"definition", sense.definition},
                                     {"synonyms", array_of(sense.synonyms)},
                                     {"broader", array_of(sense.broader)},
                                     {"offensive", sense.offensive}});
  }
  call.answer(Json::Object{{"senses", report}}, text);
  return done_if(!text.empty());
}

Status list_synonyms(const Call& call) {
  const Alphabet alphabet(english());
  const Pattern pattern(call.text("pattern").value_or("*"), alphabet);
  WordQuery lengths;
  read_length(call, lengths);
  std::set<Letters> seen;
  std::string text;
  Json::Array report;
  const std::vector<Sense> senses = read_senses(call, WordNet());
  // True synonyms come before words that are merely near.
  for (const auto words : {&Sense::synonyms, &Sense::broader}) {
    for (const Sense& sense : senses) {
      for (const std::string& word : sense.*words) {
        const Letters letters = alphabet.fold(word).letters;
        if (sense.offensive || std::ssize(letters) < lengths.min_length || std::ssize(letters) > lengths.max_length)
          continue;
        if (!pattern.fits_length(letters.size()) || !pattern.matches(letters) || !seen.insert(letters).second) continue;
        text += word + "\n";
        report.emplace_back(word);
      }
    }
  }
  call.answer(Json::Object{{"synonyms", report}}, text);
  return done_if(!text.empty());
}

}  // namespace

Jobs word_meaning_jobs() {
  constexpr Parameter kWord = text("word", "WORD", "An English word or phrase").positional().repeatable();
  const Parameters wordplay{
      text("answer", "ANSWER", "The word or phrase to be clued").positional().repeatable(),
      choice("kind", "anagram|charade|container|reversal|hidden", "Only this kind").repeatable(),
      integer("max-words", 1, 8, "The most words in an anagram or a charade").by_default("3"),
      integer("min-score", -kMaxScore, kMaxScore, "Use no word that scores less").by_default("40"),
      integer("limit", 1, 50'000, "The most results of each kind (default 10, or 50 for one kind)"),
      kJson};
  return {{"words wordplay", "Find anagrams, charades, containers, reversals and hiding places for an answer",
           wordplay + stack_parameters(), show_wordplay},
          {"words define", "Show a word's meanings, from WordNet", {kWord, kJson}, define},
          {"words synonyms",
           "List a word's synonyms and near synonyms, from WordNet",
           {kWord, text("pattern", "PATTERN", "Only those that fit this pattern"), kLength, kJson},
           list_synonyms}};
}

}  // namespace gridwright::jobs
