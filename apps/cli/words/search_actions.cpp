#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/mapped_file.hpp"
#include "base/strings.hpp"
#include "cli/sources.hpp"
#include "cli/words/list_files.hpp"
#include "words/builtin.hpp"
#include "words/drafts.hpp"
#include "words/list_text.hpp"
#include "words/pattern.hpp"
#include "words/search.hpp"
#include "words/wordplay.hpp"

namespace gridwright::cli {
namespace {

Option json_option() { return {"--json", "", "Print a report for programs"}; }
Option length_option() { return {"--length", "N|A-B", "Only words of this many squares; 7- is 7 or more"}; }

void read_length(const Arguments& arguments, WordQuery& query) {
  const std::optional<std::string> text = arguments.text("--length");
  if (!text) return;
  const std::vector<std::string_view> ends = split(*text, '-');
  const auto least = parse_integer(ends.front()),
             most = ends.back().empty() ? kMaxWordLength : parse_integer(ends.back());
  if (ends.size() > 2 || !least || !most || *least < 1 || *least > *most || *most > kMaxWordLength) {
    throw Error(
        fmt::format("--length takes a number or a range such as 3-5, up to {}, not \"{}\"", kMaxWordLength, *text));
  }
  query.min_length = static_cast<int>(*least);
  query.max_length = static_cast<int>(*most);
}

Options filter_options() {
  return {{"--regex", "EXPRESSION", "A regular expression to find in the word's grid form"},
          {"--anagram", "LETTERS", "Words that use all of these letters; ? is a blank"},
          {"--sub-anagram", "LETTERS", "Words that use some of these letters"},
          length_option(),
          {"--min-score", "N", "Only words that score this or more"},
          {"--max-score", "N", "Only words that score this or less"},
          {"--rating", "RATING", "Only words with this rating", true},
          {"--level", "RATING", "Only words with this rating or a milder one"},
          {"--status", "STATUS", "Only validated, unvalidated or excluded words", true},
          {"--sort", "ORDER", "score, alphabet or length"},
          {"--grid-form", "", "Print ICECREAM for \"ice cream\""},
          {"--no-scores", "", "Print the words alone"},
          {"--marks", "", "Print ratings and statuses too"}};
}

/// `query` has what holds where the user says nothing.
std::vector<WordHit> find_hits(const ListStack& stack, const Arguments& arguments, WordQuery query,
                               const char* usual_order) {
  query.regex = arguments.text("--regex").value_or("");
  query.anagram = arguments.text("--anagram").value_or("");
  query.sub_anagram = arguments.text("--sub-anagram").value_or("");
  read_length(arguments, query);
  query.min_score = static_cast<int>(arguments.integer("--min-score", -kMaxScore, kMaxScore).value_or(query.min_score));
  query.max_score = static_cast<int>(arguments.integer("--max-score", -kMaxScore, kMaxScore).value_or(query.max_score));
  if (arguments.has("--rating") || arguments.has("--level")) query.ratings.clear();
  for (const std::string& name : arguments.all("--rating"))
    query.ratings.push_back(read_rating("--rating", name, stack.info()));
  for (int rating = read_policy(arguments, stack.info()).level.value_or(0); rating > 0; --rating)
    query.ratings.push_back(rating);
  if (arguments.has("--status")) query.statuses.clear();
  for (const std::string& name : arguments.all("--status")) query.statuses.push_back(read_status(name));

  const std::string order = arguments.text("--sort").value_or(usual_order);
  if (order != "score" && order != "alphabet" && order != "length") {
    throw Error(fmt::format("--sort takes score, alphabet or length, not \"{}\"", order));
  }
  std::vector<WordHit> hits = search(stack, query);
  if (order != "score") sort_hits(hits, stack, order == "length" ? WordOrder::Length : WordOrder::Alphabet);
  return hits;
}

ExitStatus search_words(const Arguments& arguments) {
  const ListStack stack = read_stack(arguments);
  WordQuery query = arguments.has("--all") ? WordQuery::everything() : WordQuery();
  query.pattern = arguments.text("PATTERN").value_or("");
  std::vector<WordHit> hits = find_hits(stack, arguments, query, "score");
  const std::size_t count = hits.size();
  if (const auto limit = arguments.integer("--limit", 1, INT32_MAX))
    hits.resize(std::min(count, static_cast<std::size_t>(*limit)));
  if (arguments.has("--count")) {
    write_standard_output(fmt::format("{}\n", count));
  } else if (arguments.has("--json")) {
    Report::Array words;
    for (const ListedWord& word : words_at(stack, hits)) words.push_back(word_report(word));
    print_json(Report::Object{{"count", count}, {"words", std::move(words)}});
  } else {
    write_standard_output(export_text(words_at(stack, hits), "-", arguments));
  }
  return count > 0 ? ExitStatus::Done : ExitStatus::No;
}

ExitStatus export_words(const Arguments& arguments) {
  const std::string output = arguments.text("--output").value_or("-");
  if (const std::string head = file_head(output);
      is_list_file(head) || is_pool_file(head) || output.ends_with(".gwl")) {
    throw Error({output}, "export writes text; `gridwright words merge` writes a list file");
  }
  const ListStack stack = open_stack(arguments.all("LIST"), read_text_options(arguments));
  WordQuery query = WordQuery::everything();
  // Without its status beside it, an excluded word would be used.
  if (!arguments.has("--marks")) query.statuses = WordQuery().statuses;
  query.pattern = arguments.text("--pattern").value_or("");
  write_text_output(arguments,
                    export_text(words_at(stack, find_hits(stack, arguments, query, "alphabet")), output, arguments));
  return ExitStatus::Done;
}

ExitStatus show_wordplay(const Arguments& arguments) {
  struct Kind {
    const char *name, *heading;
    decltype(&find_anagrams) find;
  };
  constexpr Kind kKinds[] = {{"anagram", "Anagrams", find_anagrams},
                             {"charade", "Charades", find_charades},
                             {"container", "Containers", find_containers},
                             {"reversal", "Reversals", find_reversals},
                             {"hidden", "Hidden in", find_hiding_places}};
  const std::vector<std::string> wanted = arguments.all("--kind");
  for (const std::string& name : wanted) {
    if (std::ranges::count(kKinds, name, &Kind::name) > 0) continue;
    throw Error(fmt::format("--kind takes anagram, charade, container, reversal or hidden, not \"{}\"", name));
  }
  const ListStack stack = read_stack(arguments);
  WordplayOptions options;
  options.min_score =
      static_cast<int>(arguments.integer("--min-score", -kMaxScore, kMaxScore).value_or(options.min_score));
  options.max_words = static_cast<int>(arguments.integer("--max-words", 1, 8).value_or(options.max_words));
  options.limit =
      static_cast<std::size_t>(arguments.integer("--limit", 1, 50'000).value_or(wanted.size() == 1 ? 50 : 10));
  std::string text;
  Report::Object report;
  for (const Kind& kind : kKinds) {
    if (!wanted.empty() && std::ranges::count(wanted, kind.name) == 0) continue;
    Report::Array found;
    for (const Wordplay& play : kind.find(stack, join(arguments.all("ANSWER"), " "), options)) {
      if (found.empty() && wanted.size() != 1) text += std::string(kind.heading) + "\n";
      text += (wanted.size() == 1 ? "" : "  ") + printable(play.notation) + "\n";
      found.emplace_back(Report::Object{{"notation", play.notation},
                                        {"words", Report::Array(play.words.begin(), play.words.end())},
                                        {"score", play.score}});
    }
    report.emplace_back(kind.name, std::move(found));
  }
  arguments.has("--json") ? print_json(report) : write_standard_output(text);
  return text.empty() ? ExitStatus::No : ExitStatus::Done;
}

std::vector<Sense> read_senses(const Arguments& arguments, const WordNet& wordnet) {
  const std::string word = join(arguments.all("WORD"), " ");
  std::vector<Sense> senses = senses_of(wordnet, builtin_list(), word);
  if (senses.empty()) tell_done("", fmt::format("WordNet does not have \"{}\"", word));
  return senses;
}

ExitStatus define(const Arguments& arguments) {
  std::string text;
  Report::Array report;
  for (const Sense& sense : read_senses(arguments, WordNet())) {
    const std::string_view part = part_of_speech_name(sense.part);
    text += fmt::format("{} ({}{}): {}\n", sense.lemma, part, sense.offensive ? ", offensive" : "", sense.definition);
    if (!sense.synonyms.empty()) text += "  also " + join(sense.synonyms, ", ") + "\n";
    report.emplace_back(Report::Object{{"lemma", sense.lemma},
                                       {"part_of_speech", part},
                                       {"definition", sense.definition},
                                       {"synonyms", Report::Array(sense.synonyms.begin(), sense.synonyms.end())},
                                       {"broader", Report::Array(sense.broader.begin(), sense.broader.end())},
                                       {"offensive", sense.offensive}});
  }
  arguments.has("--json") ? print_json(Report::Object{{"senses", report}}) : write_standard_output(text);
  return text.empty() ? ExitStatus::No : ExitStatus::Done;
}

ExitStatus list_synonyms(const Arguments& arguments) {
  const Alphabet alphabet(english());
  const Pattern pattern(arguments.text("--pattern").value_or("*"), alphabet);
  WordQuery lengths;
  read_length(arguments, lengths);
  std::set<Letters> seen;
  std::string text;
  Report::Array report;
  const std::vector<Sense> senses = read_senses(arguments, WordNet());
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
  arguments.has("--json") ? print_json(Report::Object{{"synonyms", report}}) : write_standard_output(text);
  return text.empty() ? ExitStatus::No : ExitStatus::Done;
}

const Registration search_action([] {
  return Command{
      "words search", "Find words by pattern, anagram, rating or score",
      Options{{"PATTERN", "", "? is any letter, * any run, @ a vowel, # a consonant, [A-F] or [^AB] a class"}} +
          filter_options() +
          Options{{"--all", "", "Include excluded words, and those above the level in force"},
                  {"--limit", "N", "Print only the first N"},
                  {"--count", "", "Print only how many there are"},
                  json_option()} +
          stack_options(),
      search_words};
});
const Registration export_action([] {
  return Command{"words export", "Write lists, or a part of them, as WORD;SCORE text",
                 Options{{"LIST", "", "Later ones override earlier (default: the built-in list)", true},
                         {"-o,--output", "FILE", "Where to write (default: standard output)"},
                         {"--pattern", "PATTERN", "Only words that fit this pattern"}} +
                     filter_options() + text_options(),
                 export_words};
});
const Registration info_action([] {
  return Command{"words info", "Describe a list",
                 Options{{"LIST", "", "The list (default: the built-in one)"}, json_option()} + text_options(),
                 [](const Arguments& arguments) {
                   return describe_list(arguments.text("LIST").value_or(std::string(kBuiltinName)), arguments);
                 }};
});
const Registration wordplay_action([] {
  return Command{"words wordplay", "Find anagrams, charades, containers, reversals and hiding places for an answer",
                 Options{{"ANSWER", "", "The word or phrase to be clued", true, true},
                         {"--kind", "KIND", "Only anagram, charade, container, reversal or hidden", true},
                         {"--max-words", "N", "The most words in an anagram or a charade (default 3)"},
                         {"--min-score", "N", "Use no word that scores less (default 40)"},
                         {"--limit", "N", "The most results of each kind (default 10, or 50 for one kind)"},
                         json_option()} +
                     stack_options(),
                 show_wordplay};
});
const Registration define_action([] {
  return Command{"words define",
                 "Show a word's meanings, from WordNet",
                 {{"WORD", "", "An English word or phrase", true, true}, json_option()},
                 define};
});
const Registration synonyms_action([] {
  return Command{"words synonyms",
                 "List a word's synonyms and near synonyms, from WordNet",
                 {{"WORD", "", "An English word or phrase", true, true},
                  {"--pattern", "PATTERN", "Only those that fit this pattern"},
                  length_option(),
                  json_option()},
                 list_synonyms};
});

}  // namespace
}  // namespace gridwright::cli
